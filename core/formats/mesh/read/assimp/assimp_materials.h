#pragma once

#include "core/formats/mesh/read/mesh_file.h"
#include "core/formats/mesh/read/texture_mapping.h"
#include "core/formats/mesh/read/texture_store.h"

#include <assimp/material.h>

struct aiMesh;
struct aiScene;

namespace hw {

/// Turns the materials and textures of an Assimp scene into ours, as they are needed.
class AssimpMaterials {
public:
    AssimpMaterials(const aiScene& source, const MeshFile& file, SceneBuilder& scene);

    const MappedMaterial& of(const aiMesh& part);
    /// Whether the file's numbers are linear, as in glTF 1. Textures are always sRGB.
    bool isLinear() const { return extension_.startsWith("gl"); }

private:
    /// Nothing where Assimp has made the colour up.
    std::optional<glm::vec3> statedColorOf(const aiMaterial& material) const;
    glm::vec3 linearColorOf(const aiColor3D& color) const;
    float opacityOf(const aiMaterial& material);
    int textureNamed(const QString& reference, bool asMask);
    TextureMapping mappingOf(const aiMaterial& material, aiTextureType type, unsigned set) const;
    /// Returns whether the material has such a texture, and it can be used.
    bool addLayer(const aiMesh& part, aiTextureType type, MaterialLayer::Blend blend, MeshMaterial& material,
                  MappedMaterial& mapped);

    const aiScene& source_;
    QString extension_;
    SceneBuilder& scene_;
    TextureStore textures_;
    std::map<const aiMesh*, MappedMaterial> known_;
};

} // namespace hw
