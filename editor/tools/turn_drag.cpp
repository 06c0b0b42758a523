#include "editor/tools/turn_drag.h"

#include <glm/trigonometric.hpp>

#include <utility>

namespace hw {

glm::dvec3 pointOnCircle(Direction about, double degrees, double radius) {
    return rotationAbout(about, degrees)[(axisOf(about) + 1) % 3] * radius;
}

TurnDrag::TurnDrag(const glm::dvec3& center, Direction about, const ToolInput& start)
    : center_(center), about_(about) {
    const glm::dvec3 axis(vectorOf(about));
    if (std::abs(glm::dot(axis, start.ray.direction)) < 0.2) {
        const glm::dvec3 way = glm::cross(axis, -start.ray.direction);
        sideways_ =
            glm::normalize(glm::dvec2(glm::dot(way, start.view.right), -glm::dot(way, start.view.up)));
    }
    last_ = angleOf(start);
}

double TurnDrag::angleOf(const ToolInput& input) const {
    if (sideways_)
        return glm::dot(input.pixel, *sideways_);
    const int axis = axisOf(about_);
    const double distance = (center_[axis] - input.ray.origin[axis]) / input.ray.direction[axis];
    if (!std::isfinite(distance) || distance < 0)
        return last_;
    const glm::dvec3 arm = input.ray.at(distance) - center_;
    return glm::degrees(
        std::atan2(glm::dot(arm, pointOnCircle(about_, 90, 1)), glm::dot(arm, pointOnCircle(about_, 0, 1))));
}

double TurnDrag::follow(const ToolInput& input) {
    const double angle = angleOf(input);
    const double step = angle - std::exchange(last_, angle);
    total_ += sideways_ ? step : std::remainder(step, 360);
    return input.typed[0].value_or(total_);
}

} // namespace hw
