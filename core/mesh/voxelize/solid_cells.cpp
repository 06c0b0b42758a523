#include "core/mesh/voxelize/solid_cells.h"

#include "core/base/parallel.h"
#include "core/mesh/voxelize/crossings.h"
#include "core/mesh/voxelize/flood.h"

#include <utility>

namespace hw {
namespace {

template <class Visitor>
void forEachCrossing(const Crossings& crossings, Visitor&& visit) {
    for (const std::vector<Crossing>& band : crossings)
        for (const Crossing& crossing : band)
            visit(crossing);
}

/// Marks where the winding number starts or stops being zero, counted from either end of each line.
void markWindingChanges(std::span<const Crossing> crossings, int axis, BitGrid& fromStart, BitGrid& fromEnd) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    for (auto first = crossings.begin(), end = first; first != crossings.end(); first = end) {
        int total = 0;
        for (; end != crossings.end() && end->cell[u] == first->cell[u] && end->cell[v] == first->cell[v];
             ++end)
            total += end->winding;
        Cell start(first->cell);
        start[axis] = 0;
        if (total != 0)
            fromEnd.flip(start);
        int winding = 0;
        for (const Crossing& crossing : std::span(first, end)) {
            const int next = winding + crossing.winding;
            if ((winding == 0) != (next == 0))
                fromStart.flip(crossing.cell);
            if ((winding == total) != (next == total))
                fromEnd.flip(crossing.cell);
            winding = next;
        }
    }
}

/// From each cell, six rays ask whether the mesh winds round it; four must say so. A hole misleads only the
/// rays that pass through it, and neither overlaps nor a mesh that is inside out mislead any.
BitGrid votedInside(const GridPlacement& placement, const AllCrossings& crossings, Progress progress) {
    // The rays that say no, counted up to three in two bits.
    BitGrid ones(placement.gridSize);
    BitGrid twos(placement.gridSize);
    std::array votes{BitGrid(placement.gridSize), BitGrid(placement.gridSize)};
    for (int axis = 0; axis < 3; ++axis) {
        const auto mark = [&](std::size_t band) {
            markWindingChanges(crossings[axis][band], axis, votes[0], votes[1]);
        };
        parallelFor(crossings[axis].size(), mark, progress.step(axis, 3), 4);
        parallelFor(
            2, [&](std::size_t end) { votes[end].accumulate(axis); }, {}, 1);
        parallelFor(placement.gridSize.z, [&](std::size_t layer) {
            const auto layerOf = [&](BitGrid& grid) {
                return std::span(grid.row(0, static_cast<int>(layer)), grid.rowStart(0, 1));
            };
            const std::span low = layerOf(ones);
            const std::span high = layerOf(twos);
            for (const std::span vote : {layerOf(votes[0]), layerOf(votes[1])}) {
                for (std::size_t i = 0; i < vote.size(); ++i) {
                    const BitGrid::Word no = ~std::exchange(vote[i], 0);
                    const BitGrid::Word one = low[i];
                    low[i] = (one ^ no) | (one & high[i]);
                    high[i] |= one & no;
                }
            }
        });
    }
    ones &= twos;
    ones.invert();
    return ones;
}

/// What the votes missed in a mesh that is closed but badly wound, and sealed rooms.
void addEnclosed(BitGrid& solid, const AllCrossings& crossings, Progress progress) {
    std::vector<BitGrid> walls(3, BitGrid(Cell(1)));
    const auto mark = [&](std::size_t axis) {
        walls[axis] = BitGrid(solid.size());
        forEachCrossing(crossings[axis], [&](const Crossing& crossing) { walls[axis].set(crossing.cell); });
    };
    parallelFor(walls.size(), mark, {}, 1);
    fillEnclosed(solid, walls, progress);
}

/// Wherever the surface passes between two empty cells, fills the one that it lies in.
BitGrid withGapsClosed(const BitGrid& solid, const AllCrossings& crossings) {
    BitGrid closed = solid;
    for (int axis = 0; axis < 3; ++axis) {
        forEachCrossing(crossings[axis], [&](const Crossing& crossing) {
            const Cell before = Cell(crossing.cell) - vectorOf(directionAlong(axis, true));
            if (solid.test(crossing.cell) || solid.test(before))
                return;
            if (crossing.inCell)
                closed.set(crossing.cell);
            if (crossing.inCellBefore)
                closed.set(before);
        });
    }
    return closed;
}

/// Adds the cells that would join two filled ones which meet along an edge alone.
void addBridges(const BitGrid& filled, BitGrid& wanted) {
    const glm::ivec3 size = filled.size();
    parallelFor(size.z - 2, [&](std::size_t layer) {
        const int z = static_cast<int>(layer) + 1;
        const int words = filled.rowWords();
        for (int y = 1; y < size.y - 1; ++y) {
            const BitGrid::Word* const own = filled.row(y, z);
            for (const Cell& step : {Cell(0, 1, 0), Cell(0, -1, 0), Cell(0, 0, 1), Cell(0, 0, -1)}) {
                const BitGrid::Word* const next = filled.row(y + step.y, z + step.z);
                // The filled cells that have an empty one a step away.
                const auto endsAt = [&](int word) {
                    return word >= 0 && word < words ? own[word] & ~next[word] : 0;
                };
                for (int word = 0; word < words; ++word) {
                    const BitGrid::Word beforeFilled = ~own[word] & next[word];
                    if (beforeFilled == 0)
                        continue;
                    BitGrid::Word besideEnd = endsAt(word) << 1 | endsAt(word - 1) >> 63 | endsAt(word) >> 1 |
                                              endsAt(word + 1) << 63;
                    if (step.z != 0)
                        for (const int nearY : {y - 1, y + 1})
                            besideEnd |= filled.row(nearY, z)[word] & ~filled.row(nearY, z + step.z)[word];
                    wanted.row(y, z)[word] |= beforeFilled & besideEnd;
                }
            }
        }
    });
}

/// Adds the end layers of the longest sides where they are empty, so that a sharp nose keeps its length.
void addEmptyEnds(const GridPlacement& placement, const BitGrid& filled, BitGrid& wanted) {
    const glm::ivec3 size = placement.gridSize;
    for (const Direction side : allDirections) {
        const int axis = axisOf(side);
        Box end = placement.inner();
        end.min[axis] = end.max[axis] = isPositive(side) ? size[axis] - 2 : 1;
        if (size[axis] == std::max({size.x, size.y, size.z}) && !filled.anyIn(end))
            wanted.fill(end);
    }
}

/// Rounding in the file, or quads split along other diagonals, can tip a few cells that the surface passes
/// through on one side of a symmetric mesh alone. Those get their mirror images.
void evenOutSides(const PlacedMesh& placed, BitGrid& filled, std::uint64_t surfaceFaces, Progress progress) {
    for (int axis = 0; axis < 3; ++axis) {
        BitGrid lacking = filled.mirrored(axis);
        lacking.remove(filled);
        if (const std::uint64_t count = lacking.count(); count > 0 && count * 100 <= surfaceFaces)
            filled |= placed.touchedAmong(lacking, progress.step(axis, 3));
    }
}

} // namespace

