#include "core/formats/mesh/read/scene_builder.h"

#include "core/mesh/color/srgb.h"

#include <cmath>

namespace hw {
namespace {

/// A list stays empty until a triangle needs it.
template <class Entry>
void appendAttribute(std::vector<Entry>& list, std::size_t triangle, const Entry& entry, const Entry& usual) {
    if (list.empty() && entry == usual)
        return;
    if (list.size() < triangle)
        list.resize(triangle, usual);
    list.push_back(entry);
}

} // namespace

Argb argbOf(const glm::vec4& channels) {
    return colorOfChannels({0, 0, channels.a}) << 24 | colorOfChannels(channels);
}

int SceneBuilder::beginObject(const QString& name, int parent, const QString& geometryName) {
    scene_.content.objects.push_back({name, geometryName, parent});
    return static_cast<int>(scene_.content.objects.size()) - 1;
}

std::uint32_t SceneBuilder::addMaterial(const MeshMaterial& material) {
    scene_.content.mesh.materials.push_back(material);
    return static_cast<std::uint32_t>(scene_.content.mesh.materials.size() - 1);
}

void SceneBuilder::addFace(std::span<const FaceCorner> corners, std::uint32_t material) {
    for (const FaceCorner& corner : corners)
        if (!std::isfinite(corner.position.x) || !std::isfinite(corner.position.y) ||
            !std::isfinite(corner.position.z))
            throw MeshNote(MeshNote::Kind::NotFinite);
    if (corners.size() < 3)
        return warn(MeshNote::Kind::LinesLeftOut);
    if (isPartlyClear(alphaOf(corners[0].color)))
        material = clearTwinOf(material);

    if (corners.size() == 3 || isFan(corners)) {
        for (std::size_t last = 2; last < corners.size(); ++last)
            addTriangle(corners[0], corners[last - 1], corners[last], material);
        return;
    }
    const std::vector<FaceCorner> triples = triangulated(corners);
    for (std::size_t i = 0; i + 2 < triples.size(); i += 3)
        addTriangle(triples[i], triples[i + 1], triples[i + 2], material);
}

void SceneBuilder::addTriangle(const FaceCorner& a, const FaceCorner& b, const FaceCorner& c,
                               std::uint32_t material) {
    TriangleMesh& mesh = scene_.content.mesh;
    const std::size_t place = triangleCount_++;
    mesh.triangles.push_back({a.position, b.position, c.position});
    ++scene_.content.objects.back().triangleCount;
    appendAttribute(mesh.materialIndices, place, material, {});
    appendAttribute(mesh.cornerColors, place, {a.color, b.color, c.color},
                    {opaqueWhite, opaqueWhite, opaqueWhite});
    for (int layer = 0; layer < maxMaterialLayers; ++layer) {
        auto& list = mesh.textureCoordinates[layer];
        if (layer >= mesh.materials[material].layerCount && list.empty())
            break;
        list.resize(place + 1);
        for (int i = 0; const FaceCorner* corner : {&a, &b, &c}) {
            const glm::vec2 point = corner->textureCoordinates[layer];
            list.back()[i++] = std::isfinite(point.x) && std::isfinite(point.y) ? point : glm::vec2(0);
        }
    }
}

std::uint32_t SceneBuilder::clearTwinOf(std::uint32_t material) {
    if (!twins_.contains(material)) {
        MeshMaterial twin = scene_.content.mesh.materials[material];
        twin.seeThrough = true;
        twins_[material] = addMaterial(twin);
    }
    return twins_[material];
}

void SceneBuilder::warn(MeshNote::Kind kind, const QString& detail) {
    if (warned_.emplace(kind, detail).second)
        scene_.warnings.emplace_back(kind, detail);
}

void SceneBuilder::passOnTriangles(std::size_t total) {
    std::vector<Triangle>& triangles = scene_.content.mesh.triangles;
    if (!triangles.empty())
        sink_(triangles, total);
    triangles.clear();
}

void SceneBuilder::finish() {
    if (triangleCount_ > 0 || !scene_.content.points.empty())
        return passOnTriangles(triangleCount_);
    for (const MeshNote& warning : scene_.warnings)
        if (warning.kind == MeshNote::Kind::LeftOut)
            throw MeshNote(warning);
    throw MeshNote(hasHiddenFaces_ ? MeshNote::Kind::NothingVisible : MeshNote::Kind::NoTriangles);
}

} // namespace hw
