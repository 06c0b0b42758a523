#pragma once

#include "core/formats/mesh/read/mesh_file.h"
#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

/// What the package's build puts on the plate. Neither Assimp nor lib3mf 1.8 reads 3MF's layered colours.
void readThreeMf(MeshFile& file, SceneBuilder& scene);

} // namespace hw
