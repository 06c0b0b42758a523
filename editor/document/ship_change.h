#pragma once

#include "core/model/ship.h"

namespace hw {

/// What lies between two states of a ship. Its size follows what changed, not what the ship holds.
struct ShipChange {
    std::vector<BrickChange> bricks;
    ShipProperties before;
    ShipProperties after;

    static ShipChange between(const Ship& from, const Ship& to) {
        return {from.blocks.changesTo(to.blocks), from.properties(), to.properties()};
    }

    bool changesProperties() const { return before != after; }
    bool empty() const { return bricks.empty() && !changesProperties(); }

    ShipChange reversed() const {
        ShipChange back{bricks, after, before};
        for (BrickChange& change : back.bricks)
            std::swap(change.before, change.after);
        return back;
    }
};

} // namespace hw
