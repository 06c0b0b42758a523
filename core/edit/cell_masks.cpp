#include "core/edit/cell_masks.h"

#include <deque>
#include <utility>

namespace hw {
namespace {

std::uint64_t spreadInWord(std::uint64_t bits, std::uint64_t open) {
    constexpr std::uint64_t firstColumn = 0x0001'0001'0001'0001;
    for (std::uint64_t before = 0; bits != before && bits != open;) {
        before = bits;
        bits |= ((bits << 1 & ~firstColumn) | (bits & ~firstColumn) >> 1 | bits << 16 | bits >> 16) & open;
    }
    return bits;
}

/// Sweeps up and down the words, so that a plain room is filled in two or three passes.
void spreadInBrick(BrickMask& reached, const BrickMask& open) {
    auto& words = reached.words;
    for (int i = 0; i < BrickMask::wordCount; ++i)
        words[i] = spreadInWord(words[i], open.words[i]);
    const auto pullInto = [&](int i) {
        const std::uint64_t near = (i % 4 > 0 ? words[i - 1] >> 48 : 0) |
                                   (i % 4 < 3 ? words[i + 1] << 48 : 0) | (i >= 4 ? words[i - 4] : 0) |
                                   (i < 60 ? words[i + 4] : 0);
        const std::uint64_t fresh = near & open.words[i] & ~words[i];
        if (fresh != 0)
            words[i] = spreadInWord(words[i] | fresh, open.words[i]);
        return fresh != 0;
    };
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < BrickMask::wordCount; ++i)
            grew |= pullInto(i);
        for (int i = BrickMask::wordCount - 1; i >= 0; --i)
            grew |= pullInto(i);
    }
}

} // namespace

const BrickMask& maskAt(const CellMasks& masks, const BrickCoord& coord) {
    const auto found = masks.find(coord);
    return found == masks.end() ? maskOf(nullptr) : found->second;
}

CellMasks masksOf(const Octree& tree) {
    CellMasks masks(tree.brickCount());
    for (const PlacedBrick& placed : tree.bricks())
        masks.emplace(placed.coord, placed.brick->mask());
    return masks;
}

Octree treeOf(const CellMasks& masks, Block block) {
    const BrickPtr full = Brick::uniform(BrickMask::full(), block);
    std::vector<PlacedBrick> bricks;
    bricks.reserve(masks.size());
    for (const auto& [coord, mask] : masks)
        bricks.push_back({coord, mask == full->mask() ? full : Brick::uniform(mask, block)});
    Octree tree;
    tree.setBricks(std::move(bricks));
    return tree;
}

CellMasks flooded(const CellMasks& seeds, const MaskSource& open, Progress progress) {
    struct Front {
        BrickMask open;
        BrickMask reached;
        bool waiting = false;
    };
    std::unordered_map<BrickCoord, Front, CellHash> fronts;
    std::deque<BrickCoord> queue;
    const auto enter = [&](const BrickCoord& coord, const BrickMask& cells) {
        if (!cells.any())
            return;
        const auto [found, isNew] = fronts.try_emplace(coord);
        Front& front = found->second;
        if (isNew)
            front.open = open(coord);
        const BrickMask fresh = cells & front.open & ~front.reached;
        if (!fresh.any())
            return;
        front.reached |= fresh;
        if (!std::exchange(front.waiting, true))
            queue.push_back(coord);
    };
    for (const auto& [coord, cells] : seeds)
        enter(coord, cells);
    for (; !queue.empty(); queue.pop_front()) {
        progress.throwIfCancelled();
        const BrickCoord coord = queue.front();
        Front& front = fronts[coord];
        front.waiting = false;
        spreadInBrick(front.reached, front.open);
        for (const Direction side : allDirections)
            enter(coord + vectorOf(side), BrickMask().neighbors(opposite(side), front.reached));
    }
    CellMasks reached;
    for (const auto& [coord, front] : fronts)
        if (front.reached.any())
            reached.emplace(coord, front.reached);
    return reached;
}

CellMasks eroded(CellMasks cells, int depth, const std::array<bool, 3>& axes, Progress progress) {
    for (int layer = 0; layer < depth && !cells.empty(); ++layer)
        for (int axis = 0; axis < 3; ++axis) {
            progress.report((layer + axis / 3.0) / depth);
            if (!axes[axis])
                continue;
            CellMasks inner(cells.size());
            for (const auto& [coord, mask] : cells) {
                BrickMask kept = mask;
                for (const Direction side : {directionAlong(axis, true), directionAlong(axis, false)})
                    kept &= mask.neighbors(side, maskAt(cells, coord + vectorOf(side)));
                if (kept.any())
                    inner.emplace(coord, kept);
            }
            cells = std::move(inner);
        }
    return cells;
}

CellMasks dilated(CellMasks cells, int depth) {
    const Box world = bricksOf(Box::world());
    for (int step = 0; step < 3 * depth; ++step) {
        CellMasks wider = cells;
        for (const auto& [coord, mask] : cells) {
            for (const Direction side : {directionAlong(step % 3, true), directionAlong(step % 3, false)}) {
                wider[coord] |= mask.neighbors(side, {});
                if (const BrickMask spilt = BrickMask().neighbors(side, mask);
                    spilt.any() && world.contains(coord - vectorOf(side)))
                    wider[coord - vectorOf(side)] |= spilt;
            }
        }
        cells = std::move(wider);
    }
    return cells;
}

} // namespace hw
