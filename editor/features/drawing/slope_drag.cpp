#include "editor/features/drawing/slope_drag.h"

#include "editor/tools/axis_drag.h"

#include <glm/geometric.hpp>

namespace hw {

SlopeDrag::SlopeDrag(const Aim& face, const Cell& first, const ToolInput& press)
    : face_(face), first_(first), firstPixel_(press.pixel),
      firstPoint_(face.slide(press.ray) ? pointOnFace(press.ray) : Box::of(face.cell).center()) {}

glm::dvec3 SlopeDrag::pointOnFace(const Ray& ray) const {
    const int axis = axisOf(face_.side);
    const int level = std::max(face_.cell[axis], face_.outer()[axis]);
    return ray.at((level - ray.origin[axis]) / ray.direction[axis]);
}

void SlopeDrag::follow(const ToolInput& input) {
    constexpr double clickPixels = 4;
    constexpr double clickCells = 0.6;
    constexpr double steeringCells = 1.8;
    const std::optional<Cell> cell = face_.slide(input.ray);
    if (!cell)
        return;
    glm::dvec3 moved = pointOnFace(input.ray) - firstPoint_;
    moved[axisOf(face_.side)] = 0;
    reach_ = *cell - face_.cell;
    if (glm::length(moved) < clickCells || glm::distance(input.pixel, firstPixel_) < clickPixels)
        heading_.reset();
    else if (!heading_ || glm::length(moved) < steeringCells)
        heading_ = nearestDirection(moved);
    else if (const int axis = axisOf(*heading_); reach_[axis] != 0)
        heading_ = directionAlong(axis, reach_[axis] > 0);
    if (!heading_)
        return;
    const int along = axisOf(*heading_);
    const int across = 3 - along - axisOf(face_.side);
    reach_[along] = reachOfTyped(input.typed[0], reach_[along]);
    reach_[across] = reachOfTyped(input.typed[1], reach_[across]);
}

std::optional<LongSlope> SlopeDrag::slope(const Octree& blocks, Block piece) const {
    if (!heading_)
        return std::nullopt;
    const int axis = axisOf(*heading_);
    const auto run = static_cast<int>(slopePiecesOf(piece.shape()).size());
    glm::ivec3 reach = reach_;
    reach[axis] = vectorOf(*heading_)[axis] * (std::abs(reach_[axis]) / run * run + run - 1);
    // A slope that is cut into the hull has blocks all round it.
    const bool leans =
        first_ != face_.cell && blocks.neighbor(first_, opposite(*heading_)).outline(*heading_).full();
    return LongSlope{piece, Box::spanning(first_, first_ + reach), face_.side,
                     leans != reversed_ ? *heading_ : opposite(*heading_)};
}

} // namespace hw
