#include "editor/tools/move_gizmo.h"

#include <glm/geometric.hpp>

namespace hw {
namespace {

glm::dvec3 unitAlong(int axis) {
    return vectorOf(directionAlong(axis, true));
}

} // namespace

void MoveGizmo::setOrigin(const std::optional<glm::dvec3>& origin) {
    if (!drag_)
        origin_ = origin;
}

double MoveGizmo::length() const {
    return view_.cellsPerPixel && origin_ ? lengthInPixels * view_.cellsPerPixel(*origin_) : 4;
}

bool MoveGizmo::hover(const ToolInput& input) {
    view_ = input.view;
    hot_.reset();
    if (!origin_)
        return false;
    double nearest = 10;
    for (int axis = 0; axis < 3; ++axis) {
        // The middle is left free, so that a block behind it can still be clicked.
        const auto from = view_.project(*origin_ + unitAlong(axis) * length() * 0.2);
        const auto to = view_.project(*origin_ + unitAlong(axis) * length());
        if (!axes_[axis] || !from || !to || glm::distance(*from, *to) < 8)
            continue;
        const glm::dvec2 shaft = *to - *from;
        const double share =
            std::clamp(glm::dot(input.pixel - *from, shaft) / glm::dot(shaft, shaft), 0.0, 1.0);
        if (const double gap = glm::distance(input.pixel, *from + shaft * share); gap < nearest) {
            nearest = gap;
            hot_ = axis;
        }
    }
    return isHovered();
}

bool MoveGizmo::press(const ToolInput& input) {
    hover(input);
    if (hot_ && origin_)
        drag_.emplace(*origin_, directionAlong(*hot_, true), input);
    return isDragging();
}

void MoveGizmo::drag(const ToolInput& input) {
    if (drag_ && hot_)
        offset_ = unitAlong(*hot_) * drag_->distance(input);
}

void MoveGizmo::release() {
    drag_.reset();
    offset_ = glm::dvec3(0);
}

glm::ivec3 MoveGizmo::wholeOffset() const {
    return {std::lround(offset_.x), std::lround(offset_.y), std::lround(offset_.z)};
}

QStringList MoveGizmo::numberNames() const {
    return drag_ ? QStringList{tr("Distance")} : QStringList();
}

Sketch MoveGizmo::sketch() const {
    Sketch sketch;
    for (int axis = 0; axis < 3; ++axis) {
        if (!origin_ || !axes_[axis] || (drag_ && hot_ != axis))
            continue;
        const glm::dvec3 from = *origin_ + offset_;
        const Ink ink{hot_ == axis ? hotHandleColor : axisColors[axis], 1, 3, true};
        sketch.addArrow(from, from + unitAlong(axis) * length(), length() * 0.22, ink);
    }
    return sketch;
}

} // namespace hw
