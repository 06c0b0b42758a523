#pragma once

#include "core/formats/format.h"
#include "core/formats/mesh/mesh_options.h"
#include "core/mesh/voxelize/triangle_mesh.h"

namespace hw {

/// A mesh file's content, which can be made into blocks many times.
struct LoadedMesh {
    /// Not empty, and with finite coordinates.
    TriangleMesh mesh;
    /// What the file declares, or else its format's habit.
    UpAxis up = UpAxis::Y;
    QStringList warnings;
};

/// Reads in a child process. Throws Cancelled, or a FileError that names the file.
LoadedMesh loadMesh(const QString& path, Progress progress = {});

/// From the mesh's axes to the ship's.
AxisMap turnOf(const LoadedMesh& loaded, const MeshImportOptions& options);

/// Throws Cancelled, LimitExceeded or FileError.
Ship shipFromMesh(const LoadedMesh& loaded, const MeshImportOptions& options, const CatalogPtr& catalog,
                  Progress progress = {});

ReadResult importMesh(const QString& path, const ReadOptions& options, Progress progress);

} // namespace hw
