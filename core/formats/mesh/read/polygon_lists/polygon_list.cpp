#include "core/formats/mesh/read/polygon_lists/polygon_list.h"

#include <cmath>

namespace hw {
namespace {

void addPoints(const PolygonList& list, std::vector<MeshPoint>& points) {
    points.reserve(list.vertices.size());
    for (std::size_t i = 0; i < list.vertices.size(); ++i) {
        const glm::dvec3& position = list.vertices[i];
        if (!std::isfinite(position.x + position.y + position.z))
            throw MeshNote(MeshNote::Kind::NotFinite);
        const std::optional<Argb> color = list.vertexColors.at(i);
        points.push_back({position, color ? std::optional(*color & 0xFFFFFF) : std::nullopt});
    }
}

} // namespace

void PolygonList::addCorner(double vertex) {
    if (!(vertex >= 0 && vertex <= std::numeric_limits<std::uint32_t>::max()) ||
        vertex != static_cast<std::uint32_t>(vertex))
        throw MeshNote(MeshNote::Kind::MissingVertex);
    corners.push_back(static_cast<std::uint32_t>(vertex));
}

void PolygonList::addTo(SceneBuilder& scene) const {
    if (faceEnds.empty())
        return addPoints(*this, scene.content().points);
    std::vector<std::optional<Argb>> colors(vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i)
        colors[i] = vertexColors.at(i);
    std::map<std::pair<int, bool>, std::uint32_t> materials;
    const auto materialFor = [&](int texture, bool isColored) {
        const auto [entry, isNew] = materials.try_emplace({texture, isColored});
        if (isNew) {
            MeshMaterial material{.hasColor = isColored || texture >= 0};
            if (texture >= 0)
                material.addLayer({texture});
            entry->second = scene.addMaterial(material);
        }
        return entry->second;
    };

    scene.beginObject({});
    scene.reserve(faceEnds.size());
    std::vector<FaceCorner> face;
    for (std::size_t i = 0, start = 0; i < faceEnds.size(); start = faceEnds[i++]) {
        const int number = i < faceTextures.size() ? faceTextures[i] : 0;
        const int texture = number >= 0 && number < std::ssize(textures) ? textures[number] : -1;
        // Scanners give a mesh both a texture and the coarser colours that it was made from.
        const std::optional<Argb> faceColor = texture >= 0 ? std::optional(opaqueWhite) : faceColors.at(i);
        bool isColored = false;
        face.resize(faceEnds[i] - start);
        for (std::size_t place = start; FaceCorner & corner : face) {
            const std::uint32_t vertex = corners[place];
            if (vertex >= vertices.size())
                throw MeshNote(MeshNote::Kind::MissingVertex);
            corner.position = vertices[vertex];
            corner.color = faceColor.value_or(colors[vertex].value_or(opaqueWhite));
            isColored |= faceColor || colors[vertex];
            if (place < cornerCoordinates.size())
                corner.textureCoordinates[0] = cornerCoordinates[place];
            else if (vertex < vertexCoordinates.size())
                corner.textureCoordinates[0] = vertexCoordinates[vertex];
            ++place;
        }
        scene.addFace(face, materialFor(texture, isColored));
    }
}

} // namespace hw
