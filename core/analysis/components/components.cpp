#include "core/analysis/components/components.h"

#include "core/base/disjoint_sets.h"
#include "core/base/parallel.h"

namespace hw {

Components::Components(const Octree& blocks, Medium medium, Progress progress)
    : Components(blocks, medium, {}, blocks.bricks(), progress) {}

Components::Components(const Octree& blocks, Medium medium, const Rule& rule, Progress progress)
    : Components(blocks, medium, rule, blocks.bricks(), progress) {}

Components::Components(Octree blocks, Medium medium, const Rule& rule, const std::vector<PlacedBrick>& bricks,
                       Progress progress)
    : blocks_(std::move(blocks)), medium_(medium),
      space_(medium == Medium::Air ? EmptySpace(bricks) : EmptySpace({})), entries_(bricks.size()) {
    parallelFor(
        bricks.size(),
        [&](std::size_t i) {
            entries_[i] = {bricks[i].brick.get(), rule ? BrickParts(bricks[i].coord, medium, rule(bricks[i]))
                                                       : BrickParts(bricks[i], medium)};
        },
        progress.stage(0, 0.6));

    const std::size_t gapCount = medium == Medium::Air ? space_.gaps().size() : 0;
    std::size_t nodeCount = gapCount;
    places_.reserve(bricks.size());
    for (std::uint32_t i = 0; i < bricks.size(); ++i) {
        places_.emplace(bricks[i].coord, i);
        entries_[i].firstNode = static_cast<std::uint32_t>(nodeCount);
        nodeCount += entries_[i].parts.parts().size();
    }

    for (std::size_t i = 0; i < bricks.size() && medium == Medium::Air; ++i)
        if (entries_[i].parts.hasShapes())
            bricks[i].brick->maskWhere(hasTwoPockets).forEach([&](int index) {
                secondPockets_.emplace(originOf(bricks[i].coord) + cellInBrick(index), nodeCount++);
            });

    DisjointSets sets(nodeCount);
    joinSecondPockets(sets);
    space_.forEachContact([&](std::uint32_t a, std::uint32_t b) { sets.join(a, b); });
    for (std::size_t i = 0; i < bricks.size(); ++i) {
        progress.stage(0.6, 1).report(i, bricks.size());
        for (const Direction side : allDirections) {
            if (entries_[i].parts.cellsOn(side) == SideBits{} ||
                (medium == Medium::Solid && !isPositive(side)))
                continue;
            const BrickCoord beyond = bricks[i].coord + vectorOf(side);
            const Entry* const next = entryAt(beyond);
            if (next ? isPositive(side) : medium == Medium::Air)
                joinAcross(entries_[i], side, next, next ? next->firstNode : space_.gapAt(beyond), sets);
        }
    }

    std::uint32_t componentCount = 0;
    componentOfNode_ = std::move(sets).numbered(componentCount);
    components_.resize(componentCount);
    for (std::size_t gap = 1; gap < gapCount; ++gap) {
        const Box cells = cellsOf(space_.gaps()[gap].min).united(cellsOf(space_.gaps()[gap].max));
        components_[componentOfNode_[gap]].add(
            {cells, cells.min, cells.volume(), static_cast<double>(cells.volume()) * Solid::cellUnits});
    }
    for (const Entry& entry : entries_)
        for (std::size_t part = 0; part < entry.parts.parts().size(); ++part)
            components_[componentOfNode_[entry.firstNode + part]].add(entry.parts.parts()[part]);
    for (const auto& [cell, node] : secondPockets_)
        components_[componentOfNode_[node]].add(
            {Box::of(cell), cell, 1, static_cast<double>(secondPocketVolume(blocks_.get(cell)))});
}

void Components::joinSecondPockets(DisjointSets& sets) const {
    for (const auto& [cell, node] : secondPockets_) {
        const Block panel = blocks_.get(cell);
        for (const Direction side : allDirections) {
            const Cell next = cell + vectorOf(side);
            const Block other = blocks_.get(next);
            if (airRunsOn(panel, 1, side, other, 0))
                sets.join(node, nodeAt(next, entryAt(brickOf(next))));
            if (hasTwoPockets(other) && airRunsOn(panel, 1, side, other, 1))
                sets.join(node, secondPockets_.at(next));
        }
    }
}

std::uint32_t Components::nodeAt(const Cell& cell, const Entry* entry) const {
    return entry ? entry->firstNode + entry->parts.partAt(indexInBrick(cell)) : space_.gapAt(brickOf(cell));
}

void Components::joinAcross(const Entry& entry, Direction side, const Entry* next, std::uint32_t nextNode,
                            DisjointSets& sets) const {
    const bool hasShapes = entry.parts.hasShapes() || (next && next->parts.hasShapes());
    const bool onePair = entry.parts.parts().size() == 1 && (!next || next->parts.parts().size() == 1);
    std::optional<std::pair<std::uint32_t, std::uint32_t>> joined;
    for (int row = 0; row < brickSide; ++row) {
        unsigned bits =
            entry.parts.cellsOn(side)[row] & (next ? next->parts.cellsOn(opposite(side))[row] : ~0U);
        for (; bits != 0; bits &= bits - 1) {
            const int near = indexOnSide(side, row, std::countr_zero(bits));
            const int far = indexOnSide(opposite(side), row, std::countr_zero(bits));
            const std::pair pair(entry.firstNode + entry.parts.partAt(near),
                                 nextNode + (next ? next->parts.partAt(far) : 0));
            if (pair == joined || (hasShapes && !runsOn(medium_, entry.brick->at(near), side,
                                                        next ? next->brick->at(far) : Block())))
                continue;
            sets.join(pair.first, pair.second);
            if (onePair)
                return;
            joined = pair;
        }
    }
}

const Components::Entry* Components::entryAt(const BrickCoord& coord) const {
    const auto found = places_.find(coord);
    return found == places_.end() ? nullptr : &entries_[found->second];
}

const BrickParts* Components::partsAt(const BrickCoord& coord) const {
    const Entry* const entry = entryAt(coord);
    return entry ? &entry->parts : nullptr;
}

std::optional<std::uint32_t> Components::componentAt(const Cell& cell) const {
    const Entry* const entry = entryAt(brickOf(cell));
    const Passages* const passages = entry ? entry->parts.passages() : nullptr;
    if (passages ? !passages->cells.test(indexInBrick(cell))
                 : !holds(medium_, entry ? entry->brick->at(indexInBrick(cell)) : Block()))
        return std::nullopt;
    return componentOfNode_[nodeAt(cell, entry)];
}

BrickMask Components::cellsIn(const BrickCoord& coord, std::uint32_t component) const {
    const Entry* const entry = entryAt(coord);
    if (!entry) {
        const bool isFilled = holds(medium_, Block()) && componentOfNode_[space_.gapAt(coord)] == component;
        return isFilled ? BrickMask::full() : BrickMask();
    }
    BrickMask cells = entry->brick->maskWhere([this](Block block) { return holds(medium_, block); });
    if (holds(medium_, Block()))
        cells |= ~entry->brick->mask();
    if (const Passages* const passages = entry->parts.passages())
        cells = passages->cells;
    const auto nodes = std::span(componentOfNode_).subspan(entry->firstNode, entry->parts.parts().size());
    const auto inComponent = static_cast<std::size_t>(std::count(nodes.begin(), nodes.end(), component));
    if (inComponent == 0 || inComponent == nodes.size())
        return inComponent == 0 ? BrickMask() : cells;
    BrickMask(cells).forEach([&](int index) {
        if (nodes[entry->parts.partAt(index)] != component)
            cells.reset(index);
    });
    return cells;
}

Octree Components::blocksWhere(const std::function<bool(std::uint32_t)>& test, const Box& within) const {
    std::vector<PlacedBrick> kept;
    for (const PlacedBrick& placed : blocks_.bricks(within)) {
        const Entry& entry = *entryAt(placed.coord);
        if (entry.parts.parts().size() == 1) {
            if (test(componentOfNode_[entry.firstNode]))
                kept.push_back(placed);
            continue;
        }
        BrickMask cells;
        placed.brick->mask().forEach([&](int index) {
            if (test(componentOfNode_[entry.firstNode + entry.parts.partAt(index)]))
                cells.set(index);
        });
        if (cells.any())
            kept.push_back({placed.coord, masked(placed.brick, cells)});
    }
    Octree tree;
    tree.setBricks(std::move(kept));
    return tree;
}

} // namespace hw
