#include "core/model/listed_blocks.h"

#include "core/model/octree_builder.h"

namespace hw {

bool ListedBlocks::add(const Cell& anchor, Block block, std::uint32_t line) {
    // Most blocks have one cell, which needs neither a turn nor a mask of its own.
    const bool isLarge = catalog_[block.type()].hasSeveralCells();
    const Box cells = isLarge ? catalog_.cellsOf(anchor, block) : Box::of(anchor);
    requireInWorld(cells);
    const std::size_t bricksBefore = bricks_.size();
    const int index = indexInBrick(anchor);
    ListedBrick& home = bricks_[brickOf(anchor)];
    const bool isFree = !home.taken.test(index) && (!isLarge || take(cells));
    if (isFree) {
        home.taken.set(index);
        home.entries.push_back({block, line, index});
        totals_.cells += cells.volume();
    } else if (bricks_.size() > bricksBefore) {
        bricks_.erase(brickOf(anchor));
    }
    totals_.bricks += bricks_.size() - bricksBefore;
    requireWithinLimits(static_cast<double>(totals_.cells), static_cast<double>(totals_.bricks));
    return isFree;
}

bool ListedBlocks::take(const Box& cells) {
    bool isFree = true;
    bricksOf(cells).forEachCell([&](const BrickCoord& coord) {
        if (const auto found = bricks_.find(coord); isFree && found != bricks_.end())
            isFree = !(found->second.taken & BrickMask::of(cells, coord)).any();
    });
    if (isFree)
        bricksOf(cells).forEachCell(
            [&](const BrickCoord& coord) { bricks_[coord].taken |= BrickMask::of(cells, coord); });
    return isFree;
}

bool ListedBlocks::holds(const Cell& anchor, Block block) const {
    const auto found = bricks_.find(brickOf(anchor));
    const auto isIt = [&](const Entry& entry) {
        return entry.index == indexInBrick(anchor) && entry.block == block;
    };
    return found != bricks_.end() &&
           std::any_of(found->second.entries.rbegin(), found->second.entries.rend(), isIt);
}

ListedBlocks::Overlap ListedBlocks::overlapOf(const Cell& anchor, Block block) const {
    const Box cells = catalog_.cellsOf(anchor, block);
    const auto order = [](const Cell& cell) { return std::tuple(cell.z, cell.y, cell.x); };
    Overlap first{cells.max + 1, 0};
    for (const auto& [coord, brick] : bricks_)
        for (const Entry& entry : brick.entries)
            if (const Box both = catalog_.cellsOf(originOf(coord) + cellInBrick(entry.index), entry.block)
                                     .intersected(cells);
                !both.empty() && order(both.min) < order(first.cell))
                first = {both.min, entry.line};
    return first;
}

Octree ListedBlocks::tree(Progress progress) const {
    // In order, so that the builder finishes few bricks twice, and can tell which are equal.
    std::vector<BrickCoord> coords;
    coords.reserve(bricks_.size());
    for (const auto& brick : bricks_)
        coords.push_back(brick.first);
    std::ranges::sort(coords, CellLess());
    OctreeBuilder builder;
    for (std::size_t i = 0; i < coords.size(); ++i) {
        progress.report(i, coords.size());
        for (const Entry& entry : bricks_.at(coords[i]).entries) {
            const Cell anchor = originOf(coords[i]) + cellInBrick(entry.index);
            if (catalog_[entry.block.type()].hasSeveralCells())
                builder.setWhole(anchor, entry.block, catalog_.extentOf(entry.block));
            else
                builder.set(anchor, entry.block);
        }
    }
    return builder.finish();
}

} // namespace hw
