#pragma once

#include "core/mesh/export/export_mesh.h"
#include "core/mesh/export/manifold.h"
#include "core/mesh/export/polygon.h"

#include <glm/geometric.hpp>

namespace hw {

/// Triangles that use each edge equally often in both directions. They may touch and cross.
struct MeshSkin {
    /// In a file's precision, so that what is checked is what is written.
    std::vector<glm::vec3> points;
    std::vector<IndexedTriangle> triangles;

    std::array<glm::dvec3, 3> cornersOf(const IndexedTriangle& triangle) const {
        return {points[triangle.vertices[0]], points[triangle.vertices[1]], points[triangle.vertices[2]]};
    }
    Bounds bounds() const;
    double volume() const;
};

/// Along the normal, and twice as long as the area.
inline glm::dvec3 areaVectorOf(const std::array<glm::dvec3, 3>& corners) {
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

/// The surface that the outside touches. Glass becomes gloss, as the rooms behind it are left out.
MeshSkin outerSkinOf(const Grid& grid, Progress progress);

/// `placement` may be a reflection: the triangles still face outwards.
void appendSkin(MeshSkin& skin, const MeshSkin& part, const Placement& placement);

/// Makes equal points one, and drops the triangles and points that this leaves without a use.
void weld(MeshSkin& skin);

/// Every triangle must have an area.
Polygons polygonsOfSkin(const MeshSkin& skin);

} // namespace hw
