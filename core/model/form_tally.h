#pragma once

#include "core/model/octree_algebra.h"
#include "core/model/ship.h"

namespace hw {

/// For counting types and shapes: each block counts once, by its lowest cell and without its paint. So the
/// tally stays short where every cell differs.
std::vector<BlockTally> tallyForms(const Octree& tree);
/// A form comes once for each body that has it. Linked copies do not count again.
std::vector<BlockTally> tallyForms(const Ship& ship);

} // namespace hw
