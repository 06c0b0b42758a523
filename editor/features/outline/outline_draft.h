#pragma once

#include "core/fit/forms/form.h"
#include "editor/tools/tool_input.h"

namespace hw {

/// A polygon on a plane, and how it becomes a solid.
struct OutlineDraft {
    Ring corners;
    /// Of unit length, to the side from which it was drawn.
    glm::dvec3 normal{0, 1, 0};
    bool revolves = false;
    /// Along the normal. With `bothWays`, half of it goes to each side.
    double depth = 1;
    bool bothWays = false;
    /// The size of the far end, as a share of the outline's.
    double taper = 1;
    double degrees = 360;

    Form form() const;
    /// The outlines at its ends.
    std::vector<Ring> ends() const;
    /// Where the next corner goes, for a pointer at `point`. Ctrl keeps to the slopes that blocks have, and a
    /// typed length or angle holds exactly.
    glm::dvec3 nextCorner(const glm::dvec3& point, const ToolInput& input) const;
    /// Of the edge from the last corner, anticlockwise from the right of the screen.
    double angleTo(const glm::dvec3& point, const ToolView& view) const;

    friend bool operator==(const OutlineDraft&, const OutlineDraft&) = default;
};

} // namespace hw
