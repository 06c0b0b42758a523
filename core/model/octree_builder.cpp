#include "core/model/octree_builder.h"

#include "core/base/parallel.h"

#include <map>

namespace hw {

void OctreeBuilder::set(const Cell& cell, Block block) {
    const auto index = static_cast<std::uint16_t>(indexInBrick(cell));
    add(cell, {block, index, index}, 1);
}

void OctreeBuilder::setWhole(const Cell& anchor, Block block, const glm::ivec3& extent) {
    const Box cells{anchor, anchor + extent - 1};
    bricksOf(cells).forEachCell([&](const BrickCoord& coord) {
        const Box part = cells.intersected(cellsOf(coord));
        const auto indexOf = [](const Cell& cell) { return static_cast<std::uint16_t>(indexInBrick(cell)); };
        // Large parts count for more, so that no one call takes long.
        add(part.min, {block.withOffset(part.min - anchor), indexOf(part.min), indexOf(part.max)},
            1 + part.volume() / 64);
    });
}

void OctreeBuilder::add(const Cell& first, const Write& write, std::size_t weight) {
    const BrickCoord coord = brickOf(first);
    if (!lastWrites_ || coord != lastCoord_) {
        if (write.block)
            requireInWorld(Box::of(first));
        lastCoord_ = coord;
        lastWrites_ = &pending_[coord];
    }
    lastWrites_->push_back(write);
    // A write takes ten times the room of a packed cell, so they are not left to pile up.
    constexpr std::size_t maxPending = 1 << 20;
    if ((pendingWeight_ += weight) >= maxPending)
        finish();
}

BrickPtr OctreeBuilder::written(const BrickPtr& brick, const std::vector<Write>& writes) {
    DenseBrick cells;
    if (brick)
        brick->unpackOnto(cells);
    for (const Write& write : writes) {
        if (write.first == write.last) {
            cells[write.first] = write.block;
            continue;
        }
        const Box part{cellInBrick(write.first), cellInBrick(write.last)};
        const Cell anchor = part.min - write.block.offset();
        part.forEachCell(
            [&](const Cell& cell) { cells[indexInBrick(cell)] = write.block.withOffset(cell - anchor); });
    }
    const BrickPtr packed = Brick::pack(cells);
    return sameBlocks(packed, brick) ? brick : packed;
}

Octree OctreeBuilder::finish() {
    std::vector<PlacedBrick> bricks;
    bricks.reserve(pending_.size());
    // Each cell of a large block takes a palette entry, so bricks that are written alike are made once.
    std::vector<std::size_t> sameAs;
    std::map<std::pair<const Brick*, const std::vector<Write>&>, std::size_t> firstWritten;
    for (const auto& [coord, writes] : pending_) {
        const BrickPtr& brick = tree_.brickAt(coord);
        std::size_t& first = sameAs.emplace_back(bricks.size());
        if (std::ranges::any_of(writes, [](const Write& write) { return write.first != write.last; }))
            first = firstWritten.try_emplace({brick.get(), writes}, first).first->second;
        bricks.push_back({coord, brick});
    }
    parallelFor(bricks.size(), [&](std::size_t i) {
        if (sameAs[i] == i)
            bricks[i].brick = written(bricks[i].brick, pending_.at(bricks[i].coord));
    });
    for (std::size_t i = 0; i < bricks.size(); ++i)
        bricks[i].brick = bricks[sameAs[i]].brick;
    pending_.clear();
    pendingWeight_ = 0;
    lastWrites_ = nullptr;
    tree_.setBricks(std::move(bricks));
    return tree_;
}

} // namespace hw
