#include "core/analysis/game/game_grid.h"

#include "core/analysis/game/block_facts.h"
#include "core/analysis/leak.h"
#include "core/model/octree_algebra.h"

namespace hw {
namespace {

/// In cells. Few blocks of the game itself are longer.
constexpr int longestModBlock = 10;

bool hasCellIn(const OctreeNode& node, const Box& box) {
    if (box.contains(node.bounds) || !box.intersects(node.bounds))
        return box.intersects(node.bounds);
    if (node.brick)
        return (node.brick->mask() & BrickMask::of(box, brickOf(node.bounds.min))).any();
    return std::ranges::any_of(node.children,
                               [&](const auto& child) { return child && hasCellIn(*child, box); });
}

} // namespace

ModReach::ModReach(const Grid& grid, Progress progress) {
    if (std::ranges::all_of(grid.catalog->types(), &BlockType::figuresKnown))
        return;
    anchors_ = withBlocksChanged(
        grid.blocks, [&](Block block) { return isModBlock(*grid.catalog, block) ? block : Block(); },
        progress);
}

bool ModReach::touches(const Box& cells) const {
    return !empty() && hasCellIn(*anchors_.root(), {cells.min - longestModBlock, cells.max + 1});
}

bool ModReach::touches(const Leak& leak) const {
    for (std::size_t i = 0; i < leak.path.size(); ++i)
        if (touches(Box::spanning(leak.path[i], leak.path[i == 0 ? 0 : i - 1])))
            return true;
    return false;
}

GameGrid::GameGrid(const Grid& grid, Progress progress)
    : pieces(grid, gridSizeFor(grid.blockSizeM), progress.stage(0, 0.9)), mods(grid, progress.stage(0.9, 1)) {
    holds.reserve(pieces.count());
    for (const Component& piece : pieces.components().all())
        holds.push_back(holds.size() == pieces.largest() ? Hold::Held
                        : mods.touches(piece.bounds)     ? Hold::Unknown
                                                         : Hold::Loose);
}

Octree GameGrid::looseBlocks() const {
    return pieces.components().blocksWhere(
        [this](std::uint32_t piece) { return holds[piece] == Hold::Loose; });
}

} // namespace hw
