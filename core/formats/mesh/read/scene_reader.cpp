#include "core/formats/mesh/read/scene_reader.h"

#include "core/formats/mesh/read/companion_files.h"
#include "core/formats/mesh/read/content_check.h"
#include "core/formats/mesh/read/scene_materials.h"
#include "core/formats/mesh/read/three_mf_colors.h"
#include "core/formats/mesh/read/three_mf_parts.h"
#include "core/mesh/color/srgb.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <cmath>

namespace hw {
namespace {

/// Gathers the triangles of all nodes, each in its place.
class SceneFlattener {
public:
    SceneFlattener(const aiScene& scene, const QString& path, ImportedScene& content)
        : scene_(scene), mesh_(content.mesh), materials_(scene, path, content.mesh, content.warnings) {}

    void run() {
        std::vector<std::pair<const aiNode*, aiMatrix4x4>> nodes{{scene_.mRootNode, aiMatrix4x4()}};
        std::vector<std::pair<const aiMesh*, aiMatrix4x4>> parts;
        std::size_t faceCount = 0;
        while (!nodes.empty()) {
            const aiNode& node = *nodes.back().first;
            const aiMatrix4x4 transform = nodes.back().second * node.mTransformation;
            nodes.pop_back();
            for (unsigned i = 0; i < node.mNumChildren; ++i)
                nodes.emplace_back(node.mChildren[i], transform);
            for (unsigned i = 0; i < node.mNumMeshes; ++i) {
                parts.emplace_back(scene_.mMeshes[node.mMeshes[i]], transform);
                faceCount += parts.back().first->mNumFaces;
            }
        }
        mesh_.triangles.reserve(faceCount);
        for (const auto& [part, transform] : parts)
            addPart(*part, transform);
    }

private:
    Argb colorOf(const aiColor4D& color) const {
        const glm::vec3 channels(color.r, color.g, color.b);
        return materials_.isLinear() ? colorOfLinear(channels) : colorOfChannels(channels);
    }

    void addPart(const aiMesh& part, const aiMatrix4x4& transform) {
        const SceneMaterials::Use use = materials_.useOf(part);
        // A mirrored node turns its triangles inside out.
        const std::array order = transform.Determinant() < 0 ? std::array{0, 2, 1} : std::array{0, 1, 2};
        for (unsigned i = 0; i < part.mNumFaces; ++i) {
            const aiFace& face = part.mFaces[i];
            if (face.mNumIndices != 3)
                continue;
            const std::array vertices{face.mIndices[order[0]], face.mIndices[order[1]],
                                      face.mIndices[order[2]]};
            if (std::max({vertices[0], vertices[1], vertices[2]}) >= part.mNumVertices)
                throw MeshNote(MeshNote::Kind::MissingVertex);
            Triangle& triangle = mesh_.triangles.emplace_back();
            for (int corner = 0; corner < 3; ++corner) {
                const aiVector3D point = transform * part.mVertices[vertices[corner]];
                if (!std::isfinite(point.x) || !std::isfinite(point.y) || !std::isfinite(point.z))
                    throw MeshNote(MeshNote::Kind::NotFinite);
                triangle[corner] = {point.x, point.y, point.z};
            }
            addAttributes(part, use, vertices);
        }
    }

    /// A list stays empty until a triangle needs it.
    void addAttributes(const aiMesh& part, const SceneMaterials::Use& use,
                       const std::array<unsigned, 3>& vertices) {
        const std::size_t count = mesh_.triangles.size();
        if (use.uvChannel >= 0 || !mesh_.textureCoordinates.empty())
            mesh_.textureCoordinates.resize(count);
        if (part.mColors[0] || !mesh_.cornerColors.empty())
            mesh_.cornerColors.resize(count, {0xFFFFFF, 0xFFFFFF, 0xFFFFFF});
        for (int corner = 0; corner < 3; ++corner) {
            if (use.uvChannel >= 0) {
                const aiVector3D& point = part.mTextureCoords[use.uvChannel][vertices[corner]];
                mesh_.textureCoordinates.back()[corner] = {point.x, point.y};
            }
            if (part.mColors[0])
                mesh_.cornerColors.back()[corner] = colorOf(part.mColors[0][vertices[corner]]);
        }
        const float alpha = part.mColors[0] ? part.mColors[0][vertices[0]].a : 1;
        const std::uint32_t material =
            alpha > 0 && alpha < 0.99F ? materials_.clearTwinOf(use.material) : use.material;
        if (material != 0 || !mesh_.materialIndices.empty()) {
            mesh_.materialIndices.resize(count);
            mesh_.materialIndices.back() = material;
        }
    }

