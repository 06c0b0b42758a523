#include "core/mesh/detail/coarse_blocks.h"

#include "core/model/octree_builder.h"

namespace hw {
namespace {

/// Empty where the coarse cell holds a speck that is left out.
Block standInForCells(OctreeReader& reader, const Cell& coarse) {
    std::array<Block, 8> blocks;
    std::array<int, 8> openSides{};
    int count = 0;
    Box{coarse * 2, coarse * 2 + 1}.forEachCell([&](const Cell& cell) {
        const Block block = reader.get(cell);
        if (!block)
            return;
        const Block cube = Block(block.type(), block.color()).withFinish(block.finish());
        blocks[count++] = cube;
        int& sides = openSides[std::find(blocks.begin(), blocks.end(), cube) - blocks.begin()];
        for (const Direction side : allDirections)
            sides += reader.get(cell + vectorOf(side)) ? 0 : 1;
    });
    if (count == 1 && openSides[0] == 6 && (CellHash()(coarse) >> 16) % 4 != 0)
        return {};
    return blocks[std::max_element(openSides.begin(), openSides.end()) - openSides.begin()];
}

} // namespace

Octree coarseBlocksOf(const Octree& blocks, Progress progress) {
    const std::vector<PlacedBrick> bricks = blocks.bricks();
    OctreeReader reader(blocks);
    OctreeBuilder builder;
    for (std::size_t i = 0; i < bricks.size(); ++i) {
        progress.report(i, bricks.size());
        const Box cells = bricks[i].bounds();
        cells.coarsened(1).forEachCell([&](const Cell& coarse) {
            if (const Block block = standInForCells(reader, coarse))
                builder.set(coarse, block);
        });
    }
    return builder.finish();
}

} // namespace hw
