#include "core/edit/solids.h"

#include "core/base/parallel.h"
#include "core/edit/cell_masks.h"
#include "core/model/octree_algebra.h"

#include <cmath>

namespace hw {
namespace {

bool solidHolds(const SolidSpec& spec, const Cell& cell) {
    const glm::ivec3 size = spec.box.size();
    // Half cells from the middle are whole numbers, so both halves come out the same.
    const glm::ivec3 halves = cell * 2 - spec.box.min - spec.box.max;
    const auto spread = [&](int axis) {
        const double share = std::abs(halves[axis]) <= 1 ? 0 : halves[axis] / (size[axis] - 0.2);
        return share * share;
    };
    const auto layersToEnd = [&](Direction side) {
        const int axis = axisOf(side);
        return 1 + (isPositive(side) ? spec.box.max[axis] - cell[axis] : cell[axis] - spec.box.min[axis]);
    };
    const int axis = axisOf(spec.up);
    const double round = spread((axis + 1) % 3) + spread((axis + 2) % 3);
    switch (spec.kind) {
    case SolidKind::Box:
        return true;
    case SolidKind::Ellipsoid:
        return round + spread(axis) <= 1;
    case SolidKind::Cylinder:
        return round <= 1;
    case SolidKind::Cone:
        return std::sqrt(round) * size[axis] <= layersToEnd(spec.up);
    case SolidKind::Wedge:
        return std::int64_t{layersToEnd(opposite(spec.up)) - 1} * size[axisOf(spec.thinEnd)] <
               std::int64_t{layersToEnd(spec.thinEnd)} * size[axis];
    }
    return false;
}

/// Every row along x is one run of cells, and holds this x if it holds any.
int deepestColumn(const SolidSpec& spec) {
    const bool wedge = spec.kind == SolidKind::Wedge;
    const Direction tapering = wedge && axisOf(spec.thinEnd) == 0 ? spec.thinEnd : spec.up;
    if ((wedge || spec.kind == SolidKind::Cone) && axisOf(tapering) == 0)
        return isPositive(tapering) ? spec.box.min.x : spec.box.max.x;
    return (spec.box.min.x + spec.box.max.x) >> 1;
}

/// The last x, going from the solid's `cell` towards `limit`, that is still in the solid.
int endOfRun(const SolidSpec& spec, Cell cell, int limit) {
    int inside = cell.x;
    int outside = limit + (limit >= inside ? 1 : -1);
    while (std::abs(outside - inside) > 1) {
        cell.x = (inside + outside) / 2;
        (solidHolds(spec, cell) ? inside : outside) = cell.x;
    }
    return inside;
}

/// The solid's share of the line of bricks along x that starts at `first`.
std::vector<BrickMask> masksAlongX(const SolidSpec& spec, const BrickCoord& first, int count) {
    std::vector<BrickMask> masks(count);
    Box rows = cellsOf(first).intersected(spec.box);
    rows.min.x = rows.max.x = deepestColumn(spec);
    rows.forEachCell([&](const Cell& cell) {
        if (!solidHolds(spec, cell))
            return;
        const int low = endOfRun(spec, cell, spec.box.min.x) - originOf(first).x;
        const int high = endOfRun(spec, cell, spec.box.max.x) - originOf(first).x;
        for (int i = std::max(low >> brickShift, 0); i <= std::min(high >> brickShift, count - 1); ++i) {
            const int from = std::max(low - i * brickSide, 0);
            const int to = std::min(high - i * brickSide, brickSide - 1);
            masks[i].addToRow(cell.y & 15, cell.z & 15,
                              static_cast<std::uint16_t>((2U << to) - (1U << from)));
        }
    });
    return masks;
}

CellMasks filledSolid(const SolidSpec& spec, Progress progress) {
    const Box range = bricksOf(spec.box.intersected(Box::world()));
    requireWithinLimits(static_cast<double>(spec.box.volume()), static_cast<double>(range.volume()));
    std::vector<BrickCoord> firsts;
    Box{range.min, {range.min.x, range.max.y, range.max.z}}.forEachCell(
        [&](const BrickCoord& first) { firsts.push_back(first); });
    std::vector<std::vector<BrickMask>> lines(firsts.size());
    parallelFor(
        firsts.size(), [&](std::size_t i) { lines[i] = masksAlongX(spec, firsts[i], range.size().x); },
        progress);
    CellMasks masks;
    for (std::size_t i = 0; i < firsts.size(); ++i)
        for (int x = 0; x < range.size().x; ++x)
            if (lines[i][x].any())
                masks.emplace(firsts[i] + BrickCoord(x, 0, 0), lines[i][x]);
    return masks;
}

} // namespace

Octree solidCells(const SolidSpec& spec, Progress progress) {
    if (spec.kind == SolidKind::Box && spec.wall == 0)
        return filledBox(spec.box.intersected(Box::world()), markerBlock);
    CellMasks masks = filledSolid(spec, progress.stage(0, 0.7));
    if (spec.wall > 0) {
        const glm::ivec3 size = spec.box.size();
        const std::array thick{size.x > 2, size.y > 2, size.z > 2};
        if (std::ranges::count(thick, true) >= 2)
            for (const auto& [coord, inner] : eroded(masks, spec.wall, thick, progress.stage(0.7, 1)))
                masks[coord] &= ~inner;
    }
    return treeOf(masks);
}

Octree singleCell(const Cell& cell) {
    return solidCells({SolidKind::Box, Box::of(cell)});
}

Octree ballCells(const Cell& center, int diameter) {
    return solidCells({SolidKind::Ellipsoid, {center - (diameter - 1) / 2, center + diameter / 2}});
}

Octree lineCells(const Cell& from, const Cell& to) {
    const glm::ivec3 steps = Box::spanning(from, to).size() - 1;
    glm::ivec3 taken(0);
    const auto due = [&](int axis) { return steps[axis] == 0 ? 2 : (taken[axis] + 0.5) / steps[axis]; };
    CellMasks masks;
    for (Cell cell = from;;) {
        if (Box::world().contains(cell))
            masks[brickOf(cell)].set(indexInBrick(cell));
        if (cell == to)
            return treeOf(masks);
        const int axis = std::ranges::min(std::array{0, 1, 2}, {}, due);
        ++taken[axis];
        cell += vectorOf(directionAlong(axis, to[axis] > from[axis]));
    }
}

} // namespace hw
