#pragma once

#include "core/fit/surface.h"
#include "core/model/grid.h"

namespace hw::fit {

struct BlockSurface {
    Surface surface;
    /// By site: the block that is there, or else the one that it would be added to.
    std::vector<Block> materials;
};

/// The surface that the blocks of `scope` suggest. Its sites are the cells of stairs, and shapes that `set`
/// lacks. No site lies in a sealed room, beside a device, or in an exhaust or a line of fire.
BlockSurface surfaceOfBlocks(const Grid& grid, const Octree& scope, ShapeSet set, Progress progress);

} // namespace hw::fit
