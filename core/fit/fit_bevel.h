#pragma once

#include "core/edit/edit.h"
#include "core/edit/sharp_edges.h"

namespace hw {

inline constexpr double maxBevel = 32;

/// The edits that cut the edges back by `size` cells along both of their faces. Devices stay whole.
std::vector<Edit> editsBevelling(const Grid& grid, const std::vector<SharpEdge>& edges, double size,
                                 Progress progress = {});

} // namespace hw
