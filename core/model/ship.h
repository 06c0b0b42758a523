#pragma once

#include "core/model/bodies/body_blocks.h"
#include "core/model/bodies/body_tree.h"
#include "core/model/grid.h"
#include "core/model/loft.h"
#include "core/model/octree_algebra.h"

#include <map>
#include <string>

namespace hw {

/// Bytes that travel with a ship and that the model does not interpret, by a tag of four letters.
/// They are compared by identity.
using Attachments = std::map<std::string, std::shared_ptr<const std::string>>;

/// By the body that owns the blocks which each one made.
using Lofts = std::map<BodyId, Loft>;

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

    // For a linked copy, these stand for its owner, so they are not mirrored.
    const Octree& blocksOf(BodyId id) const;
    /// Other blocks than the body had end its loft.
    void setBlocks(BodyId id, Octree tree);
    Grid gridOf(BodyId id) const;
    /// It takes the blocks, their size, the mirror planes and the set of shapes.
    void setGrid(BodyId id, const Grid& grid);
    /// Null where the body has none.
    const Loft* loftOf(BodyId id) const;
    /// After the blocks that it makes have been set.
    void setLoft(BodyId id, Loft loft);

    const std::shared_ptr<const Lofts>& lofts() const { return lofts_; }
    void setLofts(std::shared_ptr<const Lofts> lofts) { lofts_ = std::move(lofts); }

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
    void endLoft(BodyId owner);
    static const std::shared_ptr<const Lofts>& noLofts();

    BodyTreePtr bodies_ = BodyTree::plain();
    BodyBlocks others_;
    std::shared_ptr<const Lofts> lofts_ = noLofts();
    /// Of `others_`.
    Totals otherTotals_;
};

/// Tests the blocks of all bodies by their bricks' palettes, so a block may come several times.
bool anyBlockOf(const Ship& ship, const std::function<bool(Block)>& test);
/// As for one tree, in every body.
void changeBlocks(Ship& ship, const std::function<Block(Block)>& change, Progress progress = {});

/// As for one tree. Each distinct block of all bodies comes once, and linked copies do not count again.
std::vector<BlockTally> tallyBlocks(const Ship& ship);

} // namespace hw
