#pragma once

#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

/// Reads a file with libraries that may crash or hang: this is for the reading process alone. Throws
/// MeshNote.
void readScene(const QString& path, SceneBuilder& scene);

} // namespace hw
