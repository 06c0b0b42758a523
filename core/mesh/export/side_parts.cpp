#include "core/mesh/export/side_parts.h"

namespace hw {

SidePolygon::SidePolygon(const std::vector<RationalPoint>& corners, Fractions& fractions) {
    for (const RationalPoint& corner : corners) {
        const glm::ivec2 numerators(corner.u, corner.v);
        const auto denominator = static_cast<int>(corner.denominator);
        corners_.push_back({numerators / denominator,
                            denominator == 1 ? 0 : fractions.add(numerators % denominator, denominator)});
    }
}

void SidePolygon::place(const Cell& cell, Direction side, std::vector<ExactPoint>& corners) const {
    const int axis = axisOf(side);
    corners.clear();
    for (const Corner& corner : corners_) {
        glm::ivec3 steps = cell * latticeSteps;
        steps[axis] += isPositive(side) ? latticeSteps : 0;
        steps[(axis + 1) % 3] += corner.steps.x;
        steps[(axis + 2) % 3] += corner.steps.y;
        corners.emplace_back(steps, corner.fraction == 0 ? 0 : corner.fraction + axis);
    }
    // The first corner stays, and with it a quadrilateral's diagonal.
    if (!isPositive(side))
        std::reverse(corners.begin() + 1, corners.end());
}

const std::vector<SidePolygon>& SideParts::partOf(const SideOutline& outline, const SideOutline& cover,
                                                  Clip kept) {
    const auto [entry, isNew] = known_.try_emplace(
        (outline.number * SideOutline::maxCount + cover.number) * 2 + static_cast<int>(kept));
    if (isNew)
        for (const std::vector<RationalPoint>& polygon : clipOutline(outline, cover, kept))
            entry->second.emplace_back(polygon, fractions_);
    return entry->second;
}

} // namespace hw
