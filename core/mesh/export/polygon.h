#pragma once

#include "core/mesh/export/merged_faces.h"
#include "core/model/placement.h"

namespace hw {

/// A facet in a file's axes, unit and precision.
struct Polygon {
    std::array<glm::vec3, 4> corners;
    glm::vec3 normal;
    FaceMaterial material;
    std::uint8_t cornerCount;
    /// Whether it was cut from the same convex face as the one before it.
    bool continuesFace;

    std::span<const glm::vec3> outline() const { return {corners.data(), cornerCount}; }
};

/// Leaves what `resize` adds unwritten. The threads that fill a long list then share the cost of its new
/// memory.
template <class Value>
struct UnwrittenAllocator : std::allocator<Value> {
    template <class Other>
    void construct(Other* place) const {
        ::new (place) Other;
    }
};
using Polygons = std::vector<Polygon, UnwrittenAllocator<Polygon>>;

std::size_t triangleCountOf(std::span<const Polygon> polygons);

/// Sorted by material. `placement` may be a reflection: the polygons still face outwards.
void appendPolygons(Polygons& polygons, const MergedFaces& faces, const Placement& placement);

/// Blocks, and where their cells lie in a mesh. The placement may be a reflection.
struct PlacedGrid {
    Grid grid;
    Placement placement;
};

} // namespace hw
