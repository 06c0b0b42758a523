#pragma once

#include "editor/tools/handles.h"

#include <QCoreApplication>

namespace hw {

/// Three arrows of a constant size on the screen, each of which drags along its axis.
class MoveGizmo {
    Q_DECLARE_TR_FUNCTIONS(hw::MoveGizmo)

public:
    /// Nothing hides it. It is ignored during a drag.
    void setOrigin(const std::optional<glm::dvec3>& origin);
    void setAxes(const std::array<bool, 3>& axes) { axes_ = axes; }

    /// Follows the camera too. Returns whether the pointer is on an arrow.
    bool hover(const ToolInput& input);
    /// Returns whether a drag began.
    bool press(const ToolInput& input);
    void drag(const ToolInput& input);
    /// Ends the drag, and puts the offset back to zero.
    void release();

    bool isHovered() const { return hot_.has_value(); }
    bool isDragging() const { return drag_.has_value(); }
    /// Since the press, in cells.
    const glm::dvec3& offset() const { return offset_; }
    glm::ivec3 wholeOffset() const;

    /// For `Tool::numberNames`.
    QStringList numberNames() const;
    Sketch sketch() const;

    static constexpr double lengthInPixels = 90;

private:
    double length() const;

    std::optional<glm::dvec3> origin_;
    std::array<bool, 3> axes_{true, true, true};
    ToolView view_;
    std::optional<int> hot_;
    std::optional<AxisDrag> drag_;
    glm::dvec3 offset_{0};
};

} // namespace hw
