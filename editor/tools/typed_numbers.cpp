#include "editor/tools/typed_numbers.h"

#include "core/base/limits.h"

#include <algorithm>

namespace hw {

bool TypedNumbers::wants(int key, const QString& text) const {
    if (key == Qt::Key_Tab || (text.size() == 1 && QStringLiteral("0123456789.,-").contains(text)))
        return true;
    return !empty() && (key == Qt::Key_Backspace || key == Qt::Key_M || text == "%");
}

void TypedNumbers::type(int key, const QString& text, const QStringList& names) {
    if (empty()) {
        fields_.resize(names.size());
        current_ = 0;
    }
    QString& field = fields_[current_];
    constexpr int longest = 9;
    if (text == "%") {
        for (int i = 0; i < names.size(); ++i)
            if (names[i].contains('%'))
                fields_.swapItemsAt(std::exchange(current_, i), i);
        return;
    }
    // With no other number to go to, digits after a Tab must not join those before it.
    if (key == Qt::Key_Tab && fields_.size() == 1)
        field.clear();
    else if (key == Qt::Key_Tab)
        current_ = (current_ + 1) % static_cast<int>(fields_.size());
    else if (key == Qt::Key_Backspace && fields_.join(QString()).size() <= 1)
        clear();
    else if (key == Qt::Key_Backspace)
        field.chop(1);
    else if (text == "-")
        field = field.startsWith('-') ? field.mid(1) : '-' + field;
    else if (field.endsWith('m') || field.size() >= longest)
        return;
    else if (key == Qt::Key_M)
        field += 'm';
    else if (text[0].isDigit())
        field += text;
    else if (!field.contains('.'))
        field += '.';
}

std::array<std::optional<double>, TypedNumbers::most> TypedNumbers::values(double blockSizeM) const {
    std::array<std::optional<double>, most> numbers;
    for (int i = 0; i < fields_.size(); ++i) {
        bool isNumber = false;
        const double number = QString(fields_[i]).remove('m').toDouble(&isNumber);
        if (isNumber)
            numbers[i] = std::clamp<double>(number / (fields_[i].endsWith('m') ? blockSizeM : 1),
                                            -limits::worldSide, limits::worldSide);
    }
    return numbers;
}

QString TypedNumbers::text(const QStringList& names) const {
    QStringList parts;
    for (int i = 0; i < fields_.size(); ++i)
        parts << names.value(i) + ": " + fields_[i] + (i == current_ ? "|" : fields_[i].isEmpty() ? "–" : "");
    return parts.join("   ");
}

} // namespace hw
