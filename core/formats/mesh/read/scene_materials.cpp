#include "core/formats/mesh/read/scene_materials.h"

#include "core/formats/mesh/read/companion_files.h"
#include "core/mesh/color/srgb.h"

#include <QImage>
#include <QImageReader>

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

namespace hw {
namespace {

QImage imageOf(const aiTexture& texture) {
    const auto* bytes = reinterpret_cast<const uchar*>(texture.pcData);
    const auto width = static_cast<int>(texture.mWidth);
    if (texture.mHeight == 0)
        return QImage::fromData(bytes, width);
    return {bytes, width, static_cast<int>(texture.mHeight), QImage::Format_ARGB32};
}

MeshTexture textureOf(QImage image) {
    // Far finer than any ship's blocks.
    constexpr int maxSide = 4096;
    if (std::max(image.width(), image.height()) > maxSide)
        image = image.scaled(std::min(image.width(), maxSide), std::min(image.height(), maxSide));
    image.convertTo(QImage::Format_ARGB32);
    if (image.isNull())
        throw std::bad_alloc();
    const auto* pixels = reinterpret_cast<const Argb*>(image.constBits());
    return {image.width(), image.height(), {pixels, pixels + image.width() * image.height()}};
}

MeshMaterial::Wrap wrapOf(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Wrap)
        return MeshMaterial::Wrap::Repeat;
    return mode == aiTextureMapMode_Mirror ? MeshMaterial::Wrap::Mirror : MeshMaterial::Wrap::Clamp;
}

} // namespace

SceneMaterials::SceneMaterials(const aiScene& scene, const QString& path, TriangleMesh& mesh,
                               std::vector<MeshNote>& notes)
    : scene_(scene), folder_(QFileInfo(path).dir()), extension_(QFileInfo(path).suffix().toLower()),
      mesh_(mesh), notes_(notes) {
    mesh_.materials.clear();
    // The process's memory cap stands in for Qt's, which refuses a texture of 8192 pixels a side.
    QImageReader::setAllocationLimit(0);
}

int SceneMaterials::textureNamed(const QString& reference) {
    const auto [entry, isNew] = textures_.emplace(reference, -1);
    if (!isNew)
        return entry->second;
    const aiTexture* embedded = scene_.GetEmbeddedTexture(reference.toUtf8().constData());
    const QString path = embedded ? QString() : findCompanion(folder_, reference);
    if (!embedded && path.isEmpty()) {
        notes_.emplace_back(MeshNote::Kind::MissingTexture, reference);
    } else if (QImage image = embedded ? imageOf(*embedded) : QImage(path); image.isNull()) {
        notes_.emplace_back(MeshNote::Kind::BadTexture, reference);
    } else {
        entry->second = static_cast<int>(mesh_.textures.size());
        mesh_.textures.push_back(textureOf(std::move(image)));
    }
    return entry->second;
}

std::optional<glm::vec3> SceneMaterials::statedColorOf(const aiMaterial& material) const {
    const QString name = material.GetName().C_Str();
    const bool materialsMissing = !notes_.empty() && notes_.front().kind == MeshNote::Kind::MissingMaterials;
    aiColor3D color;
    if (materialsMissing || QStringList{"stl", "ply", "off"}.contains(extension_) ||
        name == AI_DEFAULT_MATERIAL_NAME || material.Get(AI_MATKEY_COLOR_DIFFUSE, color) != AI_SUCCESS)
        return std::nullopt;
    return glm::vec3(color.r, color.g, color.b);
}

SceneMaterials::Use SceneMaterials::useOf(const aiMesh& part) {
    const aiMaterial& source = *scene_.mMaterials[part.mMaterialIndex];
    MeshMaterial material;
    Use use;

    aiString reference;
    unsigned channel = 0;
    std::array<aiTextureMapMode, 3> modes{};
    for (const aiTextureType type : {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}) {
        if (material.texture >= 0 || source.GetTexture(type, 0, &reference, nullptr, &channel, nullptr,
                                                       nullptr, modes.data()) != AI_SUCCESS)
            continue;
        channel = part.HasTextureCoords(channel) ? channel : 0;
        if (part.HasTextureCoords(channel))
            material.texture = textureNamed(reference.C_Str());
    }
    if (material.texture >= 0) {
        use.uvChannel = static_cast<int>(channel);
        material.wrap = {wrapOf(modes[0]), wrapOf(modes[1])};
    }

    // In glTF the factor multiplies the rest. Elsewhere it is a stand-in for a texture or vertex colours.
    material.hasColor = material.texture >= 0 || part.HasVertexColors(0);
    const std::optional<glm::vec3> color = statedColorOf(source);
    if (color && (isLinear() || !material.hasColor)) {
        material.tint = isLinear() ? *color : linearOf(colorOfChannels(*color));
        // Assimp adds a white material for the parts of a glTF file that have none.
        material.hasColor |= !isLinear() || part.mMaterialIndex + 1 < scene_.mNumMaterials;
    }

    float opacity = 1;
    aiString alphaMode;
    source.Get(AI_MATKEY_OPACITY, opacity);
    source.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode);
    material.seeThrough = opacity > 0 && opacity < 0.99F && alphaMode != aiString("OPAQUE");
    use.material = add(material);
    return use;
}

std::uint32_t SceneMaterials::clearTwinOf(std::uint32_t material) {
    if (!twins_.contains(material)) {
        MeshMaterial twin = mesh_.materials[material];
        twin.seeThrough = true;
        twins_[material] = add(twin);
    }
    return twins_[material];
}

std::uint32_t SceneMaterials::add(const MeshMaterial& material) {
    mesh_.materials.push_back(material);
    return static_cast<std::uint32_t>(mesh_.materials.size() - 1);
}

} // namespace hw
