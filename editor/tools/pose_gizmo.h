#pragma once

#include "editor/tools/move_gizmo.h"
#include "editor/tools/turn_drag.h"

namespace hw {

/// The three arrows of a MoveGizmo, with an arc between each two that turns about the third.
class PoseGizmo {
    Q_DECLARE_TR_FUNCTIONS(hw::PoseGizmo)

public:
    /// What a drag has done so far, about the gizmo's origin and in its axes.
    struct Change {
        glm::dvec3 shift{0};
        glm::dmat3 turn{1};
        /// For the label beside the pointer.
        QString text = {};
    };

    /// Its origin and axes, in cells. Nothing hides it. It is ignored during a drag.
    void setFrame(const std::optional<Placement>& frame);
    void setTurns(bool turns) { turns_ = turns; }

    /// Follows the camera too. Returns whether the pointer is on a handle.
    bool hover(const ToolInput& input);
    /// Returns whether a drag began.
    bool press(const ToolInput& input);
    /// It snaps to multiples of `step` cells, or of 15 degrees. With Shift, to tenths of that, or to degrees.
    /// A typed distance is in ship's cells, and does not snap.
    Change drag(const ToolInput& input, double step);
    void release();

    bool isDragging() const { return arrows_.isDragging() || turn_.has_value(); }

    QStringList numberNames() const { return turn_ ? QStringList{tr("Angle")} : arrows_.numberNames(); }
    Sketch sketch() const;
    /// The same while the pointer is elsewhere, so that the camera is known only from `cellsPerPixel`.
    Sketch sketchAway(const std::function<double(const glm::dvec3&)>& cellsPerPixel) const;

    static constexpr double arcInPixels = 0.7 * MoveGizmo::lengthInPixels;

private:
    std::optional<Placement> frame_;
    MoveGizmo arrows_;
    bool turns_ = true;
    double radius_ = 3;
    std::optional<int> hotArc_;
    std::optional<TurnDrag> turn_;
    double degrees_ = 0;
};

} // namespace hw
