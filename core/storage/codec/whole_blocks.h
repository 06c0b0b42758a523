#pragma once

#include "core/model/ship.h"

namespace hw {

/// Cells that claim to be part of a block of several cells, beside one where that block should go on but
/// does not. There are none where every block is whole.
Octree brokenCells(const Ship& ship);

/// The blocks of `ship` that are whole.
Octree wholeBlocks(Ship ship);

} // namespace hw