BitGrid solidCellsOf(const PlacedMesh& placed, Progress progress, BitGrid* inside) {
    const GridPlacement& placement = placed.placement();
    AllCrossings crossings = crossingsOf(placed, progress.stage(0, 0.45));
    std::uint64_t crossingCount = 0;
    for (const Crossings& along : crossings)
        for (const std::vector<Crossing>& band : along)
            crossingCount += band.size();
    BitGrid filled = votedInside(placement, crossings, progress.stage(0.45, 0.55));
    filled.clearBorder();
    addEnclosed(filled, crossings, progress);
    if (inside)
        *inside = filled;

    // Far from the body, every cell that a triangle meets is kept: wings and aerials. Next to it that would
    // only fatten the hull, so there a cell must be the root of such a part, or join two blocks.
    BitGrid wanted = filled.dilated();
    wanted.invert();
    wanted.clearBorder();
    filled = withGapsClosed(filled, crossings);
    crossings = {};
    wanted = placed.touchedAmong(wanted, progress.stage(0.6, 0.75));
    if (wanted.any()) {
        // A thin part may pass exactly through the edge between two of its cells, and so enter no bridge.
        BitGrid bridges(placement.gridSize);
        addBridges(wanted, bridges);
        filled |= placed.touchedAmong(bridges, progress.stage(0.75, 0.75), onSideTolerance);
        filled |= wanted;
        wanted = wanted.dilated();
    }
    addBridges(filled, wanted);
    addEmptyEnds(placement, filled, wanted);
    wanted.remove(filled);
    filled |= placed.touchedAmong(wanted, progress.stage(0.75, 0.9));

    evenOutSides(placed, filled, crossingCount, progress.stage(0.9, 1));
    fillEnclosed(filled, {}, progress);
    return filled;
}

} // namespace hw
