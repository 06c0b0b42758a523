#include "editor/features/reshape/cage_drag.h"

#include "editor/tools/aim.h"

#include <glm/trigonometric.hpp>

namespace hw {
namespace {

std::array<bool, 3> cageAxes(Reshaping kind, const glm::ivec3& handle) {
    const bool isAcross = kind == Reshaping::Shear;
    return {(handle.x != 0) != isAcross, (handle.y != 0) != isAcross, (handle.z != 0) != isAcross};
}

} // namespace

std::vector<glm::ivec3> cageHandles(Reshaping kind) {
    std::vector<glm::ivec3> handles;
    Box::of(Cell(0)).grown(1).forEachCell([&](const Cell& way) {
        if (std::abs(way.x) + std::abs(way.y) + std::abs(way.z) == (kind == Reshaping::Taper ? 2 : 1))
            handles.push_back(way);
    });
    return handles;
}

CageDrag::CageDrag(Reshaping kind, const Bounds& box, const glm::ivec3& handle, const Symmetry& symmetry,
                   const ToolInput& start)
    : kind_(kind), box_(box), handle_(handle), symmetry_(symmetry),
      drag_(box.center() + glm::dvec3(handle) * box.halfSize(), cageAxes(kind, handle), start),
      warp_(Warp::of(box, 0)) {}

bool CageDrag::isEven(int axis, const ToolInput& input) const {
    return input.modifiers.testFlag(Qt::ShiftModifier) ||
           (symmetry_[axis].enabled && 2 * box_.center()[axis] == symmetry_[axis].halfCells);
}

void CageDrag::resize(Bounds& end, int axis, double size, bool evenly) const {
    const double growth = size - 2 * box_.halfSize()[axis];
    const double share = evenly ? 0.5 : handle_[axis] > 0 ? 1 : 0;
    end.high[axis] = box_.high[axis] + growth * share;
    end.low[axis] = box_.low[axis] - growth * (1 - share);
}

void CageDrag::scale(const glm::dvec3& offset, const ToolInput& input) {
    const int axis = axisOf(nearestDirection(handle_));
    const glm::dvec3 before = 2.0 * box_.halfSize();
    const bool evenly = isEven(axis, input);
    const double dragged = before[axis] + std::round(offset[axis] * handle_[axis]) * (evenly ? 2 : 1);
    const double size = std::max(
        input.typed[0].value_or(input.typed[1] ? before[axis] * *input.typed[1] / 100 : dragged), 1.0);
    Bounds after = box_;
    resize(after, axis, size, evenly);
    // The other sides move by whole cells, so that flat faces stay between cells.
    for (const int other : {(axis + 1) % 3, (axis + 2) % 3}) {
        if (!input.modifiers.testFlag(Qt::ControlModifier))
            continue;
        const double wanted = std::max(std::round(before[other] * size / before[axis]), 1.0);
        resize(after, other, wanted, true);
        if (const double shift = std::floor(after.low[other]) - after.low[other]; !isEven(other, {})) {
            after.low[other] += shift;
            after.high[other] += shift;
        }
    }
    warp_ = {box_, axis, Warp::of(after, axis).ends};
}

void CageDrag::taper(const glm::dvec3& offset, const ToolInput& input) {
    // The edge belongs to two faces. It moves within one of them, which is the end that changes.
    const int along = handle_.x == 0 ? 0 : handle_.y == 0 ? 1 : 2;
    const int firstAcross = along == 0 ? 1 : 0;
    const int moved = offset == glm::dvec3(0) ? firstAcross : axisOf(nearestDirection(offset));
    const int axis = 3 - along - moved;
    const bool evenly = isEven(moved, input);
    const double dragged =
        2 * box_.halfSize()[moved] + std::round(offset[moved] * handle_[moved]) * (evenly ? 2 : 1);
    constexpr double sharpest = 0.02;
    warp_ = Warp::of(box_, axis);
    end_ = handle_[axis] > 0 ? 1 : 0;
    const double size = std::max(input.typed[0].value_or(dragged), sharpest);
    resize(warp_.ends[end_], moved, size, evenly);
    if (input.modifiers.testFlag(Qt::ControlModifier))
        resize(warp_.ends[end_], along,
               std::max(size * box_.halfSize()[along] / box_.halfSize()[moved], sharpest), true);
}

void CageDrag::shear(const glm::dvec3& offset, const ToolInput& input) {
    const int axis = axisOf(nearestDirection(handle_));
    const glm::dvec3 way = vectorOf(offset == glm::dvec3(0) ? directionAlong(axis == 2 ? 1 : 2, true)
                                                            : nearestDirection(offset));
    const double byAngle = 2 * box_.halfSize()[axis] *
                           std::tan(glm::radians(std::clamp(input.typed[1].value_or(0), -85.0, 85.0)));
    const glm::dvec3 shift =
        way * input.typed[0].value_or(input.typed[1] ? byAngle : std::round(glm::dot(offset, way)));
    warp_ = Warp::of(box_, axis);
    end_ = handle_[axis] > 0 ? 1 : 0;
    warp_.ends[end_].low += shift;
    warp_.ends[end_].high += shift;
}

void CageDrag::follow(const ToolInput& input) {
    const glm::dvec3 offset = drag_.offset(input);
    if (kind_ == Reshaping::Scale)
        scale(offset, input);
    else if (kind_ == Reshaping::Taper)
        taper(offset, input);
    else
        shear(offset, input);
}

QStringList CageDrag::numberNames() const {
    if (kind_ == Reshaping::Taper)
        return {tr("Size of the end")};
    return kind_ == Reshaping::Scale ? QStringList{tr("Size"), tr("Size in %")}
                                     : QStringList{tr("Distance"), tr("Angle")};
}

QString CageDrag::label() const {
    if (kind_ != Reshaping::Shear)
        return sizeText(2.0 * (kind_ == Reshaping::Scale ? warp_.bounds() : warp_.ends[end_]).halfSize());
    const double shift = glm::distance(warp_.ends[end_].low, Warp::of(box_, warp_.axis).ends[end_].low);
    return figureText(shift) + ", " +
           figureText(glm::degrees(std::atan2(shift, 2 * box_.halfSize()[warp_.axis]))) + "°";
}

} // namespace hw
