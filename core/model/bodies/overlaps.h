#pragma once

#include "core/model/ship.h"

namespace hw {

/// Settles which layer has a cell that several fill: the one that comes last in the tree. A block of several
/// cells that loses one of them is lost whole. It follows a ship as it is edited, at the cost of the edit.
class Overlaps {
public:
    /// With `Visible`, a body that the editor does not draw covers nothing.
    enum class Among { All, Visible };

    explicit Overlaps(Among among = Among::All) : among_(among) {}
    explicit Overlaps(const Ship& ship) { update(ship); }

    /// Returns the bodies whose `kept` blocks may have changed, without those that are gone.
    std::vector<BodyId> update(const Ship& ship);

    /// The body's blocks that no later layer covers, in its stored cells. Where it loses none, this is the
    /// very tree that the ship holds.
    const Octree& kept(BodyId id) const { return entries_[id].kept; }
    const Octree& lost(BodyId id) const { return entries_[id].lost; }

private:
    struct Entry {
        Octree kept;
        Octree lost;
    };
    /// Where a body's blocks are. Empty for a body that takes no part.
    struct Extent {
        BodyId host = mainBody;
        Box cells;
    };

    Extent extentOf(BodyId id) const;
    std::vector<Extent> followBodies(const Ship& before, std::vector<BodyId>& moved);
    /// Adds the bodies that lose blocks, or did, to `changed`.
    void settleAll(std::vector<BodyId>& changed);
    void settle(BodyId id, const Box& hostCells);

    Among among_ = Among::All;
    Ship ship_;
    /// By id.
    std::vector<Entry> entries_ = std::vector<Entry>(1);
    /// By place in the tree.
    std::vector<Extent> extents_ = std::vector<Extent>(1);
    /// The longest side of any type of block.
    int reach_ = 1;
};

} // namespace hw
