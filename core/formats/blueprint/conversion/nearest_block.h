#pragma once

#include "core/model/octree.h"
#include "core/model/placement.h"

namespace hw::blueprint {

/// A point on the child's blocks that is near the parent's, sought from `start`. It is in the child's cells.
/// Neither tree may be empty.
glm::dvec3 pointFacing(const Octree& child, const Octree& parent, const Placement& toParent,
                       const glm::dvec3& start);

} // namespace hw::blueprint
