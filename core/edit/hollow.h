#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"

namespace hw {

/// The blocks that hollowing takes out: all but a wall of `thickness` whole cubes, measured from the
/// outside. Slopes let air by, so they lie on that wall and do not count. Devices stay wherever they are.
Octree blocksInsideWall(const Grid& grid, int thickness, Progress progress = {});

/// The empty cells that `blocks` shut off from the outside.
Octree enclosedCells(const Octree& blocks, Progress progress = {});

} // namespace hw
