#pragma once

#include "core/formats/mesh/read/scene_builder.h"

#include <glm/mat4x4.hpp>

namespace hw::threemf {

/// A resource that triangles take their colours from. It has the lists of its kind.
struct PropertyGroup {
    enum class Kind { BaseMaterials, Colors, Coordinates, Composites, Multi };

    Kind kind = Kind::Colors;
    std::vector<Argb> colors;
    std::vector<glm::vec2> coordinates;
    /// The id of the coordinates' texture, or of the composites' base materials.
    int source = -1;
    /// The base materials that composites mix, or the ids of the groups that are layered.
    std::vector<int> members;
    /// For each composite the members' shares, or for each entry of layers the place in each group.
    std::vector<std::vector<double>> rows;
    /// For each layer above the first.
    std::vector<MaterialLayer::Blend> blends;
};

struct Texture {
    QString path;
    std::array<MaterialLayer::Wrap, 2> wrap{};
};

struct Face {
    std::array<int, 3> vertices{};
    /// The id of a property group, or -1, and each corner's place in it.
    int group = -1;
    std::array<int, 3> properties{};
};

/// A component of an object, or an item of the build.
struct Reference {
    int object = -1;
    /// Empty for an object of the same model.
    QString path;
    glm::dmat4 transform{1};
};

struct Object {
    QString name;
    /// False for what only steers a slicer.
    bool isPrinted = true;
    std::vector<glm::vec3> vertices;
    std::vector<Face> faces;
    std::vector<Reference> components;
};

/// One model file of a package. Its resources are listed by their ids.
struct Model {
    /// Throws MeshNote.
    Model(const QString& path, const QByteArray& xml, SceneBuilder& scene);

    std::map<int, PropertyGroup> groups;
    std::map<int, Texture> textures;
    std::map<int, Object> objects;
    std::vector<Reference> build;
};

/// Throws where there is none.
template <class Resource>
const Resource& resourceOf(const std::map<int, Resource>& resources, int id, const char* what) {
    const auto found = resources.find(id);
    if (found == resources.end())
        throw MeshNote(MeshNote::Kind::Invalid, QString("%1 %2").arg(what).arg(id));
    return found->second;
}

} // namespace hw::threemf
