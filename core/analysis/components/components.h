#pragma once

#include "core/analysis/components/brick_parts.h"
#include "core/analysis/components/empty_space.h"
#include "core/base/progress.h"

namespace hw {

class DisjointSets;

/// A grid's pieces of solid, or of air. Each brick is labelled by itself, on all cores, and the labels are
/// then joined across the bricks' sides. Time and memory follow the bricks, not the bounding box.
class Components {
public:
    /// Of air: the number of the component that is open to space. Its figures mean nothing.
    static constexpr std::uint32_t outside = 0;

    Components(const Octree& blocks, Medium medium, Progress progress = {});
    /// `rule` takes the place of the blocks' shapes. It is asked once for each brick, from any thread.
    using Rule = std::function<Passages(const PlacedBrick&)>;
    Components(const Octree& blocks, Medium medium, const Rule& rule, Progress progress);

    const Octree& blocks() const { return blocks_; }
    const std::vector<Component>& all() const { return components_; }
    /// Nothing for a cell that holds none of the medium. Of air, that of its first pocket.
    std::optional<std::uint32_t> componentAt(const Cell& cell) const;
    /// The cells of any brick, with blocks or not, that hold some of that component.
    BrickMask cellsIn(const BrickCoord& coord, std::uint32_t component) const;
    /// Of solid: the blocks of the components whose numbers pass `test`.
    Octree blocksWhere(const std::function<bool(std::uint32_t)>& test,
                       const Box& within = Box::world()) const;

    /// Whether they were found by a Rule.
    bool followsPassages() const { return !entries_.empty() && entries_.front().parts.passages(); }
    bool hasSecondPockets() const { return !secondPockets_.empty(); }
    /// Null where there is no brick.
    const BrickParts* partsAt(const BrickCoord& coord) const;
    const EmptySpace& emptySpace() const { return space_; }

private:
    struct Entry {
        const Brick* brick = nullptr;
        BrickParts parts;
        /// The nodes are the gaps of `space_`, and then the parts of each brick.
        std::uint32_t firstNode = 0;
    };
    Components(Octree blocks, Medium medium, const Rule& rule, const std::vector<PlacedBrick>& bricks,
               Progress progress);
    const Entry* entryAt(const BrickCoord& coord) const;
    std::uint32_t nodeAt(const Cell& cell, const Entry* entry) const;
    void joinSecondPockets(DisjointSets& sets) const;
    /// `next` is null for a gap, whose number is then `nextNode`.
    void joinAcross(const Entry& entry, Direction side, const Entry* next, std::uint32_t nextNode,
                    DisjointSets& sets) const;

    Octree blocks_;
    Medium medium_;
    EmptySpace space_;
    std::vector<Entry> entries_;
    std::unordered_map<BrickCoord, std::uint32_t, CellHash> places_;
    /// Each is a node of its own.
    std::unordered_map<Cell, std::uint32_t, CellHash> secondPockets_;
    std::vector<std::uint32_t> componentOfNode_;
    std::vector<Component> components_;
};

} // namespace hw
