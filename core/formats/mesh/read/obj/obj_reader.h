#pragma once

#include "core/formats/mesh/read/mesh_file.h"
#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

void readObj(MeshFile& file, SceneBuilder& scene);

} // namespace hw
