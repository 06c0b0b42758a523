#include "core/storage/codec/whole_blocks.h"

#include "core/model/octree_algebra.h"

namespace hw {
namespace {

bool joinsItsNeighbors(OctreeReader& reader, const Cell& cell, Block block, const glm::ivec3& extent) {
    const Box offsets{Cell(0), extent - 1};
    if (!offsets.contains(block.offset()))
        return false;
    return std::all_of(allDirections.begin(), allDirections.end(), [&](Direction side) {
        const glm::ivec3 next = block.offset() + vectorOf(side);
        return !offsets.contains(next) ||
               reader.get(cell + vectorOf(side)).withColor(0) == block.withOffset(next).withColor(0);
    });
}

} // namespace

Octree brokenCells(const Ship& ship) {
    return withBricksChanged(ship.blocks, [&](const PlacedBrick& placed) {
        const BrickMask parts = placed.brick->maskWhere(
            [&](Block block) { return !block.isAnchor() || ship.typeOf(block).hasSeveralCells(); });
        OctreeReader reader(ship.blocks);
        BrickMask broken;
        parts.forEach([&](int index) {
            const Block block = placed.brick->at(index);
            const Cell cell = originOf(placed.coord) + cellInBrick(index);
            if (!joinsItsNeighbors(reader, cell, block, ship.catalog->extentOf(block)))
                broken.set(index);
        });
        return broken.any() ? masked(placed.brick, broken) : nullptr;
    });
}

Octree wholeBlocks(Ship ship) {
    for (Octree broken = brokenCells(ship); !broken.empty(); broken = brokenCells(ship))
        ship.blocks = without(ship.blocks, broken);
    return ship.blocks;
}

} // namespace hw
