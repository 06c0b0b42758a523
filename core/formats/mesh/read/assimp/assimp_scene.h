#pragma once

#include "core/formats/mesh/read/mesh_file.h"

struct aiScene;

namespace hw {

/// The scene is never freed: that takes long, and the reading process is about to end. Throws MeshNote.
const aiScene& importWithAssimp(const MeshFile& file);

} // namespace hw
