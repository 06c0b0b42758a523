#include "render/guides/guides.h"

#include "render/shading/lighting.h"

#include <cmath>

namespace hw {
namespace {

/// Every so many lines, one is stronger; from farther away, only those remain.
constexpr int gridRatio = 4;
constexpr double closestLinesPixels = 12;
constexpr int mostLines = 160;

/// X, Y and Z as pairs of points, within a square from -1 to 1.
const std::array<std::vector<glm::dvec2>, 3> letterStrokes{
    {{{-1, -1}, {1, 1}, {-1, 1}, {1, -1}},
     {{-1, -1}, {0, 0}, {1, -1}, {0, 0}, {0, 0}, {0, 1}},
     {{-1, -1}, {1, -1}, {1, -1}, {-1, 1}, {-1, 1}, {1, 1}}}};

Color gridColorOf(const ViewOptions& options) {
    return isBright(options.backdrop, options.theme) ? 0x303844U : 0xC8D4E4U;
}

} // namespace

GroundGrid::GroundGrid(const Frame& frame, const Bounds& drawn)
    : seenFromFore_(frame.camera.right().x < 0),
      seenFromAbove_(frame.camera.isOrthographic() ? frame.camera.pitch() >= 0 : frame.camera.eye().y >= 0),
      ink_{gridColorOf(frame.options), 0.6F, 1} {
    // With the main body's cells, the grid stays as it is when a section or the Outliner hides them.
    const Bounds both = drawn.united(Bounds::of(frame.ship.blocks.bounds()));
    const Bounds ship = both.empty() ? Bounds::of({Cell(-4), Cell(3)}) : both;
    const double longest = 2 * std::max(ship.halfSize().x, ship.halfSize().z);
    const double margin = std::max(8.0, longest / 16);
    glm::dvec3 watched = ship.nearestTo(frame.camera.target());
    watched.y = 0;
    const double cellPixels = 1 / frame.camera.cellsPerPixel(watched);
    while ((step_ * cellPixels < closestLinesPixels && step_ < longest) ||
           longest + 2 * margin > step_ * mostLines)
        step_ *= gridRatio;
    fineness_ = static_cast<float>(std::clamp(step_ * cellPixels / closestLinesPixels / 2, 0.0, 1.0));

    const double unit = std::max(step_, gridRatio);
    area_ = {glm::floor((ship.low - margin) / unit) * unit, glm::ceil((ship.high + margin) / unit) * unit};
    area_.low.y = area_.high.y = 0;
}

glm::dvec3 GroundGrid::pointAt(int axis, double across, double along) const {
    return axis == 0 ? glm::dvec3(across, area_.low.y, along) : glm::dvec3(along, area_.low.y, across);
}

double GroundGrid::arrowSize() const {
    return std::max(area_.halfSize().x, area_.halfSize().z) / 14;
}

Bounds GroundGrid::bounds() const {
    return {area_.low - glm::dvec3(0, 0, 4 * arrowSize()), area_.high};
}

void GroundGrid::addTo(FlatBatch& batch) const {
    for (const int axis : {0, 2}) {
        const int other = 2 - axis;
        for (auto line = static_cast<int>(area_.low[axis]); line <= area_.high[axis]; line += step_) {
            const bool isStrong =
                line % (step_ * gridRatio) == 0 || line == area_.low[axis] || line == area_.high[axis];
            const Ink ink = line == 0 ? Ink{axisColors[other], 0.65F, 1.3F}
                                      : Ink{ink_.color, isStrong ? 0.24F : 0.13F * fineness_, 1};
            batch.addLine(
                {pointAt(axis, line, area_.low[other]), pointAt(axis, line, area_.high[other]), ink});
        }
    }
    const double size = arrowSize();
    const glm::dvec3 base(area_.center().x, area_.low.y, area_.low.z - 2 * size);
    const glm::dvec3 tip = base - glm::dvec3(0, 0, 1.4 * size);
    for (const double side : {-size, size})
        batch.addLine({base + glm::dvec3(side, 0, 0), tip, {ink_.color, ink_.opacity, 2.5F}});
}

Placement GroundGrid::labelPlacement() const {
    const double height = 1.6 * arrowSize();
    const double across = seenFromFore_ ? -1 : 1;
    const double up = seenFromAbove_ ? -across : across;
    return {{area_.center().x, area_.low.y, area_.low.z - arrowSize()},
            {{4 * height * across, 0, 0}, {0, 0, height * up}, {0, 1, 0}}};
}

void addWorkPlaneGrid(FlatBatch& batch, const Frame& frame) {
    const Camera& camera = frame.camera;
    const int depth = axisOf(nearestDirection(camera.forward()));
    glm::dvec3 middle = camera.target();
    middle[depth] = frame.workPlane.value_or(0);
    const double cellsPerPixel = camera.cellsPerPixel(middle);
    const glm::dvec3 half =
        glm::abs(camera.right() * camera.viewportSize().x + camera.up() * camera.viewportSize().y) *
        cellsPerPixel / 2.0;
    std::int64_t step = 1;
    while (static_cast<double>(step) < closestLinesPixels / 2 * cellsPerPixel)
        step *= gridRatio;
    const auto spacing = static_cast<double>(step);
    const auto fineness = static_cast<float>(std::min(spacing / cellsPerPixel / closestLinesPixels, 1.0));
    for (const int axis : {(depth + 1) % 3, (depth + 2) % 3}) {
        const auto last = static_cast<std::int64_t>(std::floor((middle[axis] + half[axis]) / spacing));
        for (auto line = static_cast<std::int64_t>(std::ceil((middle[axis] - half[axis]) / spacing));
             line <= last; ++line) {
            glm::dvec3 from = middle - half;
            glm::dvec3 to = middle + half;
            from[axis] = to[axis] = static_cast<double>(line) * spacing;
            batch.addLine({from, to,
                           line == 0 ? Ink{axisColors[3 - axis - depth], 0.65F, 1.3F}
                                     : Ink{gridColorOf(frame.options),
                                           line % gridRatio == 0 ? 0.17F : 0.08F * fineness, 1}});
        }
    }
}

void addAxisGizmo(FlatBatch& batch, const Camera& camera) {
    constexpr double armPixels = 32;
    const glm::dvec2 center(52, camera.viewportSize().y - 52);
    std::array farthestFirst = allDirections;
    std::stable_sort(farthestFirst.begin(), farthestFirst.end(), [&](Direction a, Direction b) {
        return glm::dot(glm::dvec3(vectorOf(a) - vectorOf(b)), camera.forward()) > 0;
    });
    for (const Direction direction : farthestFirst) {
        const glm::dvec3 arm = glm::dvec3(vectorOf(direction)) * armPixels;
        const glm::dvec2 end =
            center + glm::dvec2(glm::dot(arm, camera.right()), -glm::dot(arm, camera.up()));
        const Color color = axisColors[axisOf(direction)];
        if (!isPositive(direction)) {
            batch.addDot(end, 5, glm::vec4(channelsOf(color), 1) * 0.45F);
            continue;
        }
        batch.addScreenLine(center, end, {color, 1, 2});
        batch.addDot(end, 9, glm::vec4(channelsOf(color), 1));
        const std::vector<glm::dvec2>& points = letterStrokes[axisOf(direction)];
        const glm::dvec2 scale(3.2, 4);
        for (std::size_t i = 0; i < points.size(); i += 2)
            batch.addScreenLine(end + points[i] * scale, end + points[i + 1] * scale, {0x14181E, 1, 1.5F});
    }
}

void addBoundsOutline(Sketch& sketch, const Bounds& bounds, const Ink& ink) {
    Sketch unit;
    unit.addOutline(Box::of(Cell(0)), ink);
    for (const Sketch::Line& line : unit.lines)
        sketch.addLine(glm::mix(bounds.low, bounds.high, line.from),
                       glm::mix(bounds.low, bounds.high, line.to), ink);
}

} // namespace hw
