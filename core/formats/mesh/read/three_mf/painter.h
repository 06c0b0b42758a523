#pragma once

#include "core/formats/mesh/read/texture_store.h"
#include "core/formats/mesh/read/three_mf/model.h"
#include "core/formats/mesh/read/three_mf/package.h"

namespace hw::threemf {

/// Turns the properties of a model's triangles into our materials and corners.
class Painter {
public:
    Painter(const Package& package, SceneBuilder& scene)
        : package_(package), scene_(scene), textures_(scene, {}) {}

    /// Sets the corners' colours and texture coordinates, and returns the material.
    std::uint32_t paint(const Model& model, const Face& face, std::array<FaceCorner, 3>& corners);

private:
    /// One property group of a triangle, or one of the several that a group of layers names.
    struct Coat {
        const PropertyGroup* group;
        /// Its place among the layered groups.
        std::size_t member;
        /// The material's layer that it fills, or -1.
        int layer;
    };
    struct Recipe {
        std::uint32_t material = 0;
        std::vector<Coat> coats;
    };

    Recipe recipeFor(const Model& model, const PropertyGroup& group, std::int64_t basePlace);
    std::uint32_t paintFromGroup(const Model& model, const Face& face, std::array<FaceCorner, 3>& corners);
    int textureOf(const Texture& texture);

    const Package& package_;
    SceneBuilder& scene_;
    TextureStore textures_;
    std::optional<std::uint32_t> plain_;
    /// By the group, and the place of the base material beneath its layers.
    std::map<std::pair<const PropertyGroup*, std::int64_t>, Recipe> recipes_;
};

} // namespace hw::threemf
