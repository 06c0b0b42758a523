#pragma once

#include "core/model/ship.h"

namespace hw {

/// All of a ship but its blocks. It is cheap to copy.
struct ShipProperties : GridProperties {
    Attachments attachments;
    BodyTreePtr bodies;
    std::shared_ptr<const Lofts> lofts;

    static ShipProperties of(const Ship& ship) {
        return {ship.properties(), ship.attachments, ship.sharedBodies(), ship.lofts()};
    }

    friend bool operator==(const ShipProperties& a, const ShipProperties& b) {
        return static_cast<const GridProperties&>(a) == b && a.attachments == b.attachments &&
               *a.bodies == *b.bodies && (a.lofts == b.lofts || *a.lofts == *b.lofts);
    }
};

/// What lies between two states of a ship. Its size follows what changed, not what the ship holds.
struct ShipChange {
    struct OfBody {
        /// It owns the blocks, before the change or after it.
        BodyId body = mainBody;
        std::vector<BrickChange> bricks;
    };

    std::vector<OfBody> blocks;
    ShipProperties before;
    ShipProperties after;

    static ShipChange between(const Ship& from, const Ship& to);

    bool changesProperties() const { return before != after; }
    bool changesBodies() const { return *before.bodies != *after.bodies; }
    bool empty() const { return blocks.empty() && !changesProperties(); }

    ShipChange reversed() const;
    Ship appliedTo(Ship ship) const;
};

} // namespace hw
