#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace hw {

struct ZipEntry {
    QByteArray name;
    QByteArray content;
};

/// Equal entries give equal bytes. Throws FileError or Cancelled.
QByteArray zipOf(const std::vector<ZipEntry>& entries, Progress progress = {});

/// Nothing where the archive cannot be opened.
std::optional<QStringList> namesInZip(const QByteArray& archive);
/// Empty where the entry cannot be read.
QByteArray entryOfZip(const QByteArray& archive, const QString& name);

} // namespace hw
