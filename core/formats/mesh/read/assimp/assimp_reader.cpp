#include "core/formats/mesh/read/assimp/assimp_reader.h"

#include "core/formats/mesh/read/assimp/assimp_materials.h"
#include "core/formats/mesh/read/assimp/assimp_scene.h"
#include "core/formats/mesh/read/color_scale.h"
#include "core/formats/mesh/read/skin_pose.h"
#include "core/mesh/color/srgb.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace hw {
namespace {

glm::dmat4 matrixOf(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(&rows.a1));
}

/// Gathers the faces of all nodes, each in its place.
class SceneFlattener {
public:
    SceneFlattener(const aiScene& source, const MeshFile& file, SceneBuilder& scene)
        : source_(source), scene_(scene), materials_(source, file, scene) {}

    void run(const aiMatrix4x4& upright) {
        std::size_t faceCount = 0;
        std::vector<PlacedNode> nodes;
        for (std::vector<PlacedNode> waiting{{source_.mRootNode, upright, -1}}; !waiting.empty();) {
            PlacedNode& placed = nodes.emplace_back(waiting.back());
            waiting.pop_back();
            const aiNode& node = *placed.node;
            placed.transform *= node.mTransformation;
            joints_.try_emplace(node.mName.C_Str(), placed.transform);
            for (unsigned i = node.mNumChildren; i-- > 0;)
                waiting.push_back({node.mChildren[i], placed.transform, static_cast<int>(nodes.size()) - 1});
            for (unsigned i = 0; i < node.mNumMeshes; ++i)
                faceCount += source_.mMeshes[node.mMeshes[i]]->mNumFaces;
        }
        scene_.reserve(faceCount);
        for (const auto& [node, transform, parent] : nodes) {
            scene_.beginObject(ownNameOf(*node), parent,
                               node->mNumMeshes > 0 ? source_.mMeshes[node->mMeshes[0]]->mName.C_Str() : "");
            for (unsigned i = 0; i < node->mNumMeshes; ++i)
                addPart(*source_.mMeshes[node->mMeshes[i]], transform);
        }
    }

private:
    struct PlacedNode {
        const aiNode* node;
        aiMatrix4x4 transform;
        int parent;
    };

    /// Empty for the nodes that Assimp adds.
    static QString ownNameOf(const aiNode& node) {
        const QString name = node.mName.C_Str();
        const bool isMadeUp = name.contains("$AssimpFbx$") || name.startsWith("$Collada") ||
                              name.startsWith("$$$") || (name.startsWith('<') && name.endsWith('>')) ||
                              (name == "RootNode" && !node.mParent);
        return isMadeUp ? QString() : name;
    }

    /// As the joints stand in the file, with no animation playing.
    std::vector<glm::vec3> posedVerticesOf(const aiMesh& part, const aiMatrix4x4& transform) const {
        std::vector<glm::vec3> vertices(part.mNumVertices);
        for (unsigned i = 0; i < part.mNumVertices; ++i)
            vertices[i] = glm::make_vec3(&part.mVertices[i].x);
        SkinPose pose(std::move(vertices));
        for (const aiBone* bone : std::span(part.mBones, part.mNumBones)) {
            const auto joint = joints_.find(bone->mName.C_Str());
            if (joint == joints_.end())
                continue;
            const glm::dmat4 pull = matrixOf(joint->second * bone->mOffsetMatrix);
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                if (weight.mVertexId < part.mNumVertices)
                    pose.addPull(weight.mVertexId, pull, weight.mWeight);
        }
        return pose.finish(matrixOf(transform));
    }

    std::vector<Argb> vertexColorsOf(const aiMesh& part) const {
        const std::span given(part.mColors[0], part.mColors[0] ? part.mNumVertices : 0);
        float highest = 0;
        for (const aiColor4D& color : given)
            highest = std::max({highest, color.r, color.g, color.b});
        std::vector<Argb> colors;
        colors.reserve(given.size());
        for (const aiColor4D& color : given) {
            glm::vec3 channels = glm::vec3(color.r, color.g, color.b) / fullScaleFor(highest);
            if (materials_.isLinear())
                channels = channelsOf(colorOfLinear(channels));
            colors.push_back(argbOf({channels, color.a / fullScaleFor(color.a)}));
        }
        return colors;
    }

