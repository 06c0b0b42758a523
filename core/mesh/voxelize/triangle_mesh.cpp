#include "core/mesh/voxelize/triangle_mesh.h"

#include "core/mesh/color/srgb.h"

#include <cmath>
#include <functional>

namespace hw {
namespace {

int texelAlong(double position, int size, MeshMaterial::Wrap wrap) {
    if (wrap == MeshMaterial::Wrap::Mirror)
        position = std::abs(position - 2 * std::round(position / 2));
    // Exactly 1 is the far edge of a texture that is used once.
    else if (wrap == MeshMaterial::Wrap::Repeat && (position < -1e-6 || position > 1 + 1e-6))
        position -= std::floor(position);
    return position > 0 ? static_cast<int>(std::min(position * size, size - 1.0)) : 0;
}

} // namespace

bool TriangleMesh::hasColors() const {
    return std::any_of(materials.begin(), materials.end(), std::mem_fn(&MeshMaterial::hasColor));
}

std::optional<Color> TriangleMesh::colorAt(std::size_t triangle, const glm::dvec3& weights) const {
    const MeshMaterial& material = materialOf(triangle);
    if (!material.hasColor)
        return std::nullopt;
    const glm::vec3 share(weights);
    glm::vec3 linear = material.tint;
    if (!cornerColors.empty()) {
        const std::array<Argb, 3>& corners = cornerColors[triangle];
        linear *= linearOf(corners[0]) * share[0] + linearOf(corners[1]) * share[1] +
                  linearOf(corners[2]) * share[2];
    }
    if (material.texture >= 0 && !textureCoordinates.empty()) {
        const MeshTexture& texture = textures[material.texture];
        const std::array<glm::vec2, 3>& corners = textureCoordinates[triangle];
        const glm::vec2 point = corners[0] * share[0] + corners[1] * share[1] + corners[2] * share[2];
        const std::size_t row = texture.height - 1 - texelAlong(point.y, texture.height, material.wrap[1]);
        linear *= linearOf(
            texture.pixels[row * texture.width + texelAlong(point.x, texture.width, material.wrap[0])]);
    }
    return colorOfLinear(linear);
}

} // namespace hw
