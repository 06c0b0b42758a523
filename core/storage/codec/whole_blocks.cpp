#include "core/storage/codec/whole_blocks.h"

#include "core/model/large_blocks.h"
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
               reader.get(cell + vectorOf(side)).withPaint({}) == block.withOffset(next).withPaint({});
    });
}

} // namespace

Octree brokenCells(const Grid& grid) {
    return withBricksChanged(piecesIn(grid.blocks, *grid.catalog), [&](const PlacedBrick& placed) {
        OctreeReader reader(grid.blocks);
        BrickMask broken;
        placed.brick->forEach([&](int index, Block block) {
            const Cell cell = originOf(placed.coord) + cellInBrick(index);
            if (!joinsItsNeighbors(reader, cell, block, grid.catalog->extentOf(block)))
                broken.set(index);
        });
        return broken.any() ? masked(placed.brick, broken) : nullptr;
    });
}

Octree wholeBlocks(Grid grid) {
    for (Octree broken = brokenCells(grid); !broken.empty(); broken = brokenCells(grid))
        grid.blocks = without(grid.blocks, broken);
    return grid.blocks;
}

} // namespace hw
