#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"

namespace hw {

/// A plane that is on, through the middle of `bounds`.
MirrorPlane middlePlane(const Box& bounds, int axis);

/// The ship's plane as switching it on would leave it: one that was never placed is in the ship's middle.
MirrorPlane switchedOnPlane(const Grid& grid, int axis);

/// The ship's blocks with the half on the side `kept` of the plane mirrored onto the other.
Octree withHalfMirrored(const Grid& grid, Direction kept, int planeHalfCells, Progress progress = {});

/// The blocks whose mirror image is missing or different, in any plane that is on; with none on, in the
/// plane between port and starboard. How a device is rolled about its forward does not count.
Octree asymmetricBlocks(const Grid& grid, Progress progress = {});

} // namespace hw
