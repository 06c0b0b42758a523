#pragma once

#include "core/model/block.h"

#include <glm/vec2.hpp>

namespace hw {

using Triangle = std::array<glm::vec3, 3>;

/// 0xAARRGGBB in sRGB.
using Argb = std::uint32_t;

struct MeshTexture {
    int width = 0;
    int height = 0;
    /// The top row comes first, and (0, 0) is the bottom left corner.
    std::vector<Argb> pixels;
};

struct MeshMaterial {
    enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

    /// Linear. The texture and the corners' colours multiply it.
    glm::vec3 tint{1};
    /// A place in `TriangleMesh::textures`, or -1.
    int texture = -1;
    std::array<Wrap, 2> wrap{};
    /// False where the file says nothing of colour.
    bool hasColor = false;
    bool seeThrough = false;
};

/// Loose triangles, as a file has them: they may be open, overlap, or be wound either way.
struct TriangleMesh {
    std::vector<Triangle> triangles;
    /// Each of these three is empty, or has an entry for every triangle. No entry stands for material 0.
    std::vector<std::uint32_t> materialIndices;
    std::vector<std::array<glm::vec2, 3>> textureCoordinates;
    std::vector<std::array<Argb, 3>> cornerColors;
    std::vector<MeshMaterial> materials{1};
    std::vector<MeshTexture> textures;

    const MeshMaterial& materialOf(std::size_t triangle) const {
        return materials[materialIndices.empty() ? 0 : materialIndices[triangle]];
    }
    bool isSeeThrough(std::size_t triangle) const { return materialOf(triangle).seeThrough; }
    bool hasColors() const;
    /// The colour at the point of a triangle whose corners have these weights, if the file gives one.
    std::optional<Color> colorAt(std::size_t triangle, const glm::dvec3& weights) const;
};

} // namespace hw
