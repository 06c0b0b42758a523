#pragma once

#include "core/model/shapes/solid.h"

#include <bitset>

namespace hw {

/// Which of 12 x 12 x 12 evenly spread points of the cell lie in a solid, by x + 12y + 144z.
/// It is fine enough to tell all shapes apart.
inline constexpr int occupancySide = 12;
using Occupancy = std::bitset<std::size_t{occupancySide} * occupancySide * occupancySide>;

/// Worked out once for each shape. Any thread may call this.
const Occupancy& occupancyOf(Pose pose);

/// The canonical pose of `set` that differs least from this one in volume and sides, and is as symmetric.
/// Mirrored poses give mirrored results. A pose of the set is its own nearest.
Pose nearestPose(Pose pose, ShapeSet set);

} // namespace hw
