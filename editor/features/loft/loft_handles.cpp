#include "editor/features/loft/loft_handles.h"

#include "core/fit/forms/loft_form.h"
#include "editor/features/loft/loft_edits.h"
#include "editor/tools/aim.h"
#include "editor/tools/ghosts.h"

namespace hw {
namespace {

constexpr Ink runHandleInk{highlightTint, 1, 3};
constexpr Color chosenStationColor = 0xFF9A2E;
constexpr double thinnestSection = 0.5;

std::array<bool, 3> axesOf(const LoftHandle& handle, const ToolView& view) {
    if (handle.kind == LoftHandle::Kind::Corner)
        return {true, true, false};
    if (handle.kind == LoftHandle::Kind::Side)
        return {handle.part < 2, handle.part >= 2, true};
    // In a slanted view the pointer could mean any of the three, and the length is the likeliest.
    const bool isFlat = view.workPlane.has_value();
    return {isFlat, isFlat, true};
}

} // namespace

std::vector<LoftHandle> handlesOf(const Loft& loft, std::optional<std::size_t> chosen) {
    using enum LoftHandle::Kind;
    std::vector<LoftHandle> handles;
    for (std::size_t i = 0; i < loft.stations.size(); ++i) {
        const Station& station = loft.stations[i];
        const Bounds box = station.bounds();
        Ink ink = handleInk;
        ink.color = i == chosen ? chosenStationColor : ink.color;
        std::vector<LoftHandle> own{{Middle, i, 0, {box.center(), {ink.color, 1, 5}}}};
        for (int side = 0; side < 4; ++side)
            own.push_back({Side,
                           i,
                           side,
                           {box.center() + glm::dvec3(vectorOf(allDirections[side])) * box.halfSize(), ink,
                            side < 2 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0), box.center()}});
        for (int corner = 0; corner < Station::cornerCount && i == chosen; ++corner)
            own.push_back(
                {Corner, i, corner, {{station.corners[corner], station.z}, {ink.color, 1, 3.5F}, {0, 0, 1}}});
        handles.insert(i == chosen ? handles.begin() : handles.end(), own.begin(), own.end());
    }
    for (std::size_t i = 0; i + 1 < loft.stations.size() && loft.stations.size() < limits::maxStations; ++i)
        if (const double from = loft.stations[i].z, to = loft.stations[i + 1].z; to - from >= 2)
            handles.push_back(
                {Run, i, 0, {sectionOf(loft, std::round((from + to) / 2)).bounds().center(), runHandleInk}});
    return handles;
}

Sketch sketchOf(const Loft& loft, std::optional<std::size_t> chosen) {
    Sketch sketch;
    const std::vector<Ring> rings = ringsOf(loft, 1);
    for (std::size_t i = 1; i < rings.size(); ++i)
        for (std::size_t corner = 0; corner < rings[i].size(); ++corner)
            sketch.addLine(rings[i - 1][corner], rings[i][corner], {highlightTint, 0.45F, 1, true});
    for (std::size_t i = 0; i < loft.stations.size(); ++i)
        sketch.addLoop(ringOf(loft.stations[i], 8),
                       {i == chosen ? chosenStationColor : highlightTint, 0.9F, 1.5F, true});
    return sketch;
}

LoftDrag::LoftDrag(Loft loft, LoftHandle handle, const Symmetry& symmetry, const ToolInput& start)
    : start_(std::move(loft)), handle_(handle), symmetry_(symmetry),
      drag_(handle.dot.point, axesOf(handle, start.view), start) {
    for (int axis = 0; axis < 2; ++axis)
        mirrored_[axis] = symmetry[axis].enabled &&
                          std::abs(2 * start_.bounds().center()[axis] - symmetry[axis].halfCells) < 1e-6;
    if (handle.kind == LoftHandle::Kind::Run)
        splitRun(start_, handle_.station++);
}

QStringList LoftDrag::numberNames() const {
    if (handle_.kind != LoftHandle::Kind::Side)
        return {tr("Distance")};
    return handle_.part < 2 ? QStringList{tr("Width"), tr("Height")} : QStringList{tr("Height"), tr("Width")};
}

void LoftDrag::dragSide(Station& station, const glm::dvec3& to, const ToolInput& input) const {
    const Bounds box = station.bounds();
    const int axis = handle_.part / 2;
    const double sign = handle_.part % 2 == 0 ? 1 : -1;
    const bool isEven = mirrored_[axis] || input.modifiers.testFlag(Qt::ShiftModifier);
    const double fixed = box.center()[axis] - (isEven ? 0 : sign * box.halfSize()[axis]);
    const double size =
        std::max(input.typed[0].value_or((to[axis] - fixed) * sign * (isEven ? 2 : 1)), thinnestSection);
    const double low = fixed - size * (isEven ? 0.5 : sign > 0 ? 0 : 1);
    if (input.typed[0] || to[axis] != handle_.dot.point[axis])
        stretchStation(station, axis, low, low + size);
    if (const std::optional<double>& across = input.typed[1]) {
        const double half = std::max(*across, thinnestSection) / 2;
        stretchStation(station, 1 - axis, box.center()[1 - axis] - half, box.center()[1 - axis] + half);
    }
}

Loft LoftDrag::follow(const ToolInput& input) {
    const glm::dvec3 from = handle_.dot.point;
    const glm::dvec3 offset = drag_.offset(input);
    const Direction way = offset == glm::dvec3(0)
                              ? (handle_.kind == LoftHandle::Kind::Corner ? Direction::Up : Direction::Aft)
                              : nearestDirection(offset);
    const bool isSide = handle_.kind == LoftHandle::Kind::Side;
    const bool isMiddle = !isSide && handle_.kind != LoftHandle::Kind::Corner;
    // A whole section moves by whole steps, so that sides which lie between cells stay there.
    glm::dvec3 to =
        isMiddle ? from + glm::round(offset) : snappedInView(from + offset, input.view, symmetry_);
    for (int axis = 0; axis < 3; ++axis) {
        // A hand that goes one way wavers in the other.
        const double least =
            std::max(3 * input.view.cellsPerPixel(from), 0.2 * std::abs(offset[axisOf(way)]));
        if (std::abs(offset[axis]) < least || input.typed[0] || input.typed[1])
            to[axis] = from[axis];
    }
    if (input.typed[0] && !isSide)
        to += glm::dvec3(vectorOf(way)) * *input.typed[0];

    Loft loft = start_;
    Station& station = loft.stations[handle_.station];
    if (isSide)
        dragSide(station, to, input);
    else if (!isMiddle && to != from)
        moveCorner(station, handle_.part, to, mirrored_);
    else if (isMiddle)
        for (glm::dvec2& corner : station.corners)
            corner += glm::dvec2(to - from) * glm::dvec2(!mirrored_[0], !mirrored_[1]);
    slideStation(loft, handle_.station, to.z);
    return loft.isValid() ? loft : start_;
}

} // namespace hw
