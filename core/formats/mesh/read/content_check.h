#pragma once

#include "core/formats/mesh/read/mesh_file.h"

namespace hw {

/// Throws MeshNote where the content is not what the extension says, which the first bytes show. So it does
/// where a file for Assimp is cut short: Assimp would crash, or return part of the mesh as a success.
MeshFile checkedMeshFile(const QString& path);

} // namespace hw
