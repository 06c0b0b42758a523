#pragma once

#include "core/mesh/voxelize/voxelize.h"
#include "core/model/catalog.h"

namespace hw {

/// As `voxelize`, with the shapes of `set` fitted to the surface. The block's type must come in all shapes.
Voxelized fitMesh(const TriangleMesh& mesh, const Catalog& catalog, VoxelizeOptions options, ShapeSet set,
                  Progress progress = {});

} // namespace hw
