#pragma once

#include "core/formats/mesh/mesh_options.h"
#include "core/formats/mesh/read/mesh_note.h"
#include "core/mesh/voxelize/triangle_mesh.h"

#include <functional>

namespace hw {

struct ImportedScene {
    TriangleMesh mesh;
    /// What the file declares, or else its format's habit.
    UpAxis up = UpAxis::Y;
    std::vector<MeshNote> warnings;
};

/// Reads a file with Assimp, which may crash or hang: this is for the reading process alone. `deliver` is
/// called before Assimp's scene is freed, since freeing takes long and an ending process need not. Throws
/// MeshNote.
void readScene(const QString& path, const std::function<void(const ImportedScene&)>& deliver);

} // namespace hw
