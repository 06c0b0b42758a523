#pragma once

#include "core/mesh/export/face.h"
#include "core/mesh/export/point_index.h"

#include <optional>

namespace hw {

/// Finds the corners of a surface that lie within an edge, in a time that follows the edge's length. Threads
/// may search at once.
class CornerSearch {
public:
    CornerSearch(const std::vector<FaceBatch>& batches, const Normals& normals, const Fractions& fractions);

    /// Whether all corners are on half cells, as with cubes and slopes of 45°.
    bool isCoarse() const { return spacing_ > 1; }
    /// One that is near the edge's middle.
    std::optional<ExactPoint> cornerWithin(const ExactPoint& from, const ExactPoint& to) const;
    /// Appends them all, in their order along the edge. Not for a coarse surface.
    void appendCornersWithin(const ExactPoint& from, const ExactPoint& to,
                             std::vector<ExactPoint>& corners) const;

private:
    void fillBuckets();

    const Fractions& fractions_;
    PointIndex corners_;
    /// All corners are on multiples of this many steps, unless it is 1.
    int spacing_ = latticeSteps;
    /// The corners by bucket, a cube as large as a cell. Those of bucket i start at `starts_[i]`.
    PointIndex buckets_;
    std::vector<std::uint32_t> starts_;
    std::vector<ExactPoint> bucketed_;
};

} // namespace hw
