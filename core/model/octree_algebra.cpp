#include "core/model/octree_algebra.h"

#include "core/base/parallel.h"
#include "core/model/distinct_bricks.h"
#include "core/model/game/game_block.h"

#include <unordered_map>

namespace hw {
namespace {

/// `target` with each of `bricks` replaced by `change` of it.
Octree withEachChanged(Octree target, std::vector<PlacedBrick> bricks,
                       const std::function<BrickPtr(const PlacedBrick&)>& change, Progress progress = {}) {
    parallelFor(
        bricks.size(), [&](std::size_t i) { bricks[i].brick = change(bricks[i]); }, progress, 128);
    target.setBricks(std::move(bricks));
    return target;
}

TypeId matchingType(Catalog& into, const BlockType& wanted) {
    BlockType type = wanted;
    for (int number = 2;; ++number) {
        const TypeId existing = into.find(type.id);
        if (existing == 0)
            return into.add(std::move(type));
        if (into[existing].size == type.size && into[existing].allShapes == type.allShapes)
            return existing;
        type.id = wanted.id + "-" + std::to_string(number);
    }
}

TypeId adoptedType(Catalog& into, const Catalog& from, TypeId type) {
    const TypeId plain = matchingType(into, from[type]);
    if (const GameBlock* const game = from.gameBlock(type); game && game->mirrorTwin)
        if (const TypeId twin = from.find(game->mirrorTwin->id.typeId()))
            matchingType(into, from[twin]);
    return into.configured(plain, from.settingsOf(type));
}

} // namespace

Octree filledBox(const Box& box, Block block) {
    requireInWorld(box);
    requireWithinLimits(static_cast<double>(box.volume()), static_cast<double>(bricksOf(box).volume()));
    // A box has at most 27 kinds of brick: first, middle or last along each axis.
    std::array<BrickPtr, 27> kinds;
    const Box range = bricksOf(box);
    std::vector<PlacedBrick> bricks;
    bricks.reserve(range.volume());
    range.forEachCell([&](const BrickCoord& coord) {
        int kind = 0;
        for (int axis = 0; axis < 3; ++axis)
            kind = kind * 3 + (coord[axis] == range.min[axis] ? 0 : coord[axis] == range.max[axis] ? 2 : 1);
        if (!kinds[kind])
            kinds[kind] = Brick::uniform(BrickMask::of(box, coord), block);
        bricks.push_back({coord, kinds[kind]});
    });
    Octree tree;
    tree.setBricks(std::move(bricks));
    return tree;
}

Octree overlaid(const Octree& base, const Octree& top) {
    if (base.empty())
        return top;
    return withEachChanged(base, top.bricks(), [&](const PlacedBrick& placed) {
        return overlaid(base.brickAt(placed.coord), placed.brick);
    });
}

Octree without(const Octree& tree, const Octree& cells) {
    const Octree& smaller = tree.brickCount() < cells.brickCount() ? tree : cells;
    return withEachChanged(tree, smaller.bricks(), [&](const PlacedBrick& placed) {
        return masked(tree.brickAt(placed.coord), ~maskOf(cells.brickAt(placed.coord)));
    });
}

Octree within(const Octree& tree, const Octree& cells) {
    const Octree& smaller = tree.brickCount() < cells.brickCount() ? tree : cells;
    return withEachChanged({}, smaller.bricks(), [&](const PlacedBrick& placed) {
        return masked(tree.brickAt(placed.coord), maskOf(cells.brickAt(placed.coord)));
    });
}

Octree within(const Octree& tree, const Box& box) {
    if (box.contains(tree.bounds()))
        return tree;
    return withEachChanged({}, tree.bricks(box), [&](const PlacedBrick& placed) {
        if (box.contains(cellsOf(placed.coord)))
            return placed.brick;
        return masked(placed.brick, BrickMask::of(box, placed.coord));
    });
}

Octree withBricksChanged(const Octree& tree, const std::function<BrickPtr(const PlacedBrick&)>& change,
                         Progress progress) {
    return withEachChanged(tree, tree.bricks(), change, progress);
}

Octree withBlocksChanged(const Octree& tree, const std::function<Block(Block)>& change, Progress progress) {
    return withBricksChanged(
        tree, [&](const PlacedBrick& placed) { return withBlocksChanged(placed.brick, change); }, progress);
}

std::vector<BlockTally> tallyBlocks(const Octree& tree, Block (*countAs)(Block)) {
    const DistinctBricks distinct(tree.bricks());
    const std::vector<const Brick*>& bricks = distinct.bricks;
    std::vector<std::vector<int>> counts(bricks.size());
    parallelFor(
        bricks.size(), [&](std::size_t i) { counts[i] = bricks[i]->slotCounts(); }, {}, 128);

    std::unordered_map<Block, std::uint64_t, BlockHash> totals;
    for (std::size_t i = 0; i < bricks.size(); ++i) {
        for (std::size_t slot = 0; slot < counts[i].size(); ++slot) {
            const Block held = bricks[i]->palette()[slot];
            if (const Block block = countAs ? countAs(held) : held; !block.empty())
                totals[block] += distinct.uses[i] * counts[i][slot];
        }
    }

    std::vector<BlockTally> tally;
    tally.reserve(totals.size());
    for (const auto& [block, cells] : totals)
        tally.push_back({block, cells});
    std::sort(tally.begin(), tally.end(), [](const BlockTally& a, const BlockTally& b) {
        return a.cells != b.cells ? a.cells > b.cells : a.block.bits() < b.block.bits();
    });
    return tally;
}

Octree withTypesOf(Catalog& into, const Octree& tree, const Catalog& from) {
    std::vector<TypeId> renumbered(from.idLimit());
    for (const PlacedBrick& placed : tree.bricks())
        for (const Block block : placed.brick->palette())
            if (renumbered[block.type()] == 0)
                renumbered[block.type()] = adoptedType(into, from, block.type());
    into.addSettingsOfTwins();
    return withBlocksChanged(tree, [&](Block block) { return block.withType(renumbered[block.type()]); });
}

} // namespace hw
