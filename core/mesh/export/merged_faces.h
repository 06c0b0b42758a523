#pragma once

#include "core/base/progress.h"
#include "core/mesh/export/face.h"
#include "core/model/grid.h"

namespace hw {

struct ExportMeshOptions {
    /// A closed surface without T-junctions, in which glass is as solid as the rest.
    bool watertight = false;
    /// Leaves out the walls of sealed rooms.
    bool outerOnly = false;
    /// As in a watertight mesh, but what lies behind glass is kept.
    bool noJunctions = false;
    /// Faces across an axis lose their paint, and so are merged across colours. See Atlas.
    bool mergesColors = false;
    /// All faces lose their paint, for a format that holds none.
    bool isColorless = false;
    /// Doors that were taken out of the grid, to be shown as models. They still seal their rooms.
    const Octree* doors = nullptr;
};

/// A grid's visible faces, merged, in the batches in which they were found. They become an ExportMesh, which
/// is exact, or Polygons, which are in a file's own numbers.
struct MergedFaces {
    MergedFaces(const Grid& grid, const ExportMeshOptions& options, Progress progress = {});

    Normals normals;
    std::unique_ptr<Fractions> fractions = std::make_unique<Fractions>();
    std::vector<FaceBatch> batches;
};

} // namespace hw
