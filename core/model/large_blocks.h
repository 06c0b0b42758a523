#pragma once

#include "core/model/grid.h"

// Blocks of several cells. All of these skip a brick whose palette has none.

namespace hw {

struct LargeBlock {
    Box cells;
    /// As its lowest cell holds it.
    Block block;
};

/// Each block of several cells of which `tree` holds any cell, once, ordered by its lowest cell.
std::vector<LargeBlock> largeBlocksIn(const Octree& tree, const Catalog& catalog);

/// Every cell of the ship's large blocks that reach into `cells`.
Octree largeBlocksAt(const Grid& grid, const Octree& cells);

/// The cells of the large blocks of which `tree` holds only a part.
Octree piecesIn(const Octree& tree, const Catalog& catalog);
/// `tree` less those.
Octree withoutPieces(const Octree& tree, const Catalog& catalog);

/// `part`, cut from a tree of whole blocks, with the missing cells of its large blocks put back.
Octree withWholeBlocks(const Octree& part, const Catalog& catalog);

/// One block, of any size, whose lowest cell is `anchor`.
Octree wholeBlock(const Cell& anchor, Block block, const Catalog& catalog);

/// `cells` filled with `block`. A large one is laid in rows from the lowest corner, wherever it fits whole.
Octree filledWith(const Octree& cells, Block block, const Catalog& catalog);

} // namespace hw
