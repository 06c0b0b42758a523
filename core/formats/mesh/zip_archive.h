#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

struct zip;

namespace hw {

struct ZipEntry {
    QByteArray name;
    QByteArray content;
};

/// Equal entries give equal bytes. Throws FileError or Cancelled.
QByteArray zipOf(const std::vector<ZipEntry>& entries, Progress progress = {});

class ZipReader {
public:
    /// `archive` must outlive this.
    explicit ZipReader(const QByteArray& archive);

    bool isOpen() const { return zip_ != nullptr; }
    QStringList names() const;
    /// By its place among the names. Nothing where the entry is damaged.
    std::optional<QByteArray> content(qsizetype place) const;

private:
    std::shared_ptr<zip> zip_;
};

} // namespace hw
