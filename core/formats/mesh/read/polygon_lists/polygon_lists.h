#pragma once

#include "core/formats/mesh/read/mesh_file.h"
#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

// Both formats are a list of vertices and a list of faces. Assimp drops the colours of faces in both, and
// OFF's faces of more than nine corners; it crashes on some sound PLY files.
void readPly(MeshFile& file, SceneBuilder& scene);
void readOff(MeshFile& file, SceneBuilder& scene);

} // namespace hw
