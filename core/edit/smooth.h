#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"

namespace hw {

/// The slopes, corners and inverse corners that belong in the empty cells among `cells`, in their
/// neighbours' type and colour. No cell beside a device gets one, nor one in an exhaust or a line of fire.
/// The rules have no handedness: a symmetric ship gets symmetric slopes.
Octree slopesIn(const Grid& grid, const Octree& cells, Progress progress = {});

/// Those that belong on the outside of `part`, some or all of the ship's blocks. Sealed rooms get none.
Octree slopesOn(const Grid& grid, const Octree& part, Progress progress = {});

} // namespace hw
