#pragma once

#include "core/base/progress.h"
#include "core/mesh/voxelize/bit_grid.h"
#include "core/model/octree.h"

// From a grid with an empty layer all round to an octree. `origin` is the ship's cell for the grid's (0, 0,
// 0).

namespace hw {

/// The 16 x 16 x 16 cells from `corner`, which may lie outside the grid.
BrickMask brickMaskAt(const BitGrid& grid, const Cell& corner);

/// Asks `brickAt(corner)` for each brick that the grid reaches into, on all cores.
Octree treeOfBricks(const BitGrid& cells, const Cell& origin,
                    const std::function<BrickPtr(const Cell&)>& brickAt, Progress progress);

Octree treeOfGrid(const BitGrid& cells, const Cell& origin, Block block, Progress progress = {});

} // namespace hw
