#pragma once

#include "core/base/progress.h"
#include "core/model/octree.h"

#include <optional>

namespace hw {

/// One block's length of an outer edge of the blocks, in cells.
struct SharpEdge {
    glm::dvec3 from{0};
    glm::dvec3 to{0};
    /// From the edge along each of the two faces that meet in it, at right angles to it. Of unit length.
    std::array<glm::dvec3, 2> faces{};

    double distanceTo(const glm::dvec3& point) const;

    friend bool operator==(const SharpEdge&, const SharpEdge&) = default;
};

/// The one that is nearest to a point of the surface, within `reach` cells.
std::optional<SharpEdge> edgeNear(const Octree& blocks, const glm::dvec3& point, double reach);
/// It is followed both ways for as long as it runs on or bends gently. That is one edge of a box, but the
/// whole rim of a cylinder.
std::vector<SharpEdge> wholeEdge(const Octree& blocks, const SharpEdge& first);
/// All edges of 120 degrees or less that belong to the blocks in `cells`.
std::vector<SharpEdge> edgesWithin(const Octree& blocks, const Octree& cells, Progress progress = {});

} // namespace hw
