#pragma once

#include "core/mesh/voxelize/placed_mesh.h"
#include "core/mesh/voxelize/voxelize.h"

#include <limits>

namespace hw {

struct MeshMeasures {
    glm::dvec3 low{std::numeric_limits<double>::max()};
    glm::dvec3 high{std::numeric_limits<double>::lowest()};
    /// Summed over the three axes' views, which is the number of cell faces that it takes to cover it.
    double projectedArea = 0;
    /// Signed, and a guess where the mesh is open.
    double volume = 0;
};

MeshMeasures measuresOf(const TriangleMesh& mesh);

/// Throws LimitExceeded where the result, or the work, would be too large.
GridPlacement placementOf(const MeshMeasures& measures, const VoxelizeOptions& options);

/// The ship's cell for the grid's cell (0, 0, 0).
Cell gridOriginOf(const GridPlacement& placement, const MeshMeasures& measures, bool mustCenter);

} // namespace hw
