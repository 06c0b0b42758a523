#include "core/formats/mesh/read/obj/obj_reader.h"

#include "core/formats/mesh/read/color_scale.h"
#include "core/formats/mesh/read/obj/mtl_library.h"
#include "core/formats/mesh/read/obj/obj_statements.h"

namespace hw {
namespace {

class ObjFaceBuilder {
public:
    ObjFaceBuilder(const MeshFile& file, const ObjStatements& obj, SceneBuilder& scene)
        : obj_(obj), scene_(scene), library_(file, obj.libraries, scene), materials_(obj.materials.size()) {
        float highest = 0;
        for (const std::optional<glm::vec3>& color : obj.colors)
            if (color)
                highest = std::max({highest, color->r, color->g, color->b});
        colorScale_ = fullScaleFor(highest);
    }

    void add(const ObjStatements::Face& face) {
        const auto given = std::span(obj_.corners).subspan(face.firstCorner, face.cornerCount);
        // Where only some corners have a colour, it stands in for the others'.
        std::optional<glm::vec3> someColor;
        bool isMapped = true;
        for (const auto& [vertex, coordinate] : given) {
            if (vertex < 0 || vertex >= std::ssize(obj_.vertices))
                throw MeshNote(MeshNote::Kind::MissingVertex);
            someColor = someColor ? someColor : colorOf(vertex);
            isMapped &= coordinate >= 0 && coordinate < std::ssize(obj_.coordinates);
        }
        std::optional<const MappedMaterial*>& material =
            materials_[face.material][(someColor ? 2 : 0) + (isMapped ? 1 : 0)];
        if (!material)
            material = library_.use(obj_.materials[face.material], someColor.has_value(), isMapped);
        if (!*material)
            return;
        corners_.resize(given.size());
        for (std::size_t i = 0; const auto& [vertex, coordinate] : given) {
            FaceCorner& corner = corners_[i++];
            corner.position = obj_.vertices[vertex];
            corner.color =
                someColor ? argbOf({colorOf(vertex).value_or(*someColor) / colorScale_, 1}) : opaqueWhite;
            for (int layer = 0; const TextureMapping& mapping : (*material)->mappings)
                corner.textureCoordinates[layer++] = mapping(obj_.coordinates[coordinate]);
        }
        scene_.addFace(corners_, (*material)->place);
    }

private:
    std::optional<glm::vec3> colorOf(int vertex) const {
        return vertex < std::ssize(obj_.colors) ? obj_.colors[vertex] : std::nullopt;
    }

    const ObjStatements& obj_;
    SceneBuilder& scene_;
    MtlLibrary library_;
    /// For faces with and without vertex colours and texture coordinates. Null for an invisible one.
    std::vector<std::array<std::optional<const MappedMaterial*>, 4>> materials_;
    float colorScale_ = 1;
    std::vector<FaceCorner> corners_;
};

} // namespace

void readObj(MeshFile& file, SceneBuilder& scene) {
    const ObjStatements obj({file.bytes.begin(), file.bytes.end()}, scene);
    std::size_t triangles = 0;
    for (const ObjStatements::Group& group : obj.groups)
        for (const ObjStatements::Face& face : group.faces)
            triangles += std::max(face.cornerCount, 2U) - 2;
    scene.reserve(triangles);

    ObjFaceBuilder builder(file, obj, scene);
    std::map<QString, int> objects;
    for (const ObjStatements::Group& group : obj.groups) {
        if (group.faces.empty())
            continue;
        if (!objects.contains(group.object))
            objects[group.object] = scene.beginObject(group.object);
        if (!group.name.isEmpty())
            scene.beginObject(group.name, objects[group.object]);
        for (const ObjStatements::Face& face : group.faces)
            builder.add(face);
    }
}

} // namespace hw
