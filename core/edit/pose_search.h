#pragma once

#include "core/model/shapes/shape.h"

// Edits that need a shape which the table may lack take the smallest of the set that covers it, so that no
// gap opens. Mirrored poses give mirrored results, and basic shapes give basic shapes. Any thread may call
// these.

namespace hw {

/// The pose that holds this one and is its own mirror image across `axis`. A corner grows into a slope.
Pose grownToOwnImage(Pose pose, int axis, ShapeSet set);

/// The prism that carries on the pose's outline on `side`. Nothing where it has none there.
std::optional<Pose> prismOnSide(Pose pose, Direction side, ShapeSet set);

} // namespace hw
