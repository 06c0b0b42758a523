#pragma once

#include "core/formats/mesh/read/mesh_file.h"
#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

inline constexpr qint64 stlHeaderBytes = 84;
inline constexpr qint64 stlFacetBytes = 50;

/// Holds only a small piece of the file and of its triangles at a time.
void readBinaryStl(const MeshFile& file, SceneBuilder& scene);

} // namespace hw
