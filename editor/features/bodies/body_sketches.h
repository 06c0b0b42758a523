#pragma once

#include "core/model/ship.h"
#include "render/scene/sketch.h"

namespace hw {

/// The corners of the body's bounds, its joint's axis, and the sockets of its branch. It is in ship's cells.
Sketch sketchActiveBody(const Ship& ship, BodyId id);

/// The joint's axis and its travel, with a mark at its value. `size` is in ship's cells.
Sketch sketchJoint(const Ship& ship, BodyId id, double size);

/// Where a joint turns or slides: at the pivot and in the body's axes, with the joint at zero.
Placement jointFrameOf(const BodyTree& bodies, BodyId id);

} // namespace hw
