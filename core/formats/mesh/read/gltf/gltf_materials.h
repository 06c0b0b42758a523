#pragma once

#include "core/formats/mesh/read/gltf/gltf_document.h"
#include "core/formats/mesh/read/texture_mapping.h"

namespace hw {

/// Turns glTF's materials and textures into ours, as they are needed.
class GltfMaterials {
public:
    struct Use : MappedMaterial {
        bool isInvisible = false;
        /// The alpha of vertex colours counts.
        bool hasAlpha = false;
    };

    GltfMaterials(GltfDocument& document, const QDir& folder, SceneBuilder& scene)
        : document_(document), scene_(scene), textures_(scene, folder) {}

    const Use& of(const tinygltf::Primitive& primitive);

private:
    Use add(const tinygltf::Primitive& primitive);
    int textureOf(const tinygltf::Texture& texture);
    /// Returns the layer's number, or -1 where there is no texture that can be used.
    int addLayer(const tinygltf::Primitive& primitive, const tinygltf::TextureInfo& info,
                 MaterialLayer::Blend blend, MeshMaterial& material, Use& use);

    GltfDocument& document_;
    SceneBuilder& scene_;
    TextureStore textures_;
    /// By the material, and the names of the primitive's attributes.
    std::map<std::pair<int, std::string>, Use> known_;
};

} // namespace hw
