#include "editor/features/outline/outline_draft.h"

#include "core/fit/forms/outline_form.h"
#include "core/model/direction.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace hw {
namespace {

/// To the right and up within the plane, as near to the grid's axes as it allows.
std::array<glm::dvec3, 2> axesInPlane(const glm::dvec3& normal, const ToolView& view) {
    const auto flattened = [&](const glm::dvec3& way) { return way - normal * glm::dot(way, normal); };
    glm::dvec3 right = flattened(vectorOf(nearestDirection(flattened(view.right))));
    if (glm::length(right) < 1e-6)
        right = flattened(vectorOf(nearestDirection(flattened(view.forward))));
    right = glm::normalize(right);
    return {right, glm::cross(normal, right)};
}

/// The nearest step that is level, upright, or rises one in 1, 2, 3 or 4.
glm::dvec2 onCleanSlope(const glm::dvec2& step) {
    glm::dvec2 best(0);
    for (const glm::dvec2& slope :
         {glm::dvec2(1, 0), {0, 1}, {1, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3}, {4, 1}, {1, 4}}) {
        const glm::dvec2 way = slope * glm::dvec2(step.x < 0 ? -1 : 1, step.y < 0 ? -1 : 1);
        const glm::dvec2 reached = way * std::round(glm::dot(step, way) / glm::dot(way, way));
        best = glm::distance(reached, step) < glm::distance(best, step) ? reached : best;
    }
    return best;
}

} // namespace

std::vector<Ring> OutlineDraft::ends() const {
    if (revolves)
        return {corners};
    if (!bothWays)
        return {corners, farEndOf(corners, normal * depth, taper)};
    return {farEndOf(corners, normal * depth / -2.0, taper), corners,
            farEndOf(corners, normal * depth / 2.0, taper)};
}

Form OutlineDraft::form() const {
    if (!revolves)
        return cappedForm(ends());
    // Part of a turn starts towards the eye.
    double towards = 0;
    for (const glm::dvec3& corner : corners)
        towards += glm::dot(glm::cross(corners.back() - corners.front(), corner - corners.front()), normal);
    return revolvedForm(corners, towards < 0 ? -degrees : degrees);
}

double OutlineDraft::angleTo(const glm::dvec3& point, const ToolView& view) const {
    const auto [right, up] = axesInPlane(normal, view);
    return glm::degrees(
        std::atan2(glm::dot(point - corners.back(), up), glm::dot(point - corners.back(), right)));
}

glm::dvec3 OutlineDraft::nextCorner(const glm::dvec3& point, const ToolInput& input) const {
    const auto [right, up] = axesInPlane(normal, input.view);
    glm::dvec2 step(glm::dot(point - corners.back(), right), glm::dot(point - corners.back(), up));
    if (input.modifiers.testFlag(Qt::ControlModifier))
        step = onCleanSlope(step);
    if (input.typed[0] || input.typed[1]) {
        const double angle = input.typed[1] ? glm::radians(*input.typed[1]) : std::atan2(step.y, step.x);
        step = input.typed[0].value_or(glm::length(step)) * glm::dvec2(std::cos(angle), std::sin(angle));
    }
    return tidied(corners.back() + right * step.x + up * step.y);
}

} // namespace hw
