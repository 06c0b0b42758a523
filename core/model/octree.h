#pragma once

#include "core/model/brick.h"

namespace hw {

struct PlacedBrick {
    BrickCoord coord{0};
    BrickPtr brick;

    /// In the grid's cells. The brick must not be null.
    Box bounds() const { return brick->bounds().translated(originOf(coord)); }
};

struct BrickChange {
    BrickCoord coord{0};
    BrickPtr before;
    BrickPtr after;
};

/// A cube of the octree that holds at least one block. Nodes never change once they are made.
struct OctreeNode {
    /// By x + 2y + 4z. All null in a leaf.
    std::array<std::shared_ptr<const OctreeNode>, 8> children;
    /// Set in a leaf alone.
    BrickPtr brick;
    /// The tightest box around the blocks below, in the ship's cells.
    Box bounds;
    std::uint64_t cellCount = 0;
    std::uint64_t blockCount = 0;
    std::uint64_t brickCount = 0;
};

/// A sparse octree of blocks over the whole world. Branches grow where blocks are set and are pruned
/// where none is left. A change copies the path to its brick and shares all else, so a copy of the tree
/// costs a pointer, and may be read on another thread while the original is edited.
class Octree {
public:
    /// Levels of nodes above the leaves.
    static constexpr int depth = 12;

    Block get(const Cell& cell) const;
    Block neighbor(const Cell& cell, Direction side) const { return get(cell + vectorOf(side)); }
    /// Throws LimitExceeded for a cell outside the world. For many cells, use OctreeBuilder.
    void set(const Cell& cell, Block block);
    void erase(const Cell& cell) { set(cell, Block()); }

    const BrickPtr& brickAt(const BrickCoord& coord) const;
    /// A null brick removes. Where a position comes twice, the later one wins. Throws LimitExceeded, and
    /// changes nothing, for a brick outside the world or a result that is too large.
    void setBricks(std::vector<PlacedBrick> bricks);

    bool empty() const { return !root_; }
    std::uint64_t cellCount() const { return root_ ? root_->cellCount : 0; }
    std::uint64_t blockCount() const { return root_ ? root_->blockCount : 0; }
    std::uint64_t brickCount() const { return root_ ? root_->brickCount : 0; }
    Box bounds() const { return root_ ? root_->bounds : Box(); }
    const OctreeNode* root() const { return root_.get(); }
    /// Of nodes and bricks; a brick that is used in many places counts once.
    std::size_t memoryBytes() const;

    /// The bricks whose blocks' bounds reach into `box`, in an order that depends on their positions alone.
    std::vector<PlacedBrick> bricks(const Box& box = Box::world()) const;

    /// Calls `visit(cell, block)` for each filled cell in `box`.
    template <class Visitor>
    void forEach(const Box& box, Visitor&& visit) const {
        for (const PlacedBrick& placed : bricks(box)) {
            const Cell origin = originOf(placed.coord);
            const Brick& brick = *placed.brick;
            (brick.mask() & BrickMask::of(box, placed.coord)).forEach([&](int index) {
                visit(origin + cellInBrick(index), brick.at(index));
            });
        }
    }

    /// The bricks that differ. Shared branches are skipped, so the cost follows the change.
    std::vector<BrickChange> changesTo(const Octree& after) const;

    /// Whether one is an unchanged copy of the other. Equal trees that were built apart are not.
    bool isSameTree(const Octree& other) const { return root_ == other.root_; }
    friend bool operator==(const Octree& a, const Octree& b) { return a.changesTo(b).empty(); }

private:
    std::shared_ptr<const OctreeNode> root_;
};

/// Reads many cells that lie near one another, by remembering the bricks that it last visited.
class OctreeReader {
public:
    explicit OctreeReader(Octree tree) : tree_(std::move(tree)) {}

    Block get(const Cell& cell) {
        const BrickCoord coord = brickOf(cell);
        Entry& entry = cache_[octantOfBrick(coord)];
        if (entry.coord != coord)
            entry = {coord, tree_.brickAt(coord).get()};
        return entry.brick ? entry.brick->at(indexInBrick(cell)) : Block();
    }

private:
    struct Entry {
        BrickCoord coord{limits::maxCoordinate};
        const Brick* brick = nullptr;
    };
    Octree tree_;
    std::array<Entry, 8> cache_;
};

} // namespace hw
