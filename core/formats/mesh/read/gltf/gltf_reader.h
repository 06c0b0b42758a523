#pragma once

#include "core/formats/mesh/read/mesh_file.h"
#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

/// For `.gltf` and `.glb`: the default scene at rest, as a viewer shows it.
void readGltf(MeshFile& file, SceneBuilder& scene);

} // namespace hw
