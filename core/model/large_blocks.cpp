#include "core/model/large_blocks.h"

#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"

namespace hw {
namespace {

BrickMask largeCellsOf(const BrickPtr& brick, const Catalog& catalog) {
    if (!brick)
        return {};
    return brick->maskWhere([&](Block block) { return catalog[block.type()].hasSeveralCells(); });
}

bool isWhole(const LargeBlock& large, OctreeReader& reader) {
    bool whole = Box::world().contains(large.cells);
    large.cells.forEachCell([&](const Cell& cell) {
        whole = whole && reader.get(cell) == large.block.withOffset(cell - large.cells.min);
    });
    return whole;
}

} // namespace

std::vector<LargeBlock> largeBlocksIn(const Octree& tree, const Catalog& catalog) {
    std::map<Cell, std::vector<Block>, CellLess> anchors;
    for (const PlacedBrick& placed : tree.bricks())
        largeCellsOf(placed.brick, catalog).forEach([&](int index) {
            const Block block = placed.brick->at(index);
            std::vector<Block>& here = anchors[originOf(placed.coord) + cellInBrick(index) - block.offset()];
            if (const Block anchor = block.withOffset(Cell(0)); std::ranges::count(here, anchor) == 0)
                here.push_back(anchor);
        });
    std::vector<LargeBlock> found;
    for (const auto& [cell, blocks] : anchors)
        for (const Block block : blocks)
            found.push_back({catalog.cellsOf(cell, block), block});
    return found;
}

Octree largeBlocksAt(const Grid& grid, const Octree& cells) {
    const Octree touched = withBricksChanged(cells, [&](const PlacedBrick& placed) {
        const BrickPtr& brick = grid.blocks.brickAt(placed.coord);
        return masked(brick, largeCellsOf(brick, *grid.catalog) & placed.brick->mask());
    });
    return withWholeBlocks(touched, *grid.catalog);
}

Octree withoutPieces(const Octree& tree, const Catalog& catalog) {
    OctreeReader reader(tree);
    OctreeBuilder rest(tree);
    for (const LargeBlock& large : largeBlocksIn(tree, catalog))
        if (!isWhole(large, reader))
            large.cells.intersected(Box::world()).forEachCell([&](const Cell& cell) {
                if (reader.get(cell) == large.block.withOffset(cell - large.cells.min))
                    rest.set(cell, Block());
            });
    return rest.finish();
}

Octree withWholeBlocks(const Octree& part, const Catalog& catalog) {
    OctreeBuilder whole(part);
    for (const LargeBlock& large : largeBlocksIn(part, catalog))
        whole.setWhole(large.cells.min, large.block, large.cells.size());
    return whole.finish();
}

Octree wholeBlock(const Cell& anchor, Block block, const Catalog& catalog) {
    OctreeBuilder builder;
    builder.setWhole(anchor, block, catalog.extentOf(block));
    return builder.finish();
}

Octree filledWith(const Octree& cells, Block block, const Catalog& catalog) {
    const glm::ivec3 extent = catalog.extentOf(block);
    const Cell corner = cells.bounds().min;
    const Octree filled = withBricksChanged(cells, [&](const PlacedBrick& placed) {
        if (extent == glm::ivec3(1))
            return Brick::uniform(placed.brick->mask(), block);
        DenseBrick dense;
        placed.brick->mask().forEach([&](int index) {
            dense[index] = block.withOffset((originOf(placed.coord) + cellInBrick(index) - corner) % extent);
        });
        return Brick::pack(dense);
    });
    return withoutPieces(filled, catalog);
}

} // namespace hw
