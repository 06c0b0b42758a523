#pragma once

#include "core/base/progress.h"
#include "core/formats/mesh/mesh_content.h"
#include "core/model/octree.h"

namespace hw {

/// One block for each point, as voxel editors export them. `block` gives the colour of points without one.
/// Throws FileError unless the points, of which there must be some, lie on a lattice of cubes.
Octree blocksOfPoints(const std::vector<MeshPoint>& points, const AxisMap& turn, Block block,
                      std::optional<int> maxColors, Progress progress = {});

} // namespace hw
