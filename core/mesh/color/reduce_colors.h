#pragma once

#include "core/model/block.h"

#include <unordered_map>

namespace hw {

using ColorCounts = std::unordered_map<Color, std::uint64_t>;
using ColorMap = std::unordered_map<Color, Color>;

/// For each colour, one of at most `maxColors` (1 or more) that stands for it. These are all taken from
/// `counts`, so flat paint keeps its exact colour.
ColorMap reducedColors(const ColorCounts& counts, int maxColors);

} // namespace hw
