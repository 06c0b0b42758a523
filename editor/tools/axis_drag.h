#pragma once

#include "editor/tools/tool_input.h"

namespace hw {

/// Measures how far the pointer has moved along a line in space.
class AxisDrag {
public:
    AxisDrag(const glm::dvec3& origin, Direction along, const ToolInput& start);

    /// In cells, and never more than the world is wide. Seen end on, up on the screen is towards the eye.
    double pointerDistance(const ToolInput& input) const;
    /// The same, but a typed number takes the pointer's place.
    double distance(const ToolInput& input) const;
    int cells(const ToolInput& input) const;

private:
    double positionOf(const ToolInput& input) const;

    glm::dvec3 origin_;
    glm::dvec3 axis_;
    bool endOn_;
    double start_;
};

/// How many cells a drag goes beyond its first. That is `dragged`, or else what gives the typed size: the way
/// that the drag went, or the `usual` way if it went nowhere, and the other way for a negative number.
int reachOfTyped(const std::optional<double>& size, int dragged, int usual = 1);

/// The step along the ship's axes for an arrow key, as it looks on the screen. With Shift, Up and Down
/// go away from the eye and towards it.
std::optional<Direction> directionOfKey(int key, const ToolInput& input);

} // namespace hw
