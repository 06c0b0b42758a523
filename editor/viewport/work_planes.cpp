#include "editor/viewport/work_planes.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"

namespace hw {

double WorkPlanes::position(int axis) const {
    const MirrorPlane& mirror = document_.ship().symmetry[axis];
    return moved_[axis].value_or(mirror.enabled ? mirror.halfCells / 2.0 : 0);
}

void WorkPlanes::move(int axis, double position) {
    moved_[axis] =
        std::clamp<double>(std::round(position * 2) / 2, limits::minCoordinate, limits::maxCoordinate) + 0.0;
}

std::optional<double> WorkPlanes::of(const Camera& camera) const {
    const std::optional<Direction> side = camera.side();
    return side ? std::optional(position(axisOf(*side))) : std::nullopt;
}

std::vector<WorkPlanes::Trace> WorkPlanes::tracesIn(const Camera& camera, const Panes& panes) const {
    std::vector<Trace> traces;
    const std::optional<Direction> own = camera.side();
    for (const Panes::Pane& other : panes.all()) {
        const std::optional<Direction> side = other.camera.side();
        if (!own || !side || axisOf(*side) == axisOf(*own))
            continue;
        const int axis = axisOf(*side);
        const bool isLevel = std::abs(camera.up()[axis]) > 0.5;
        const glm::dvec3 inwards =
            (isLevel ? camera.right() : -camera.up()) * camera.cellsPerPixel(camera.target());
        const double halfPixels = camera.viewportSize()[isLevel ? 0 : 1] / 2;
        glm::dvec3 middle = camera.target();
        middle[axis] = position(axis);
        traces.push_back({axis, middle - inwards * (halfPixels - 10), middle + inwards * halfPixels});
    }
    return traces;
}

Sketch WorkPlanes::sketchIn(const Panes::Pane& pane, const Panes& panes) const {
    Sketch sketch;
    for (const auto& [axis, grip, end] : tracesIn(pane.camera, panes)) {
        sketch.addLine(grip, end, {axisColors[axis], 0.7F, 1, true});
        sketch.dots.push_back({grip, {axisColors[axis], 1, 6}});
    }
    if (const std::optional<Direction> side = panes.active().camera.side(); side && !pane.camera.side()) {
        const int axis = axisOf(*side);
        Bounds sheet = boundsOf(document_.ship()).united({glm::dvec3(-4), glm::dvec3(4)});
        sheet = {sheet.low - 3.0, sheet.high + 3.0};
        sheet.low[axis] = sheet.high[axis] = position(axis);
        const int first = 1 << (axis + 1) % 3;
        const std::array corners{sheet.corner(0), sheet.corner(first), sheet.corner(7),
                                 sheet.corner(7 - first)};
        sketch.addQuad(corners, {axisColors[axis], 0.07F});
        sketch.addLoop({corners.begin(), corners.end()}, {axisColors[axis], 0.5F, 1});
    }
    return sketch;
}

std::optional<int> WorkPlanes::gripAt(const glm::dvec2& pixel, const Panes& panes) const {
    const Camera& camera = panes.active().camera;
    for (const Trace& trace : tracesIn(camera, panes))
        if (const auto grip = camera.project(trace.grip); grip && glm::distance(*grip, pixel) < 10)
            return trace.axis;
    return std::nullopt;
}

} // namespace hw
