#pragma once

#include "core/mesh/export/merged_faces.h"

#include <span>

namespace hw {

/// The facets that share a material.
struct MeshPart {
    /// Where the mesh's colours vary, this has no colour but that of its glow.
    FaceMaterial material;
    std::span<const Facet> facets;
    std::size_t triangleCount = 0;
    std::size_t cornerCount = 0;
};

/// A ship's visible faces, merged, and sorted by material.
class ExportMesh {
public:
    ExportMesh(const Grid& grid, const ExportMeshOptions& options, Progress progress = {});
    ExportMesh(const ExportMesh&) = delete;
    ExportMesh& operator=(const ExportMesh&) = delete;

    std::span<const Facet> facets() const { return {facets_.get(), facetCount_}; }
    const std::vector<MeshPart>& parts() const { return parts_; }
    /// With many materials a part holds several, and each facet's own colour must be written.
    bool colorsVary() const { return colorsVary_; }
    std::size_t triangleCount() const;
    std::size_t cornerCount() const;

    glm::dvec3 positionOf(const ExactPoint& point) const { return fractions_->cellsOf(point); }
    const Normals& normals() const { return normals_; }

private:
    Normals normals_;
    std::unique_ptr<Fractions> fractions_;
    std::unique_ptr<Facet[]> facets_;
    std::size_t facetCount_ = 0;
    std::vector<MeshPart> parts_;
    bool colorsVary_ = false;
};

} // namespace hw
