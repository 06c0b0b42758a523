#pragma once

#include "core/model/grid.h"
#include "core/model/placement.h"

namespace hw::blueprint {

/// How most of a grid's blocks have moved since it was read: usually not at all. The catalogue is `now`'s.
Motion commonMotion(const Octree& before, const Grid& now);

} // namespace hw::blueprint
