#pragma once

#include "editor/tools/axis_drag.h"
#include "render/scene/sketch.h"

namespace hw {

/// Of the handle that the pointer is on.
inline constexpr Color hotHandleColor = 0xFFE14D;
inline constexpr Ink handleInk{0xFFFFFF, 1, 4};
inline constexpr Ink hotHandleInk{hotHandleColor, 1, 5.5F};

/// The place among `dots` of the one under the pointer. Of several in one spot, it is the first.
std::optional<std::size_t> handleAt(const std::vector<Sketch::Dot>& dots, const ToolInput& input);

/// Measures how far the pointer has moved a handle, along one axis or within a plane.
class HandleDrag {
public:
    /// `axes` are those along which it may move. Of three, the one that points at the eye is left out.
    HandleDrag(const glm::dvec3& point, std::array<bool, 3> axes, const ToolInput& start);

    /// By the pointer alone, whatever was typed.
    glm::dvec3 offset(const ToolInput& input);

private:
    glm::dvec3 point_;
    std::array<bool, 3> axes_;
    std::optional<AxisDrag> line_;
    glm::dvec3 normal_{0};
    glm::dvec3 start_;
    glm::dvec3 offset_{0};
};

} // namespace hw
