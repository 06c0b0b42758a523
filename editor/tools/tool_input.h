#pragma once

#include "core/model/placement.h"

#include <QtCore/qnamespace.h>

#include <glm/vec2.hpp>

#include <array>

namespace hw {

/// The camera as a tool needs it, in logical pixels. The functions hold a copy of it, so a job may keep them.
struct ToolView {
    /// Nothing for a point behind the camera.
    std::function<std::optional<glm::dvec2>(const glm::dvec3& point)> project;
    std::function<Ray(const glm::dvec2& pixel)> rayAt;
    /// For handles that keep their size on the screen.
    std::function<double(const glm::dvec3& point)> cellsPerPixel;
    glm::dvec3 forward{0, 0, -1};
    glm::dvec3 right{1, 0, 0};
    glm::dvec3 up{0, 1, 0};
    /// In a view along an axis, a point of its work plane, which faces the eye.
    std::optional<glm::dvec3> workPlane = {};

    /// A point that moves whenever the camera does.
    glm::dvec3 cameraMark() const { return rayAt({0, 0}).at(1); }
};

/// Where the pointer is. Tools hear of the left button alone; the others move the camera.
struct ToolInput {
    Ray ray;
    glm::dvec2 pixel{0};
    Qt::KeyboardModifiers modifiers;
    ToolView view;
    /// What was typed for each of the tool's `numberNames`. Lengths are in the tool's cells.
    std::array<std::optional<double>, 3> typed = {};

    /// The same pointer and camera, in the space that `placement` takes to this one.
    ToolInput within(const Placement& placement) const;
};

/// Return, or the keypad's Enter.
constexpr bool isReturnKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace hw
