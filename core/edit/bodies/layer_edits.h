#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"

#include <functional>

// Work on a host and its layers as one grid, whose result goes back into the layers.

namespace hw {

/// Deals `blocks` out. Each claim gets those in its cells. A block that none claims goes to a claim that is
/// near it, or else to the largest. There must be at least one claim.
std::vector<Octree> sharedOut(const Octree& blocks, const std::vector<Octree>& claims,
                              Progress progress = {});

/// Gives each host with its layers the blocks that `change` makes of them. Linked copies must stay alike,
/// so their blocks are changed by themselves.
Ship withRigidGridsChanged(Ship ship, const std::function<Octree(const Grid&, Progress)>& change,
                           Progress progress = {});

/// Erases cells of the RigidGrid of `host` from the layers that hold them, but for locked ones. Blocks that
/// linked copies share go only with a whole body, since they may be needed in the other copies.
Ship withoutRigidGridCells(Ship ship, BodyId host, const Octree& cells);

} // namespace hw
