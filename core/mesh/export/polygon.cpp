#include "core/mesh/export/polygon.h"

#include "core/base/parallel.h"
#include "core/model/normal_map.h"

namespace hw {

std::size_t triangleCountOf(std::span<const Polygon> polygons) {
    std::size_t count = 0;
    for (const Polygon& polygon : polygons)
        count += polygon.cornerCount - 2U;
    return count;
}

void appendPolygons(Polygons& polygons, const ExportMesh& mesh, const Placement& placement) {
    const NormalMap turn(placement);
    const bool reflects = placement.isReflection();
    const std::span<const Facet> facets = mesh.facets();
    const std::size_t start = polygons.size();
    polygons.resize(start + facets.size());
    constexpr std::size_t batch = 4096;
    const auto convert = [&](std::size_t number) {
        for (std::size_t i = number * batch; i < std::min((number + 1) * batch, facets.size()); ++i) {
            const Facet& facet = facets[i];
            Polygon& polygon = polygons[start + i];
            // Adding zero keeps a zero from becoming -0.
            for (int corner = 0; corner < facet.cornerCount; ++corner)
                polygon.corners[corner] = placement(mesh.positionOf(facet.corners[corner])) + 0.0;
            if (reflects)
                std::swap(polygon.corners[1], polygon.corners[facet.cornerCount - 1]);
            polygon.normal = turn(mesh.normals().unit(facet.normal)) + 0.0;
            polygon.material = facet.material;
            polygon.cornerCount = facet.cornerCount;
            polygon.continuesFace = facet.continuesFace;
        }
    };
    parallelFor((facets.size() + batch - 1) / batch, convert, {}, 2);
}

} // namespace hw
