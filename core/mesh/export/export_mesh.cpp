#include "core/mesh/export/export_mesh.h"

#include "core/mesh/export/material_order.h"

#include <numeric>

namespace hw {

ExportMesh::ExportMesh(const Grid& grid, const ExportMeshOptions& options, Progress progress) {
    MergedFaces faces(grid, options, progress.stage(0, 0.9));
    const MaterialOrder order(faces);
    colorsVary_ = order.groups().shared();
    facetCount_ = order.size();
    facets_ = std::make_unique_for_overwrite<Facet[]>(facetCount_);
    order.forEachFacet([&](std::size_t place, const Facet& facet) { facets_[place] = facet; },
                       progress.stage(0.9, 1));
    for (const FaceMaterial material : order.groups().distinct) {
        const std::size_t first = order.startOf(parts_.size());
        const std::span<const Facet> own = facets().subspan(first, order.startOf(parts_.size() + 1) - first);
        std::size_t corners = 0;
        for (const Facet& facet : own)
            corners += facet.cornerCount;
        parts_.push_back({material, own, corners - 2 * own.size(), corners});
    }
    normals_ = std::move(faces.normals);
    fractions_ = std::move(faces.fractions);
}

std::size_t ExportMesh::triangleCount() const {
    return cornerCount() - 2 * facetCount_;
}

std::size_t ExportMesh::cornerCount() const {
    return std::accumulate(parts_.begin(), parts_.end(), std::size_t{0},
                           [](std::size_t sum, const MeshPart& part) { return sum + part.cornerCount; });
}

} // namespace hw
