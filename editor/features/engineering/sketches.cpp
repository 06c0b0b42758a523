#include "editor/features/engineering/sketches.h"

#include "core/analysis/checks/checks.h"
#include "core/model/bodies/posed.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace hw {
namespace {

constexpr Color massColor = 0xFFD23C;
constexpr Color thrustColor = 0x3FA9FF;
constexpr Color fireColor = 0xFFA040;

/// In cells, so that marks keep their share of a framed ship's picture.
double markSizeFor(const Box& bounds) {
    const glm::ivec3 size = bounds.size();
    return std::max(0.3, 0.018 * std::max({size.x, size.y, size.z}));
}

glm::dvec3 middleOf(const Cell& cell) {
    return Box::of(cell).center();
}

/// A diamond whose faces are light and dark in turn, as on a drawing's centre of gravity.
void addMassMark(Sketch& sketch, const glm::dvec3& center, double size, float opacity) {
    for (int octant = 0; octant < 8; ++octant) {
        Sketch::Triangle face{
            {center, center, center},
            {std::popcount(static_cast<unsigned>(octant)) % 2 == 0 ? massColor : 0x20242A, opacity, 1, true}};
        for (int axis = 0; axis < 3; ++axis)
            face.corners[axis][axis] += (octant >> axis & 1) != 0 ? 1.4 * size : -1.4 * size;
        sketch.triangles.push_back(face);
    }
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 arm = glm::dvec3(vectorOf(directionAlong(axis, true))) * 2.0 * size;
        sketch.addLine(center - arm, center + arm, {massColor, opacity, 2, true});
    }
}

/// An arrow that curls round `center`, from the unit vector `from` towards the unit vector `towards`.
void addTurn(Sketch& sketch, const glm::dvec3& center, const glm::dvec3& from, const glm::dvec3& towards,
             double size, const Ink& ink) {
    constexpr int steps = 20;
    const auto point = [&](int step) {
        const double angle = 1.25 * std::numbers::pi * step / steps;
        return center + 6 * size * (std::cos(angle) * from + std::sin(angle) * towards);
    };
    for (int step = 0; step < steps; ++step)
        sketch.addLine(point(step), point(step + 1), ink);
    sketch.addCone(point(steps), point(steps + 2), 0.8 * size, ink);
}

void addClearLine(Sketch& sketch, const ClearLine& line, const Box& shipBounds) {
    const int axis = axisOf(line.forward);
    const glm::dvec3 forward(vectorOf(line.forward));
    const glm::ivec3 size = line.cells.size();
    const glm::dvec3 front = line.cells.center() + forward * (size[axis] / 2.0);
    const bool blocked = line.obstacle.has_value();
    if (line.kind != ClearLine::Kind::Fire) {
        const double radius = 0.42 * std::min(size[(axis + 1) % 3], size[(axis + 2) % 3]);
        sketch.addCone(front, front + forward * static_cast<double>(line.length), radius,
                       {blocked ? troubleColor : thrustColor, 0.35F, 1, blocked});
    } else {
        const int edge = isPositive(line.forward) ? shipBounds.max[axis] + 1 : shipBounds.min[axis];
        const double length =
            blocked ? line.freeCells() : std::abs(edge - front[axis]) + 24 * markSizeFor(shipBounds);
        sketch.addLine(front, front + forward * length,
                       {blocked ? troubleColor : fireColor, 0.9F, 2, blocked});
    }
    if (blocked)
        sketch.addOutline(Box::of(*line.obstacle), {troubleColor, 0.9F, 1.5F, true});
}

} // namespace

Sketch sketchBalance(const Ship& ship, const Figures& figures, Direction travel) {
    Sketch sketch;
    const Box bounds = cellsAround(boundsOf(ship));
    if (bounds.empty())
        return sketch;
    const double size = markSizeFor(bounds);
    const glm::dvec3 center = figures.centerOfMassM / ship.blockSizeM;
    const Drive& drive = figures.drive(travel);
    if (drive.thrustN > 0) {
        const int axis = axisOf(travel);
        const glm::dvec3 along(vectorOf(travel));
        const glm::dvec3 offset = drive.offsetM / ship.blockSizeM;
        glm::dvec3 middle = center + offset;
        middle[axis] = bounds.center()[axis];
        const glm::dvec3 half = along * (bounds.size()[axis] / 2.0 + 5 * size);
        sketch.addArrow(middle - half, middle + half, 3 * size, {thrustColor, 1, 2.5F, true});
        if (offset != glm::dvec3(0)) {
            const Ink ink = missesCenter(figures, travel, ship.blockSizeM)
                                ? Ink{troubleColor, 1, 2.5F, true}
                                : Ink{thrustColor, 0.4F, 1.5F, true};
            sketch.addLine(center, center + offset, ink);
            addTurn(sketch, center, glm::normalize(offset), along, size, ink);
        }
    }
    addMassMark(sketch, center, size, 1);
    return sketch;
}

Sketch sketchShift(const Ship& ship, const Figures& before, const Figures& after) {
    Sketch sketch;
    if (before.massKg == 0 || after.massKg == 0)
        return sketch;
    const glm::dvec3 center = after.centerOfMassM / ship.blockSizeM;
    sketch.addLine(before.centerOfMassM / ship.blockSizeM, center, {0xFFFFFF, 0.9F, 2, true});
    addMassMark(sketch, center, markSizeFor(cellsAround(boundsOf(ship))), 0.45F);
    return sketch;
}

Sketch sketchClearLines(const std::vector<ClearLine>& lines, const std::vector<RigidGrid>& grids) {
    Sketch sketch;
    int room = 1000;
    for (const bool blocked : {true, false}) {
        for (const ClearLine& line : lines) {
            if (line.obstacle.has_value() != blocked || room-- <= 0)
                continue;
            Sketch own;
            addClearLine(own, line, grids[line.grid].grid.blocks.bounds());
            sketch.add(own, grids[line.grid].placement);
        }
    }
    return sketch;
}

Sketch sketchLeak(const Leak& leak) {
    Sketch sketch;
    const Ink ink{airColor, 1, 3, true};
    if (leak.path.size() < 2)
        return sketch;
    for (std::size_t i = 1; i < leak.path.size(); ++i)
        sketch.addLine(middleOf(leak.path[i - 1]), middleOf(leak.path[i]), ink);
    const glm::dvec3 end = middleOf(leak.path.back());
    sketch.addArrow(end, end + 1.5 * glm::normalize(end - middleOf(leak.path[leak.path.size() - 2])), 0.9,
                    ink);
    sketch.addOutline(Box::of(leak.narrowest), {troubleColor, 1, 3, true});
    return sketch;
}

} // namespace hw
