#pragma once

#include "core/model/grid.h"

namespace hw {

/// `block`, or its twin, turned so that it meets the neighbours of `cell` best. Among equally good turns it
/// rests on the side `support`, and faces an eye that looks along `view`.
Block fittedToNeighbors(const Grid& grid, const Cell& cell, Block block, Direction support,
                        const glm::dvec3& view);

/// Whether any of the new `blocks` would share part of a side with one of the ship's that stays.
bool holdsOn(const Octree& blocks, const Octree& ship);

} // namespace hw
