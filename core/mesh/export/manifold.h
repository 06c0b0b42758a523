#pragma once

#include "core/base/progress.h"
#include "core/mesh/export/face.h"
#include "core/model/octree.h"

#include <optional>
#include <span>

namespace hw {

struct IndexedTriangle {
    std::array<std::uint32_t, 3> vertices;
    Paint paint;
};

/// A surface in which, by vertex numbers, each edge has two triangles and each vertex one fan of them.
/// Where blocks meet along an edge or at a point, each has vertices of its own there.
struct ManifoldMesh {
    /// In quarter cells.
    std::vector<glm::ivec3> vertices;
    std::vector<IndexedTriangle> triangles;
    /// Separate bodies, which would fall apart in a print.
    std::size_t pieceCount = 0;
    /// Edges along which blocks meet with no face in common.
    std::size_t edgeJointCount = 0;
};

/// `facets` are those of a watertight ExportMesh of `blocks`. Without the blocks it is quicker, and
/// `edgeJointCount` leaves out edges that rest on the middle of a face.
ManifoldMesh manifoldOf(std::span<const Facet> facets, const std::optional<Octree>& blocks,
                        Progress progress = {});

} // namespace hw
