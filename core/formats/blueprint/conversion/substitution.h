#pragma once

#include "core/formats/blueprint/conversion/pending_grids.h"

namespace hw::blueprint {

/// The grid's blocks, whose types are those of `ours`, as the game's. `catalog` began as a copy of `ours`,
/// has the game's armour, and gains the types that are needed.
Octree withGameBlocks(const PendingGrid& grid, const Catalog& ours, Catalog& catalog, ConversionLog& log,
                      Progress progress);

} // namespace hw::blueprint
