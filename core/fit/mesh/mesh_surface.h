#pragma once

#include "core/fit/mesh/face_colors.h"
#include "core/mesh/voxelize/placed_mesh.h"

namespace hw::fit {

struct MeshSurface {
    Surface surface;
    /// By site. Empty where the mesh has no colours.
    std::vector<FaceColors> colors;
    /// If it was asked for: the cells within one step of a site.
    Octree nearSurface = {};
};

struct MeshSampling {
    /// The ship's cell for the grid's cell (0, 0, 0).
    Cell origin;
    /// Cubes of this fill the inside, and its colour stands in where the mesh has none.
    Block block;
    /// Triangles after these give a site its colour only where none of these does.
    std::size_t paintingTriangles;
    bool findsNearSurface = false;
};

MeshSurface surfaceOfMesh(const PlacedMesh& placed, const MeshSampling& sampling, Progress progress);

} // namespace hw::fit
