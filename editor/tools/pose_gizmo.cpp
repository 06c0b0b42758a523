#include "editor/tools/pose_gizmo.h"

namespace hw {
namespace {

/// An arc leaves a gap to the arrows at its ends.
constexpr int arcStart = 15;
constexpr int arcEnd = 75;

double snapped(double value, double step) {
    return tidied(std::round(value / step) * step);
}

} // namespace

void PoseGizmo::setFrame(const std::optional<Placement>& frame) {
    if (isDragging())
        return;
    frame_ = frame;
    arrows_.setOrigin(frame ? std::optional(glm::dvec3(0)) : std::nullopt);
}

bool PoseGizmo::hover(const ToolInput& input) {
    hotArc_.reset();
    const ToolInput local = input.within(frame_.value_or(Placement()));
    radius_ = arcInPixels * local.view.cellsPerPixel(glm::dvec3(0));
    if (arrows_.hover(local) || !frame_)
        return arrows_.isHovered();
    double nearest = 8;
    for (int axis = 0; axis < 3 && turns_; ++axis) {
        for (int degrees = arcStart; degrees <= arcEnd; degrees += 3) {
            const auto pixel =
                local.view.project(pointOnCircle(directionAlong(axis, true), degrees, radius_));
            if (pixel && glm::distance(*pixel, input.pixel) < nearest) {
                nearest = glm::distance(*pixel, input.pixel);
                hotArc_ = axis;
            }
        }
    }
    return hotArc_.has_value();
}

bool PoseGizmo::press(const ToolInput& input) {
    if (!hover(input) || !frame_)
        return false;
    if (hotArc_)
        turn_.emplace(glm::dvec3(0), directionAlong(*hotArc_, true), input.within(*frame_));
    else
        arrows_.press(input.within(*frame_));
    return isDragging();
}

PoseGizmo::Change PoseGizmo::drag(const ToolInput& input, double step) {
    const ToolInput local = input.within(frame_.value_or(Placement()));
    const bool isFine = input.modifiers.testFlag(Qt::ShiftModifier);
    if (turn_ && hotArc_) {
        degrees_ = input.typed[0].value_or(snapped(turn_->follow(local), isFine ? 1 : 15));
        return {glm::dvec3(0), rotationAbout(directionAlong(*hotArc_, true), degrees_),
                QStringLiteral("%L1°").arg(degrees_)};
    }
    arrows_.drag(local);
    Change change;
    for (int axis = 0; axis < 3; ++axis)
        change.shift[axis] = input.typed[0] ? arrows_.offset()[axis]
                                            : snapped(arrows_.offset()[axis], isFine ? step / 10 : step);
    change.text = QStringLiteral("%L1").arg(tidied(change.shift.x + change.shift.y + change.shift.z));
    return change;
}

void PoseGizmo::release() {
    arrows_.release();
    turn_.reset();
    degrees_ = 0;
}

Sketch PoseGizmo::sketch() const {
    Sketch local = turn_ ? Sketch() : arrows_.sketch();
    for (int axis = 0; axis < 3; ++axis) {
        if (!frame_ || !turns_ || arrows_.isDragging() || (turn_ && hotArc_ != axis))
            continue;
        const Direction about = directionAlong(axis, true);
        const Ink ink{hotArc_ == axis ? hotHandleColor : axisColors[axis], 1, 3, true};
        for (int degrees = turn_ ? 0 : arcStart; degrees < (turn_ ? 360 : arcEnd); degrees += 5)
            local.addLine(pointOnCircle(about, degrees, radius_), pointOnCircle(about, degrees + 5, radius_),
                          ink);
        if (turn_)
            for (const double degrees : {45.0, 45 + degrees_})
                local.addLine(glm::dvec3(0), pointOnCircle(about, degrees, radius_),
                              {ink.color, 1, 1.5F, true});
    }
    Sketch placed;
    placed.add(local, frame_.value_or(Placement()));
    return placed;
}

Sketch PoseGizmo::sketchAway(const std::function<double(const glm::dvec3&)>& cellsPerPixel) const {
    ToolInput away;
    away.view.project = [](const glm::dvec3&) { return std::optional<glm::dvec2>(); };
    away.view.cellsPerPixel = cellsPerPixel;
    PoseGizmo seen = *this;
    seen.hover(away);
    return seen.sketch();
}

} // namespace hw
