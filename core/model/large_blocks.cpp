#include "core/model/large_blocks.h"

#include "core/base/parallel.h"
#include "core/model/distinct_bricks.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"

namespace hw {
namespace {

/// A damaged file may give an offset to a block of one cell.
bool isLargeCell(Block block, const Catalog& catalog) {
    return !block.isAnchor() || catalog[block.type()].hasSeveralCells();
}

BrickMask largeCellsOf(const BrickPtr& brick, const Catalog& catalog) {
    if (!brick)
        return {};
    return brick->maskWhere([&](Block block) { return isLargeCell(block, catalog); });
}

/// What a brick or a tree holds of one large block.
struct HeldBlock {
    Cell anchor;
    Block block;
    /// The highest offsets among its cells.
    glm::ivec3 reach;
    int cells;

    static HeldBlock at(const Cell& cell, Block block) {
        return {cell - block.offset(), block.withOffset(Cell(0)), block.offset(), 1};
    }
    bool isSameBlock(const HeldBlock& other) const { return anchor == other.anchor && block == other.block; }
    void add(const HeldBlock& other) {
        reach = highest(reach, other.reach);
        cells += other.cells;
    }
    /// No two of its cells have the same offset, so it is enough to count them.
    bool isWhole(const Catalog& catalog) const {
        const glm::ivec3 extent = catalog.extentOf(block);
        return reach == extent - 1 && cells == extent.x * extent.y * extent.z;
    }
    friend bool operator<(const HeldBlock& a, const HeldBlock& b) {
        return a.anchor != b.anchor ? CellLess()(a.anchor, b.anchor) : a.block.bits() < b.block.bits();
    }
};

void appendHeld(std::vector<HeldBlock>& list, const HeldBlock& held) {
    if (!list.empty() && list.back().isSameBlock(held))
        list.back().add(held);
    else
        list.push_back(held);
}

/// Sorted, with each block once.
std::vector<HeldBlock> mergedByBlock(std::vector<HeldBlock> parts) {
    std::sort(parts.begin(), parts.end());
    std::vector<HeldBlock> merged;
    for (const HeldBlock& part : parts)
        appendHeld(merged, part);
    return merged;
}

std::vector<HeldBlock> heldBlocksIn(const Brick& brick, const Catalog& catalog) {
    std::vector<HeldBlock> runs;
    brick.forEach([&](int index, Block block) {
        if (isLargeCell(block, catalog))
            appendHeld(runs, HeldBlock::at(cellInBrick(index), block));
    });
    return mergedByBlock(std::move(runs));
}

std::vector<HeldBlock> heldBlocksIn(const Octree& tree, const Catalog& catalog) {
    std::vector<PlacedBrick> bricks = tree.bricks();
    std::erase_if(bricks, [&](const PlacedBrick& placed) {
        return std::ranges::none_of(placed.brick->palette(),
                                    [&](Block block) { return isLargeCell(block, catalog); });
    });
    const DistinctBricks distinct(bricks);
    std::vector<std::vector<HeldBlock>> byBrick(distinct.bricks.size());
    parallelFor(byBrick.size(),
                [&](std::size_t i) { byBrick[i] = heldBlocksIn(*distinct.bricks[i], catalog); });
    std::vector<HeldBlock> parts;
    for (std::size_t i = 0; i < bricks.size(); ++i)
        for (const HeldBlock& part : byBrick[distinct.numbers[i]])
            parts.emplace_back(part).anchor += originOf(bricks[i].coord);
    return mergedByBlock(std::move(parts));
}

std::vector<HeldBlock> partlyHeldBlocksIn(const Octree& tree, const Catalog& catalog) {
    std::vector<HeldBlock> blocks = heldBlocksIn(tree, catalog);
    std::erase_if(blocks, [&](const HeldBlock& held) { return held.isWhole(catalog); });
    return blocks;
}

bool fillsBox(const Octree& cells, const Box& box) {
    bool fills = true;
    bricksOf(box).forEachCell([&](const BrickCoord& coord) {
        fills = fills && !(BrickMask::of(box, coord) & ~maskOf(cells.brickAt(coord))).any();
    });
    return fills;
}

} // namespace

std::vector<LargeBlock> largeBlocksIn(const Octree& tree, const Catalog& catalog) {
    std::vector<LargeBlock> found;
    for (const HeldBlock& held : heldBlocksIn(tree, catalog))
        found.push_back({catalog.cellsOf(held.anchor, held.block), held.block});
    return found;
}

Octree largeBlocksAt(const Grid& grid, const Octree& cells) {
    const Octree touched = withBricksChanged(cells, [&](const PlacedBrick& placed) {
        const BrickPtr& brick = grid.blocks.brickAt(placed.coord);
        return masked(brick, largeCellsOf(brick, *grid.catalog) & placed.brick->mask());
    });
    return withWholeBlocks(touched, *grid.catalog);
}

Octree piecesIn(const Octree& tree, const Catalog& catalog) {
    const std::vector<HeldBlock> partial = partlyHeldBlocksIn(tree, catalog);
    if (partial.empty())
        return {};
    return withBricksChanged(tree, [&](const PlacedBrick& placed) {
        BrickMask pieces;
        largeCellsOf(placed.brick, catalog).forEach([&](int index) {
            const Cell cell = originOf(placed.coord) + cellInBrick(index);
            if (std::binary_search(partial.begin(), partial.end(),
                                   HeldBlock::at(cell, placed.brick->at(index))))
                pieces.set(index);
        });
        return masked(placed.brick, pieces);
    });
}

Octree withoutPieces(const Octree& tree, const Catalog& catalog) {
    return without(tree, piecesIn(tree, catalog));
}

Octree withWholeBlocks(const Octree& part, const Catalog& catalog) {
    OctreeBuilder whole(part);
    for (const HeldBlock& held : partlyHeldBlocksIn(part, catalog))
        whole.setWhole(held.anchor, held.block, catalog.extentOf(held.block));
    return whole.finish();
}

Octree wholeBlock(const Cell& anchor, Block block, const Catalog& catalog) {
    OctreeBuilder builder;
    builder.setWhole(anchor, block, catalog.extentOf(block));
    return builder.finish();
}

Octree filledWith(const Octree& cells, Block block, const Catalog& catalog) {
    const glm::ivec3 extent = catalog.extentOf(block);
    if (extent == glm::ivec3(1))
        return withBricksChanged(
            cells, [&](const PlacedBrick& placed) { return Brick::uniform(placed.brick->mask(), block); });
    const Cell corner = cells.bounds().min;
    OctreeBuilder filled;
    for (const PlacedBrick& placed : cells.bricks()) {
        const Box here = placed.bounds().translated(-corner);
        Box{(here.min + extent - 1) / extent, here.max / extent}.forEachCell([&](const Cell& place) {
            if (const Cell anchor = corner + place * extent; fillsBox(cells, {anchor, anchor + extent - 1}))
                filled.setWhole(anchor, block, extent);
        });
    }
    return filled.finish();
}

} // namespace hw
