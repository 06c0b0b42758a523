#pragma once

#include "core/model/placement.h"
#include "core/model/ship.h"

namespace hw {

/// Blocks of a grid that an edit moved as one.
struct CarriedBlocks {
    /// As they were.
    Octree from;
    Motion motion;
    bool isWholeGrid = false;
};

/// `after` is `before` with other blocks in the body `edited`. Each grid of a blueprint that hangs from one
/// of those blocks, such as a rotor, goes where that block went. One that hangs from none goes with the whole
/// grid.
Ship withGridsFollowing(const Ship& before, Ship after, BodyId edited,
                        const std::optional<CarriedBlocks>& carried);

} // namespace hw
