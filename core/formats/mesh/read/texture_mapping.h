#pragma once

#include "core/mesh/voxelize/triangle_mesh.h"

#include <glm/mat3x2.hpp>

namespace hw {

/// Where a material's layer gets its texture coordinates.
struct TextureMapping {
    /// The number of a mesh's set of coordinates.
    int set = 0;
    glm::mat3x2 transform{1};

    glm::vec2 operator()(const glm::vec2& point) const { return transform * glm::vec3(point, 1); }
};

/// One of a scene's materials, and how the faces that use it get their coordinates.
struct MappedMaterial {
    std::uint32_t place = 0;
    /// One for each layer.
    std::vector<TextureMapping> mappings;
};

} // namespace hw