    void addPart(const aiMesh& part, const aiMatrix4x4& transform) {
        const MappedMaterial& material = materials_.of(part);
        const std::vector<Argb> colors = vertexColorsOf(part);
        const std::vector<glm::vec3> posed =
            part.HasBones() ? posedVerticesOf(part, transform) : std::vector<glm::vec3>();
        // A mirrored node turns its faces inside out.
        const bool isMirrored = transform.Determinant() < 0;
        std::vector<FaceCorner> corners;
        for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
            corners.resize(face.mNumIndices);
            for (unsigned i = 0; i < face.mNumIndices; ++i) {
                const unsigned vertex = face.mIndices[isMirrored && i > 0 ? face.mNumIndices - i : i];
                if (vertex >= part.mNumVertices)
                    throw MeshNote(MeshNote::Kind::MissingVertex);
                const aiVector3D point = transform * part.mVertices[vertex];
                corners[i].position = posed.empty() ? glm::vec3(point.x, point.y, point.z) : posed[vertex];
                if (!colors.empty())
                    corners[i].color = colors[vertex];
                for (int layer = 0; const TextureMapping& mapping : material.mappings)
                    corners[i].textureCoordinates[layer++] =
                        mapping(glm::make_vec2(&part.mTextureCoords[mapping.set][vertex].x));
            }
            scene_.addFace(corners, material.place);
        }
    }

    const aiScene& source_;
    SceneBuilder& scene_;
    AssimpMaterials materials_;
    std::map<std::string, aiMatrix4x4> joints_;
};

/// XML allows white space around an element's text, and Assimp stumbles over it in colours and names.
void trimElementTexts(QByteArray& xml) {
    const auto isText = [](char letter) { return static_cast<unsigned char>(letter) > ' '; };
    char* const start = xml.data();
    char* kept = start;
    for (std::string_view rest(start, xml.size()); !rest.empty();) {
        std::string_view run = rest.substr(0, rest.find(rest.front() == '<' ? '>' : '<'));
        if (rest.front() == '<' && run.size() < rest.size())
            run = rest.substr(0, run.size() + 1);
        rest.remove_prefix(run.size());
        while (!run.empty() && !isText(run.front()))
            run.remove_prefix(1);
        while (!run.empty() && !isText(run.back()))
            run.remove_suffix(1);
        kept = std::copy(run.begin(), run.end(), kept);
    }
    xml.truncate(kept - start);
}

/// "X_UP", "Y_UP", "Z_UP" or nothing.
QByteArray upAxisOfCollada(const QByteArray& trimmed) {
    const qsizetype tag = trimmed.indexOf("<up_axis");
    return tag < 0 ? QByteArray() : trimmed.mid(trimmed.indexOf('>', tag) + 1, 4);
}

void takeAxesOfFbx(const aiMetadata& settings, MeshContent& content) {
    int up = 1;
    int front = 2;
    int frontSign = 1;
    settings.Get("UpAxis", up);
    settings.Get("FrontAxis", front);
    settings.Get("FrontAxisSign", frontSign);
    content.up = up == 2 ? UpAxis::Z : UpAxis::Y;
    const Direction inFile = directionAlong(std::clamp(front, 0, 2), frontSign > 0);
    if (const Direction nose = up == 2 ? toZUp.inverse()(inFile) : inFile; axisOf(nose) != 1)
        content.nose = nose;
}

} // namespace

void readWithAssimp(MeshFile& file, SceneBuilder& scene) {
    if (file.extension == "dae")
        trimElementTexts(file.bytes);
    const QByteArray colladaUp = file.extension == "dae" ? upAxisOfCollada(file.bytes) : QByteArray();
    const aiScene& source = importWithAssimp(file);

    if (file.extension == "stl" || file.extension == "3ds" || colladaUp == "Z_UP")
        scene.content().up = UpAxis::Z;
    if (file.extension == "fbx" && source.mMetaData)
        takeAxesOfFbx(*source.mMetaData, scene.content());
    aiMatrix4x4 upright;
    // Assimp stands 3DS files upright itself. That is undone, so that `up` means the same for every format.
    if (file.extension == "3ds")
        upright = {1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1};
    if (colladaUp == "X_UP")
        upright = {0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    SceneFlattener(source, file, scene).run(upright);
}

} // namespace hw
