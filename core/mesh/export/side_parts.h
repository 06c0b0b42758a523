#pragma once

#include "core/mesh/export/exact_point.h"
#include "core/mesh/export/outline_clip.h"
#include "core/model/box.h"
#include "core/model/direction.h"

#include <unordered_map>

namespace hw {

/// A convex polygon that fits any side of any cell.
class SidePolygon {
public:
    SidePolygon(const std::vector<RationalPoint>& corners, Fractions& fractions);

    /// Fills `corners`, anticlockwise seen from outside.
    void place(const Cell& cell, Direction side, std::vector<ExactPoint>& corners) const;

private:
    struct Corner {
        glm::ivec2 steps;
        int fraction;
    };
    std::vector<Corner> corners_;
};

/// Clips each pair of outlines once. A thread keeps its own.
class SideParts {
public:
    explicit SideParts(Fractions& fractions) : fractions_(fractions) {}

    const std::vector<SidePolygon>& partOf(const SideOutline& outline, const SideOutline& cover, Clip kept);

private:
    Fractions& fractions_;
    std::unordered_map<int, std::vector<SidePolygon>> known_;
};

} // namespace hw
