#pragma once

#include "core/mesh/voxelize/triangle_mesh.h"

#include <span>

namespace hw {

inline constexpr Argb opaqueWhite = 0xFFFFFFFF;

struct FaceCorner {
    glm::vec3 position{0};
    Argb color = opaqueWhite;
    /// For each layer of the face's material.
    std::array<glm::vec2, maxMaterialLayers> textureCoordinates{};
};

/// Whether a fan from the first corner covers the polygon and nothing else.
bool isFan(std::span<const FaceCorner> polygon);

/// Three corners for each triangle, wound as the polygon is. Its outline may touch or cross itself.
std::vector<FaceCorner> triangulated(std::span<const FaceCorner> polygon);

} // namespace hw
