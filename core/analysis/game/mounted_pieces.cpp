#include "core/analysis/game/mounted_pieces.h"

#include "core/analysis/bodies/held_pieces.h"
#include "core/analysis/game/block_facts.h"
#include "core/model/game/armor.h"
#include "core/model/game/mounts.h"

namespace hw {
namespace {

Passages jointsIn(const PlacedBrick& placed, const Grid& grid, GridSize size) {
    const Brick& brick = *placed.brick;
    const Catalog& catalog = *grid.catalog;
    const BrickMask plain = brick.maskWhere([&](Block block) {
        const GameBlock* const game = gameBlockOf(catalog, block, size);
        return !game || mountsAllOver(*game);
    });
    Passages joints{brick.mask(), brick.maskWhere(&Block::isAnchor), {}};
    // A joint depends on both blocks, so the lower one answers for the two.
    joints.open.fill(brick.mask());
    for (const Direction side : {Direction::Starboard, Direction::Up, Direction::Aft}) {
        const BrickPtr& beyond = grid.blocks.brickAt(placed.coord + vectorOf(side));
        const BrickMask touching = brick.mask() & brick.mask().neighbors(side, maskOf(beyond));
        (touching & ~(plain & plain.neighbors(side, {}))).forEach([&](int index) {
            const Cell next = cellInBrick(index) + vectorOf(side);
            const Brick& holder = next[axisOf(side)] == brickSide ? *beyond : brick;
            if (!areMounted(catalog, size, brick.at(index), side, holder.at(indexInBrick(next))))
                joints.open[indexOf(side)].reset(index);
        });
    }
    return joints;
}

} // namespace

bool areMounted(const Catalog& catalog, GridSize size, Block block, Direction side, Block next) {
    const bool isOneBlock = (isPositive(side) ? next : block).offset()[axisOf(side)] > 0;
    if (isOneBlock)
        return true;
    const GameCell own{gameBlockOf(catalog, block, size), block};
    const GameCell other{gameBlockOf(catalog, next, size), next};
    return !own.game || !other.game || areJoined(own, side, other);
}

bool mountsOnto(const Octree& blocks, const Grid& grid) {
    OctreeReader own(blocks);
    OctreeReader others(grid.blocks);
    bool mounts = false;
    blocks.forEach(grid.blocks.bounds().grown(1), [&](const Cell& cell, Block block) {
        for (const Direction side : allDirections)
            if (const Cell next = cell + vectorOf(side); !mounts && !own.get(next) && others.get(next))
                mounts =
                    areMounted(*grid.catalog, gridSizeFor(grid.blockSizeM), block, side, others.get(next));
    });
    return mounts;
}

MountedPieces::MountedPieces(const Grid& grid, GridSize size, Progress progress)
    : components_(
          grid.blocks, Medium::Solid, [&](const PlacedBrick& placed) { return jointsIn(placed, grid, size); },
          progress),
      largest_(largestOf(components_.all())) {}

} // namespace hw
