#pragma once

#include "core/model/bodies/body_blocks.h"
#include "core/model/bodies/body_tree.h"
#include "core/model/grid.h"
#include "core/model/octree_algebra.h"

#include <map>
#include <string>

namespace hw {

/// Bytes that travel with a ship and that the model does not interpret, by a tag of four letters.
/// They are compared by identity.
using Attachments = std::map<std::string, std::shared_ptr<const std::string>>;

/// The grid of the main body, with a tree of bodies below it. All share its catalogue and its set of shapes.
/// It is a value: a copy is a snapshot that any thread may read.
class Ship : public Grid {
public:
    /// With every linked copy counted.
    struct Totals {
        std::uint64_t blocks = 0;
        std::uint64_t cells = 0;
        std::uint64_t bricks = 0;
    };

    Ship() = default;
    explicit Ship(CatalogPtr types, Octree tree = {}) : Grid(std::move(types), std::move(tree)) {}
    explicit Ship(Grid main) : Grid(std::move(main)) {}

    const BodyTree& bodies() const { return *bodies_; }
    const BodyTreePtr& sharedBodies() const { return bodies_; }
    /// Whether there is any but the main body.
    bool hasBodies() const { return bodies_->size() > 1; }
    /// A body that is new has no blocks, and one that is gone or has become a linked copy loses its own.
    void setBodies(BodyTreePtr bodies);
    /// The same body stays isolated. Throws BodyError, and then changes nothing.
    void setBodies(std::vector<Body> bodies);
    /// Replaces the body of that id.
    void setBody(const Body& body);

    // For a linked copy, these four stand for its owner, so they are not mirrored.
    const Octree& blocksOf(BodyId id) const;
    void setBlocks(BodyId id, Octree tree);
    Grid gridOf(BodyId id) const;
    /// It takes the blocks, their size, the mirror planes and the set of shapes.
    void setGrid(BodyId id, const Grid& grid);

    /// The bodies whose own blocks are not unchanged copies of those that they own in `other`.
    std::vector<BodyId> ownersThatDiffer(const Ship& other) const;
    /// Empty for a body that is absent, or a linked copy.
    const Octree& ownedBlocks(BodyId id) const { return id == mainBody ? blocks : others_[id]; }

    Totals totals() const;
    bool hasBlocks() const { return totals().cells > 0; }
    /// Throws LimitExceeded where the totals are more than a ship holds.
    void requireWithinLimits() const;

    friend bool operator==(const Ship& a, const Ship& b);

    Attachments attachments;

private:
    void count(BodyId owner, int sign);

    BodyTreePtr bodies_ = BodyTree::plain();
    BodyBlocks others_;
    /// Of `others_`.
    Totals otherTotals_;
};

/// As for one tree. Each distinct block of all bodies comes once, and linked copies do not count again.
std::vector<BlockTally> tallyBlocks(const Ship& ship);

} // namespace hw
