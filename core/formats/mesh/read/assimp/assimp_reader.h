#pragma once

#include "core/formats/mesh/read/mesh_file.h"
#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

/// For STL as text, FBX, Collada, 3DS and glTF 1.
void readWithAssimp(MeshFile& file, SceneBuilder& scene);

} // namespace hw
