#pragma once

#include "editor/tools/tool_input.h"

namespace hw {

/// Measures how far the pointer has gone round a line in space.
class TurnDrag {
public:
    TurnDrag(const glm::dvec3& center, Direction about, const ToolInput& start);

    /// In degrees since the start, by the right-hand rule. It counts whole turns, so call it for every move.
    /// A typed number takes the pointer's place.
    double follow(const ToolInput& input);

private:
    double angleOf(const ToolInput& input) const;

    glm::dvec3 center_;
    Direction about_;
    /// Seen from the side, the plane of the turn is a line. Then this is the way in which its near side
    /// moves.
    std::optional<glm::dvec2> sideways_;
    double last_ = 0;
    double total_ = 0;
};

/// The point of a circle around the origin, so many degrees about the axis from the axis after it.
glm::dvec3 pointOnCircle(Direction about, double degrees, double radius);

} // namespace hw