    const aiScene& scene_;
    TriangleMesh& mesh_;
    SceneMaterials materials_;
};

bool declaresZUp(const QByteArray& collada) {
    const qsizetype tag = collada.indexOf("<up_axis");
    const qsizetype text = collada.indexOf('>', tag) + 1;
    return tag >= 0 && collada.mid(text, collada.indexOf('<', text) - text).trimmed() == "Z_UP";
}

UpAxis upAxisOf(const aiScene& scene, const QString& extension, const QByteArray& bytes) {
    int declared = 1;
    if (extension == "fbx" && scene.mMetaData)
        scene.mMetaData->Get("UpAxis", declared);
    const bool zUp = declared == 2 || QStringList{"stl", "ply", "3mf", "3ds"}.contains(extension) ||
                     (extension == "dae" && declaresZUp(bytes));
    return zUp ? UpAxis::Z : UpAxis::Y;
}

[[noreturn]] void throwAssimpFailure(const QString& words, const QStringList& missing,
                                     const QString& extension) {
    if (words.contains("bad_alloc") || words.contains("bad_array_new_length"))
        throw MeshNote(MeshNote::Kind::OutOfMemory);
    if (!missing.isEmpty() && extension != "obj")
        throw MeshNote(MeshNote::Kind::MissingPart, missing.front());
    throw MeshNote(MeshNote::Kind::Unreadable, words.simplified().left(300));
}

const aiScene* importBytes(Assimp::Importer& importer, const QFileInfo& file, const QByteArray& bytes,
                           QStringList& missing) {
    const QString name = file.completeBaseName() + "." + file.suffix().toLower();
    importer.SetIOHandler(new CompanionFiles(name, bytes, file.dir(), missing));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    return importer.ReadFile(name.toStdString(), aiProcess_Triangulate | aiProcess_TransformUVCoords);
}

void requireExtent(const std::vector<Triangle>& triangles) {
    if (triangles.empty())
        throw MeshNote(MeshNote::Kind::NoTriangles);
    const glm::vec3 first = triangles[0][0];
    if (std::all_of(triangles.begin(), triangles.end(), [&](const Triangle& triangle) {
            return triangle == Triangle{first, first, first};
        }))
        throw MeshNote(MeshNote::Kind::NoExtent);
}

} // namespace

void readScene(const QString& path, const std::function<void(const ImportedScene&)>& deliver) {
    const QFileInfo info(path);
    const QString extension = info.suffix().toLower();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw MeshNote(MeshNote::Kind::Unreadable, file.errorString());
    QByteArray bytes = checkedContent(file.readAll(), extension);
    if (extension == "3mf")
        bytes = withOne3mfModel(bytes);

    QStringList missing;
    Assimp::Importer importer;
    const aiScene* scene = importBytes(importer, info, bytes, missing);
    // `checkedContent` has ended the last line. Where the file itself had not, that line may be half of one.
    const bool dropsLastLine = !scene && extension == "obj" && !bytes.endsWith("\n\n");
    if (dropsLastLine) {
        bytes.truncate(bytes.lastIndexOf('\n', -2) + 1);
        scene = importBytes(importer, info, bytes, missing);
    }
    if (!scene || !scene->mRootNode)
        throwAssimpFailure(importer.GetErrorString(), missing, extension);

    ImportedScene content;
    content.up = upAxisOf(*scene, extension, bytes);
    // Assimp stands 3DS files upright itself. That is undone, so that `up` means the same for every format.
    if (extension == "3ds")
        scene->mRootNode->mTransformation =
            aiMatrix4x4(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1) * scene->mRootNode->mTransformation;
    if (extension == "3mf")
        restore3mfColors(*scene, bytes);
    if (!missing.isEmpty() && extension == "obj")
        content.warnings.emplace_back(MeshNote::Kind::MissingMaterials, missing.front());
    if (dropsLastLine)
        content.warnings.emplace_back(MeshNote::Kind::LastLineDropped);
    SceneFlattener(*scene, path, content).run();
    requireExtent(content.mesh.triangles);
    deliver(content);
}

} // namespace hw
