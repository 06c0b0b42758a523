#include "core/analysis/leak.h"

#include "core/analysis/clear_lines.h"
#include "core/analysis/components/components.h"

#include <deque>
#include <unordered_set>

namespace hw {
namespace {

using BrickSet = std::unordered_set<BrickCoord, CellHash>;

/// A search that would cover more is led by one over whole bricks.
constexpr std::size_t freeSearchBricks = 256;

struct Corridor {
    BrickSet bricks;
    /// In open space.
    BrickCoord end{0};
};

/// The bricks that a way out passes, by a breadth-first search over their bodies of air.
Corridor corridorFrom(const Components& air, const Cell& start, Progress progress) {
    struct Visit {
        BrickCoord coord;
        std::uint32_t part;
        std::size_t from;
    };
    std::vector<Visit> visits;
    // A part is named by its first cell.
    std::unordered_set<Cell, CellHash> seen;
    const auto reach = [&](const Cell& cell, const BrickParts* parts, std::size_t from) {
        const std::uint32_t part = parts ? parts->partAt(indexInBrick(cell)) : 0;
        if (seen.insert(parts ? parts->parts()[part].first : originOf(brickOf(cell))).second)
            visits.push_back({brickOf(cell), part, from});
    };
    reach(start, air.partsAt(brickOf(start)), 0);
    OctreeReader reader(air.blocks());
    std::size_t at = 0;
    for (;; ++at) {
        progress.throwIfCancelled();
        const Visit visit = visits.at(at);
        const BrickParts* const parts = air.partsAt(visit.coord);
        if (!parts && air.emptySpace().gapAt(visit.coord) == EmptySpace::openSpace)
            break;
        for (const Direction side : allDirections) {
            const BrickParts* const next = air.partsAt(visit.coord + vectorOf(side));
            const int crossings = parts || next ? brickSide * brickSide : 1;
            for (int i = 0; i < crossings; ++i) {
                const int index = indexOnSide(side, i / brickSide, i % brickSide);
                const Cell cell = originOf(visit.coord) + cellInBrick(index);
                if (runsOn(Medium::Air, reader.get(cell), side, reader.get(cell + vectorOf(side))) &&
                    (!parts || parts->partAt(index) == visit.part))
                    reach(cell + vectorOf(side), next, at);
            }
        }
    }
    Corridor corridor{{brickOf(start)}, visits[at].coord};
    for (; at != 0; at = visits[at].from)
        corridor.bricks.insert(visits[at].coord);
    return corridor;
}

/// Every cell of a shortest way out of the bounds, or to the corridor's end. Without a corridor, it is
/// empty where the search grew too large.
std::vector<Cell> cellsOfWayOut(const Octree& blocks, const Cell& start, const Corridor* corridor,
                                Progress progress) {
    // For each cell, 1 + the direction of the step that reached it.
    using Steps = std::array<std::uint8_t, brickCells>;
    std::unordered_map<BrickCoord, Steps, CellHash> steps;
    BrickCoord lastCoord = brickOf(start);
    Steps* last = &steps[lastCoord];
    const auto stepAt = [&](const Cell& cell) -> std::uint8_t& {
        if (brickOf(cell) != lastCoord) {
            lastCoord = brickOf(cell);
            last = &steps[lastCoord];
        }
        return (*last)[indexInBrick(cell)];
    };

    OctreeReader reader(blocks);
    const Box bounds = blocks.bounds();
    std::deque<Cell> queue{start};
    stepAt(start) = 1;
    for (; bounds.contains(queue.front()) && !(corridor && brickOf(queue.front()) == corridor->end);
         queue.pop_front()) {
        progress.throwIfCancelled();
        if (!corridor && steps.size() > freeSearchBricks)
            return {};
        const Cell cell = queue.front();
        const Block block = reader.get(cell);
        for (const Direction side : allDirections) {
            const Cell next = cell + vectorOf(side);
            if (corridor && brickOf(next) != brickOf(cell) && !corridor->bricks.contains(brickOf(next)))
                continue;
            if (std::uint8_t& step = stepAt(next);
                step == 0 && runsOn(Medium::Air, block, side, reader.get(next))) {
                step = static_cast<std::uint8_t>(1 + indexOf(side));
                queue.push_back(next);
            }
        }
    }
    std::vector<Cell> way{queue.front()};
    while (way.back() != start)
        way.push_back(way.back() - vectorOf(allDirections[stepAt(way.back()) - 1]));
    std::ranges::reverse(way);
    return way;
}

/// The last of the cells with the least room to the sides of the way.
Cell narrowestOf(const Octree& blocks, const std::vector<Cell>& way) {
    constexpr int reach = 16;
    OctreeReader reader(blocks);
    Cell narrowest = way.front();
    int least = 4 * reach - 1;
    for (std::size_t i = 0; i + 1 < way.size(); ++i) {
        int room = 0;
        for (const Direction side : allDirections) {
            if (way[i][axisOf(side)] != way[i + 1][axisOf(side)])
                continue;
            Cell cell = way[i];
            for (int free = 0; free < reach &&
                               runsOn(Medium::Air, reader.get(cell), side, reader.get(cell + vectorOf(side)));
                 ++free, ++room)
                cell += vectorOf(side);
        }
        if (room <= least) {
            least = room;
            narrowest = way[i];
        }
    }
    return narrowest;
}

/// The cells on one side of a block whose air touches it.
std::vector<Cell> airBeside(const Octree& blocks, const Box& cells, Direction side) {
    std::vector<Cell> beside;
    OctreeReader reader(blocks);
    cellsBeyond(cells, side, 1).forEachCell([&](const Cell& cell) {
        // A cockpit is touched by air that merely lies against it, so its own side counts as open.
        if (runsOn(Medium::Air, Block(), side, reader.get(cell)))
            beside.push_back(cell);
    });
    return beside;
}

} // namespace

std::optional<Leak> leakFrom(const Components& air, const Cell& start, Progress progress) {
    if (air.componentAt(start) != Components::outside)
        return std::nullopt;
    std::vector<Cell> way = cellsOfWayOut(air.blocks(), start, nullptr, progress);
    if (way.empty()) {
        const Corridor corridor = corridorFrom(air, start, progress);
        way = cellsOfWayOut(air.blocks(), start, &corridor, progress);
        const glm::ivec3 outward = vectorOf(air.emptySpace().openSideAt(corridor.end));
        while (air.blocks().bounds().contains(way.back()))
            way.push_back(way.back() + outward);
    }
    Leak leak{{}, narrowestOf(air.blocks(), way), static_cast<std::int64_t>(way.size()) - 1};
    for (std::size_t i = 0; i < way.size(); ++i)
        if (i == 0 || i + 1 == way.size() || way[i] - way[i - 1] != way[i + 1] - way[i])
            leak.path.push_back(way[i]);
    return leak;
}

std::optional<std::uint32_t> roomBeside(const Components& air, const Box& cells) {
    for (const Direction side : allDirections)
        for (const Cell& cell : airBeside(air.blocks(), cells, side))
            if (const auto component = air.componentAt(cell); component != Components::outside)
                return component;
    return std::nullopt;
}

std::optional<Leak> leakBeside(const Components& air, const Box& cells, Progress progress) {
    std::optional<Leak> longest;
    for (const Direction side : allDirections) {
        const std::vector<Cell> beside = airBeside(air.blocks(), cells, side);
        std::optional<Leak> leak;
        if (!beside.empty())
            leak = leakFrom(air, beside[beside.size() / 2], progress);
        if (leak && (!longest || leak->length > longest->length))
            longest = std::move(leak);
    }
    return longest;
}

} // namespace hw
