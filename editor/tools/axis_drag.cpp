#include "editor/tools/axis_drag.h"

#include <glm/geometric.hpp>

namespace hw {
namespace {

double withinWorldWidth(double distance) {
    constexpr double worldWidth = limits::maxCoordinate - limits::minCoordinate;
    return std::clamp(distance, -worldWidth, worldWidth);
}

} // namespace

AxisDrag::AxisDrag(const glm::dvec3& origin, Direction along, const ToolInput& start)
    : origin_(origin), axis_(vectorOf(along)),
      endOn_(std::abs(glm::dot(axis_, glm::normalize(start.ray.direction))) > 0.95),
      start_(positionOf(start)) {}

double AxisDrag::positionOf(const ToolInput& input) const {
    const glm::dvec3 direction = glm::normalize(input.ray.direction);
    const double alignment = glm::dot(axis_, direction);
    if (endOn_)
        return input.pixel.y * input.view.cellsPerPixel(origin_) * (alignment < 0 ? -1 : 1);
    const glm::dvec3 toRay = input.ray.origin - origin_;
    return (glm::dot(toRay, axis_) - alignment * glm::dot(toRay, direction)) /
           std::max(1 - alignment * alignment, 0.01);
}

double AxisDrag::pointerDistance(const ToolInput& input) const {
    return withinWorldWidth(positionOf(input) - start_);
}

double AxisDrag::distance(const ToolInput& input) const {
    return input.typed[0] ? withinWorldWidth(*input.typed[0]) : pointerDistance(input);
}

int AxisDrag::cells(const ToolInput& input) const {
    return static_cast<int>(std::lround(distance(input)));
}

int reachOfTyped(const std::optional<double>& size, int dragged, int usual) {
    if (!size)
        return dragged;
    const int reach = std::max(static_cast<int>(std::lround(std::abs(*size))) - 1, 0);
    return ((dragged == 0 ? usual : dragged) < 0) != (*size < 0) ? -reach : reach;
}

std::optional<Direction> directionOfKey(int key, const ToolInput& input) {
    const Direction right = nearestDirection(input.view.right);
    glm::dvec3 upwards = input.view.up;
    upwards[axisOf(right)] = 0;
    Direction up = nearestDirection(upwards);
    if (input.modifiers.testFlag(Qt::ShiftModifier)) {
        const int depth = 3 - axisOf(right) - axisOf(up);
        up = directionAlong(depth, input.view.forward[depth] > 0);
    }
    switch (key) {
    case Qt::Key_Right:
        return right;
    case Qt::Key_Left:
        return opposite(right);
    case Qt::Key_Up:
        return up;
    case Qt::Key_Down:
        return opposite(up);
    default:
        return std::nullopt;
    }
}

} // namespace hw
