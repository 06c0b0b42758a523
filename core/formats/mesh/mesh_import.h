#pragma once

#include "core/formats/format.h"
#include "core/formats/mesh/object_bodies.h"

namespace hw {

/// A mesh file's content, which can be made into blocks many times.
struct LoadedMesh : MeshContent {
    QStringList warnings;
    /// From `namedSurfacesOf`, if the objects are to be kept.
    std::vector<NamedSurface> surfaces = {};
};

/// Reads in a child process. Throws Cancelled, or a FileError that names the file.
LoadedMesh loadMesh(const QString& path, Progress progress = {});

/// What is to become blocks: the surface that a viewer draws of the objects that are not skipped, with small
/// holes patched. It has no objects. Throws Cancelled, or FileError where nothing is left.
LoadedMesh shownPartOf(LoadedMesh loaded, const ObjectFlags& skipped, Progress progress = {});

/// From the mesh's axes to the ship's.
AxisMap turnOf(const LoadedMesh& loaded, const MeshImportOptions& options);

/// Takes the result of `shownPartOf`. Throws Cancelled, LimitExceeded or FileError.
Ship shipFromMesh(const LoadedMesh& shown, const MeshImportOptions& options, const CatalogPtr& catalog,
                  Progress progress = {});

ReadResult importMesh(const QString& path, const ReadOptions& options, Progress progress);

} // namespace hw
