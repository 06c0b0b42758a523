#pragma once

#include "core/model/box.h"
#include "core/model/direction.h"

namespace hw {

/// The section view: the ship cut open, with all that lies beyond one layer of cells hidden.
struct Section {
    bool enabled = false;
    /// The side that is cut away.
    Direction hidden = Direction::Up;
    /// The last layer that is shown.
    int layer = 0;

    /// Through the middle of a ship with these bounds.
    static Section through(const Box& bounds, Direction hidden) {
        const int axis = axisOf(hidden);
        return {true, hidden, bounds.empty() ? 0 : (bounds.min[axis] + bounds.max[axis]) >> 1};
    }

    Box shown() const {
        Box box = Box::world();
        if (enabled)
            (isPositive(hidden) ? box.max : box.min)[axisOf(hidden)] = layer;
        return box;
    }

    friend bool operator==(const Section&, const Section&) = default;
};

} // namespace hw
