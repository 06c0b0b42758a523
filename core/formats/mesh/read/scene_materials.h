#pragma once

#include "core/formats/mesh/read/mesh_note.h"
#include "core/mesh/voxelize/triangle_mesh.h"

#include <QDir>

#include <map>

struct aiMaterial;
struct aiMesh;
struct aiScene;

namespace hw {

/// Turns the materials and textures of an Assimp scene into those of a TriangleMesh, as they are needed.
class SceneMaterials {
public:
    struct Use {
        std::uint32_t material = 0;
        /// The set of texture coordinates, or -1.
        int uvChannel = -1;
    };

    SceneMaterials(const aiScene& scene, const QString& path, TriangleMesh& mesh,
                   std::vector<MeshNote>& notes);

    Use useOf(const aiMesh& part);
    /// A twin of a material that is see-through.
    std::uint32_t clearTwinOf(std::uint32_t material);
    /// Whether the file's numbers are linear. Textures are always sRGB.
    bool isLinear() const { return extension_.startsWith("gl"); }

private:
    /// Nothing where Assimp has made the colour up.
    std::optional<glm::vec3> statedColorOf(const aiMaterial& material) const;
    int textureNamed(const QString& reference);
    std::uint32_t add(const MeshMaterial& material);

    const aiScene& scene_;
    QDir folder_;
    QString extension_;
    TriangleMesh& mesh_;
    std::vector<MeshNote>& notes_;
    std::map<QString, int> textures_;
    std::map<std::uint32_t, std::uint32_t> twins_;
};

} // namespace hw
