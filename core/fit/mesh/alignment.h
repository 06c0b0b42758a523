#pragma once

#include "core/mesh/voxelize/grid_placement.h"

namespace hw::fit {

struct AlignedMesh {
    GridPlacement placement;
    /// The mesh to use instead, if any corner was moved.
    std::optional<TriangleMesh> mesh;
};

/// Lines a mesh up with the grid, as hinting does for a letter. Its decks and walls move by less than half a
/// cell, on to the sides of cells where they can and else on to their middles, and what lies between them is
/// stretched to follow. Edges then come out crisp, and there are whole blocks to build on. The length stays,
/// and a symmetric mesh stays symmetric.
AlignedMesh aligned(const TriangleMesh& mesh, const MeshMeasures& measures, const VoxelizeOptions& options,
                    ShapeSet set);

} // namespace hw::fit
