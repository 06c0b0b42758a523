#include "core/formats/mesh/read/obj/obj_reader.h"

#include "core/formats/mesh/read/assimp/assimp_scene.h"
#include "core/formats/mesh/read/color_scale.h"
#include "core/formats/mesh/read/obj/mtl_library.h"
#include "core/formats/mesh/read/obj/plain_obj.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace hw {
namespace {

float colorScaleOf(const aiScene& source) {
    float highest = 0;
    for (const aiMesh* part : std::span(source.mMeshes, source.mNumMeshes))
        for (const aiColor4D& color : std::span(part->mColors[0], part->mColors[0] ? part->mNumVertices : 0))
            highest = std::max({highest, color.r, color.g, color.b});
    return fullScaleFor(highest);
}

void addObjFaces(const aiMesh& part, const QString& materialName, float colorScale, MtlLibrary& library,
                 SceneBuilder& scene) {
    // For faces without vertex colours, and with them.
    std::array<std::optional<const MappedMaterial*>, 2> materials;
    std::vector<FaceCorner> corners;
    for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
        const std::span vertices(face.mIndices, face.mNumIndices);
        if (std::any_of(vertices.begin(), vertices.end(),
                        [&](unsigned vertex) { return vertex >= part.mNumVertices; }))
            throw MeshNote(MeshNote::Kind::MissingVertex);
        const auto hasColor = [&](unsigned vertex) { return part.mColors[0][vertex].r != PlainObj::noColor; };
        const auto colored =
            part.mColors[0] ? std::find_if(vertices.begin(), vertices.end(), hasColor) : vertices.end();
        const bool isColored = colored != vertices.end();
        std::optional<const MappedMaterial*>& material = materials[isColored ? 1 : 0];
        if (!material)
            material = library.use(materialName, isColored, part.HasTextureCoords(0));
        if (!*material)
            continue;
        corners.resize(vertices.size());
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            corners[i].position = glm::make_vec3(&part.mVertices[vertices[i]].x);
            corners[i].color = opaqueWhite;
            if (isColored)
                corners[i].color = argbOf(
                    {glm::make_vec3(&part.mColors[0][hasColor(vertices[i]) ? vertices[i] : *colored].r) /
                         colorScale,
                     1});
            for (int layer = 0; const TextureMapping& mapping : (*material)->mappings)
                corners[i].textureCoordinates[layer++] =
                    mapping(glm::make_vec2(&part.mTextureCoords[0][vertices[i]].x));
        }
        scene.addFace(corners, (*material)->place);
    }
}

void readObjText(const MeshFile& file, std::string_view text, SceneBuilder& scene) {
    const PlainObj plain(text, scene);
    if (plain.faceCount == 0)
        return;
    scene.reserve(plain.faceCount);
    const aiScene& source =
        importWithAssimp({file.name, file.extension, file.folder,
                          QByteArray::fromRawData(plain.text.data(), std::ssize(plain.text))});
    MtlLibrary library(file, plain.libraries, scene);
    const float colorScale = colorScaleOf(source);

    // A group may be taken up again later in the file.
    std::map<int, std::vector<const aiMesh*>> partsOfGroups;
    for (const aiNode* node : std::span(source.mRootNode->mChildren, source.mRootNode->mNumChildren))
        for (const unsigned part : std::span(node->mMeshes, node->mNumMeshes))
            partsOfGroups[QByteArray(node->mName.C_Str()).toInt()].push_back(source.mMeshes[part]);
    std::map<QString, int> objects;
    for (const auto& [place, parts] : partsOfGroups) {
        const PlainObj::Group& group = itemOf(plain.groups, place, "g");
        if (!objects.contains(group.object))
            objects[group.object] = scene.beginObject(group.object);
        // An object's own faces come before those of its groups.
        if (!group.name.isEmpty())
            scene.beginObject(group.name, objects[group.object]);
        for (const aiMesh* part : parts) {
            const int material =
                QByteArray(source.mMaterials[part->mMaterialIndex]->GetName().C_Str()).toInt();
            addObjFaces(*part, plain.materials.value(material), colorScale, library, scene);
        }
    }
}

} // namespace

void readObj(MeshFile& file, SceneBuilder& scene) {
    const std::string_view text(file.bytes.constData(), file.bytes.size());
    try {
        readObjText(file, text, scene);
    } catch (const MeshNote&) {
        // A last line with no end may be half of one.
        const std::size_t lastEnd = text.find_last_of("\r\n");
        if (lastEnd >= text.size() - 1 || !scene.content().objects.empty())
            throw;
        readObjText(file, text.substr(0, lastEnd), scene);
        scene.warn(MeshNote::Kind::LastLineDropped);
    }
}

} // namespace hw
