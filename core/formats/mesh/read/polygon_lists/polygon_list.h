#pragma once

#include "core/formats/mesh/read/polygon_lists/color_list.h"

namespace hw {

/// What a PLY or OFF file lists, in whichever order it comes.
struct PolygonList {
    std::vector<glm::dvec3> vertices;
    /// The vertices of all faces, one face after another, and where each face ends.
    std::vector<std::uint32_t> corners;
    std::vector<std::size_t> faceEnds;
    ColorList vertexColors;
    ColorList faceColors;
    /// Each is empty or whole.
    std::vector<glm::vec2> vertexCoordinates;
    std::vector<glm::vec2> cornerCoordinates;
    /// Places in the mesh's textures or -1, and which of them each face uses if not the first.
    std::vector<int> textures;
    std::vector<int> faceTextures;

    /// Throws MeshNote for a number that no vertex can have.
    void addCorner(double vertex);
    void endFace() { faceEnds.push_back(corners.size()); }
    /// Without faces, the vertices become the scene's points.
    void addTo(SceneBuilder& scene) const;
};

} // namespace hw
