#pragma once

#include "core/model/grid.h"

namespace hw {

/// Cells that claim to be part of a block of several cells, beside one where that block should go on but
/// does not. There are none where every block is whole.
Octree brokenCells(const Grid& grid);

/// The blocks of `grid` that are whole.
Octree wholeBlocks(Grid grid);

} // namespace hw
