#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace hw {

/// Sizes, distances and angles that are typed during a drag.
class TypedNumbers {
public:
    static constexpr int most = 3;

    bool empty() const { return fields_.isEmpty(); }
    void clear() { fields_.clear(); }
    /// Whether the key belongs to a number, and so is no shortcut. `text` is what it types.
    bool wants(int key, const QString& text) const;
    /// Tab goes round the named numbers, and % moves what is typed to the one that is a percentage. Either
    /// mark is a decimal point, a minus changes the sign, and M says that the number is in metres.
    void type(int key, const QString& text, const QStringList& names);

    std::array<std::optional<double>, most> values(double blockSizeM) const;
    /// Such as "Width: 12   Length: 4|".
    QString text(const QStringList& names) const;

private:
    QStringList fields_;
    int current_ = 0;
};

} // namespace hw
