#include "core/model/octree_builder.h"

#include "core/base/parallel.h"

namespace hw {

void OctreeBuilder::set(const Cell& cell, Block block) {
    const BrickCoord coord = brickOf(cell);
    if (!lastWrites_ || coord != lastCoord_) {
        if (block)
            requireInWorld(Box::of(cell));
        lastCoord_ = coord;
        lastWrites_ = &pending_[coord];
    }
    lastWrites_->push_back({block, indexInBrick(cell)});
    // A write takes ten times the room of a packed cell, so they are not left to pile up.
    constexpr std::size_t maxPending = 1 << 20;
    if (++pendingCount_ == maxPending)
        finish();
}

void OctreeBuilder::setWhole(const Cell& anchor, Block block, const glm::ivec3& extent) {
    Box{Cell(0), extent - 1}.forEachCell(
        [&](const Cell& offset) { set(anchor + offset, block.withOffset(offset)); });
}

Octree OctreeBuilder::finish() {
    std::vector<PlacedBrick> bricks;
    bricks.reserve(pending_.size());
    for (const auto& entry : pending_)
        bricks.push_back({entry.first, tree_.brickAt(entry.first)});
    parallelFor(bricks.size(), [&](std::size_t i) {
        DenseBrick cells;
        BrickPtr& brick = bricks[i].brick;
        if (brick)
            brick->unpackOnto(cells);
        for (const Write& write : pending_.at(bricks[i].coord))
            cells[write.index] = write.block;
        if (BrickPtr packed = Brick::pack(cells); !sameBlocks(packed, brick))
            brick = std::move(packed);
    });
    pending_.clear();
    pendingCount_ = 0;
    lastWrites_ = nullptr;
    tree_.setBricks(std::move(bricks));
    return tree_;
}

} // namespace hw
