#pragma once

#include "core/base/progress.h"
#include "core/storage/input_file.h"

#include <string>

namespace hw::blueprint {

/// Ten times the largest blueprints that players share.
inline constexpr qint64 maxDocumentBytes = 512 * mebibyte;

/// The XML of a file, unpacked if it is gzip, as UTF-8 with a declaration that is true. Throws FileError.
std::string documentText(QByteArray file, Progress progress = {}, qint64 maxBytes = maxDocumentBytes);

/// For `readFile`.
void checkStart(QByteArrayView start, qint64 size);

} // namespace hw::blueprint
