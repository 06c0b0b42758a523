#pragma once

#include "core/base/progress.h"
#include "core/model/catalog.h"
#include "core/model/octree.h"

// Whole-tree operations that work a brick at a time, and share the bricks that they do not change.
// Where a tree serves as a set of cells (a selection, a stencil), its blocks do not matter.

namespace hw {

/// All full bricks of the box are one shared brick. Throws LimitExceeded before it allocates.
Octree filledBox(const Box& box, Block block);

/// The cells of both, with those of `top` winning.
Octree overlaid(const Octree& base, const Octree& top);
/// The blocks of `tree` outside `cells`.
Octree without(const Octree& tree, const Octree& cells);
/// The blocks of `tree` within `cells`.
Octree within(const Octree& tree, const Octree& cells);
Octree within(const Octree& tree, const Box& box);

/// Each brick of `tree` replaced by `change` of it, on all cores.
Octree withBricksChanged(const Octree& tree, const std::function<BrickPtr(const PlacedBrick&)>& change,
                         Progress progress = {});
/// Asks `change` once for each palette entry, from any thread; an empty result removes those cells.
Octree withBlocksChanged(const Octree& tree, const std::function<Block(Block)>& change,
                         Progress progress = {});

struct BlockTally {
    Block block;
    std::uint64_t cells = 0;
};
/// Each distinct block with the number of cells that hold it, the commonest first. With `countAs`, a
/// block counts as what that makes of it, and not at all where that is empty.
std::vector<BlockTally> tallyBlocks(const Octree& tree, Block (*countAs)(Block) = nullptr);

/// The blocks of `tree`, whose types are those of `from`, with the TypeIds of `into`. Types that `into`
/// lacks are added to it. Where both have an id, `into` wins unless their cells or shapes differ: then
/// the type comes in under a numbered id, so that no block is bent to fit.
Octree withTypesOf(Catalog& into, const Octree& tree, const Catalog& from);

} // namespace hw
