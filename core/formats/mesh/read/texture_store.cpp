#include "core/formats/mesh/read/texture_store.h"

#include "core/formats/mesh/read/mesh_file.h"

#include <QImage>
#include <QImageReader>

#include <stb/stb_image.h>

namespace hw {
namespace {

MeshTexture textureOf(QImage image, bool asMask) {
    // Far finer than any ship's blocks.
    constexpr int maxSide = 4096;
    if (std::max(image.width(), image.height()) > maxSide)
        image = image.scaled(std::min(image.width(), maxSide), std::min(image.height(), maxSide));
    image.convertTo(QImage::Format_ARGB32);
    if (image.isNull())
        throw std::bad_alloc();
    const auto* pixels = reinterpret_cast<const Argb*>(image.constBits());
    MeshTexture texture{image.width(), image.height(), {pixels, pixels + image.width() * image.height()}};
    if (asMask && std::all_of(texture.pixels.begin(), texture.pixels.end(),
                              [](Argb pixel) { return qAlpha(pixel) == 255; }))
        for (Argb& pixel : texture.pixels)
            pixel = qRgba(0, 0, 0, qGray(pixel));
    return texture;
}

QImage decodedImage(const QByteArray& bytes, const QString& name) {
    // Qt 6.8 refuses a WebP of under 40 bytes, which is what a single colour takes.
    if (!name.endsWith(".tga", Qt::CaseInsensitive))
        return QImage::fromData(bytes.leftJustified(64, '\0'));
    // Qt refuses most TGA files: those that are compressed, grey or indexed, or that have no footer.
    int width = 0;
    int height = 0;
    stbi_uc* const pixels =
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()),
                              static_cast<int>(bytes.size()), &width, &height, nullptr, 4);
    return pixels ? QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels)
                  : QImage();
}

} // namespace

TextureStore::TextureStore(SceneBuilder& scene, const QDir& folder) : scene_(scene), folder_(folder) {
    // The process's memory cap stands in for Qt's, which refuses a texture of 8192 pixels a side.
    QImageReader::setAllocationLimit(0);
}

int TextureStore::fromFile(const QString& reference, bool asMask) {
    if (const auto known = places_.find({reference, asMask}); known != places_.end())
        return known->second;
    QFile file(findCompanion(folder_, reference));
    if (file.fileName().isEmpty()) {
        scene_.warn(MeshNote::Kind::MissingTexture, reference);
        return places_[{reference, asMask}] = -1;
    }
    return fromBytes(
        reference, [&] { return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray(); }, asMask);
}

int TextureStore::fromBytes(const QString& name, const std::function<QByteArray()>& bytes, bool asMask) {
    return fromImage(
        name, [&] { return decodedImage(bytes(), name); }, asMask);
}

int TextureStore::fromImage(const QString& name, const std::function<QImage()>& load, bool asMask) {
    const auto [entry, isNew] = places_.try_emplace({name, asMask}, -1);
    if (!isNew)
        return entry->second;
    if (QImage image = load(); image.isNull()) {
        scene_.warn(MeshNote::Kind::BadTexture, name);
    } else {
        std::vector<MeshTexture>& textures = scene_.content().mesh.textures;
        entry->second = static_cast<int>(textures.size());
        textures.push_back(textureOf(std::move(image), asMask));
    }
    return entry->second;
}

} // namespace hw
