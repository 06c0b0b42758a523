#pragma once

#include "core/formats/format.h"

#include <optional>

namespace hw {

/// Those of `formats.def`.
std::vector<Format> allFormats();
std::vector<Format> formatsWhere(const std::function<bool(const Format&)>& wanted);
Format nativeFormat();
/// By the extension, in any letter case.
std::optional<Format> formatOf(const QString& path);

/// For messages: ".ship, .vox, .csv".
QString readableExtensions();
QString writableExtensions();

} // namespace hw
