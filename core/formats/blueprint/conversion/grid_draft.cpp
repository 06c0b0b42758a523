#include "core/formats/blueprint/conversion/grid_draft.h"

#include "core/model/game/armor.h"
#include "core/model/game/mounts.h"
#include "core/model/octree_builder.h"

namespace hw::blueprint {

GridDraft::GridDraft(const Catalog& catalog, GridSize size, const Octree& blocks)
    : catalog_(catalog), size_(size), hull_(catalog.find("hull")), heavy_(catalog.find("armor")),
      base_(blocks), reader_(blocks) {}

Block GridDraft::at(const Cell& cell) {
    if (const auto changed = changes_.find(cell); changed != changes_.end())
        return changed->second;
    return base_.bounds().contains(cell) ? reader_.get(cell) : Block();
}

void GridDraft::put(const Cell& anchor, Block block) {
    catalog_.cellsOf(anchor, block).forEachCell([&](const Cell& cell) {
        changes_[cell] = block.withOffset(cell - anchor);
    });
}

Octree GridDraft::blocks() const {
    OctreeBuilder builder(base_);
    for (const auto& [cell, block] : changes_)
        builder.set(cell, block);
    return builder.finish();
}

bool GridDraft::isArmor(Block block) const {
    const TypeId type = catalog_.plainOf(block.type());
    return type == hull_ || type == heavy_;
}

Block GridDraft::cubeLike(Block block) const {
    return Block(isArmor(block) ? block.type() : hull_, 0).withPaint(block.paint());
}

bool GridDraft::joins(Block block, Direction side, Block next) {
    if (!block || !next)
        return false;
    const auto bare = [&](Block each) { return catalog_.plain(each).withPaint({}); };
    const auto inGame = [&](Block each) {
        const GameBlock* const game = gameBlockOf(catalog_, each, size_);
        return game ? GameCell{game, each} : GameCell{&Armor{.grid = size_}.gameBlock(), cubeLike(each)};
    };
    const auto [entry, isNew] = joined_.try_emplace({bare(block).bits(), bare(next).bits(), side});
    if (isNew)
        entry->second = areJoined(inGame(block), side, inGame(next));
    return entry->second;
}

bool GridDraft::wouldMount(const Cell& anchor, Block block) {
    const Box cells = catalog_.cellsOf(anchor, block);
    bool mounts = false;
    cells.forEachCell([&](const Cell& cell) {
        for (const Direction side : allDirections)
            if (const Cell next = cell + vectorOf(side); !mounts && !cells.contains(next))
                mounts = joins(block.withOffset(cell - anchor), side, at(next));
    });
    return mounts;
}

} // namespace hw::blueprint
