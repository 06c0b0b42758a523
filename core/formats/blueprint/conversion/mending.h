#pragma once

#include "core/formats/blueprint/conversion/pending_grids.h"

namespace hw::blueprint {

/// The grid's blocks, which must be the game's, changed as little as will make them one piece by its mounts.
/// `ours` is the grid before it was converted. What was `loose` then stays so, for the checks to report.
Octree mendedBlocks(const PendingGrid& grid, const CatalogPtr& catalog, const Octree& ours,
                    const Octree& loose, ConversionLog& log, Progress progress);

} // namespace hw::blueprint
