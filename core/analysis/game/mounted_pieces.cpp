#include "core/analysis/game/mounted_pieces.h"

#include "core/analysis/bodies/held_pieces.h"
#include "core/model/game/armor.h"
#include "core/model/game/mounts.h"

namespace hw {
namespace {

/// As an armour cube does. Two such blocks are joined wherever they touch.
bool mountsAllOver(const GameBlock* game) {
    const auto isWhole = [](const std::vector<Mount>& mounts) {
        if (mounts.size() != 1)
            return false;
        const Mount& mount = mounts.front();
        const glm::dvec3 sides = mount.high - mount.low;
        return mount.enabled && mount.exclusionMask == 0 && sides.x + sides.y + sides.z >= 2;
    };
    return !game || (game->size == glm::ivec3(1) && std::ranges::all_of(game->mounts, isWhole));
}

Passages jointsIn(const PlacedBrick& placed, const Grid& grid, GridSize size) {
    const Brick& brick = *placed.brick;
    const Catalog& catalog = *grid.catalog;
    const BrickMask plain =
        brick.maskWhere([&](Block block) { return mountsAllOver(gameBlockOf(catalog, block, size)); });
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

MountedPieces::MountedPieces(const Grid& grid, GridSize size, Progress progress)
    : components_(
          grid.blocks, Medium::Solid, [&](const PlacedBrick& placed) { return jointsIn(placed, grid, size); },
          progress),
      largest_(largestOf(components_.all())) {}

} // namespace hw
