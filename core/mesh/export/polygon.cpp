#include "core/mesh/export/polygon.h"

#include "core/mesh/export/material_order.h"
#include "core/model/normal_map.h"

namespace hw {

std::size_t triangleCountOf(std::span<const Polygon> polygons) {
    std::size_t count = 0;
    for (const Polygon& polygon : polygons)
        count += polygon.cornerCount - 2U;
    return count;
}

void appendPolygons(Polygons& polygons, const MergedFaces& faces, const Placement& placement) {
    const NormalMap turn(placement);
    const bool reflects = placement.isReflection();
    const MaterialOrder order(faces);
    const std::size_t start = polygons.size();
    polygons.resize(start + order.size());
    std::vector<glm::vec3> normals(faces.normals.size());
    // Adding zero keeps a zero from becoming -0.
    for (std::size_t i = 0; i < normals.size(); ++i)
        normals[i] = turn(faces.normals.unit(static_cast<NormalNumber>(i))) + 0.0;
    order.forEachFacet([&](std::size_t place, const Facet& facet) {
        Polygon& polygon = polygons[start + place];
        polygon = {{}, normals[facet.normal], facet.material, facet.cornerCount, facet.continuesFace};
        for (int corner = 0; corner < facet.cornerCount; ++corner)
            polygon.corners[corner] = placement(faces.fractions->cellsOf(facet.corners[corner])) + 0.0;
        if (reflects)
            std::swap(polygon.corners[1], polygon.corners[facet.cornerCount - 1]);
    });
}

} // namespace hw
