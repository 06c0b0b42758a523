#pragma once

#include "core/base/progress.h"
#include "core/mesh/voxelize/bit_grid.h"

#include <span>

namespace hw {

/// Sets every cell that no path of clear cells joins to the grid's corner. `walls` is empty, or has a grid
/// for each axis whose bits bar the step between a cell and the one before it.
void fillEnclosed(BitGrid& cells, std::span<const BitGrid> walls, Progress progress);

} // namespace hw
