#include "core/analysis/leak.h"

#include "core/analysis/clear_lines.h"
#include "core/analysis/components/air_reader.h"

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
    AirReader reader(air);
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
                if (reader.runsOn(cell, side) && (!parts || parts->partAt(index) == visit.part))
                    reach(cell + vectorOf(side), next, at);
            }
        }
    }
    Corridor corridor{{brickOf(start)}, visits[at].coord};
    for (; at != 0; at = visits[at].from)
        corridor.bricks.insert(visits[at].coord);
    return corridor;
}

/// Every cell of a shortest way out of the bounds, or to the corridor's end. It is empty where the search
/// came to more than `maxBricks`.
std::vector<Cell> cellsOfWayOut(const Components& air, const Cell& start, const Corridor* corridor,
                                std::size_t maxBricks, Progress progress) {
    struct Place {
        Cell cell;
        int pocket;
    };
    // For each pocket, 1 + the direction of the step that reached it, and 8 times the pocket that it came
    // from.
    using Steps = std::array<std::array<std::uint8_t, 2>, brickCells>;
    std::unordered_map<BrickCoord, Steps, CellHash> steps;
    BrickCoord lastCoord = brickOf(start);
    Steps* last = &steps[lastCoord];
    const auto stepAt = [&](const Place& place) -> std::uint8_t& {
        if (brickOf(place.cell) != lastCoord) {
            lastCoord = brickOf(place.cell);
            last = &steps[lastCoord];
        }
        return (*last)[indexInBrick(place.cell)][place.pocket];
    };

    AirReader reader(air);
    const Box bounds = air.blocks().bounds();
    std::deque<Place> queue{{start, 0}};
    stepAt(queue.front()) = 1;
    for (; bounds.contains(queue.front().cell) && !(corridor && brickOf(queue.front().cell) == corridor->end);
         queue.pop_front()) {
        progress.throwIfCancelled();
        if (steps.size() > maxBricks)
            return {};
        const auto [cell, pocket] = queue.front();
        const AirReader::Spot spot = reader.at(cell);
        for (const Direction side : allDirections) {
            Place next{cell + vectorOf(side), 0};
            if (corridor && brickOf(next.cell) != brickOf(cell) &&
                !corridor->bricks.contains(brickOf(next.cell)))
                continue;
            const AirReader::Spot other = reader.at(next.cell);
            for (; next.pocket < other.pockets(); ++next.pocket) {
                if (std::uint8_t& step = stepAt(next);
                    step == 0 && AirReader::runsOn(spot, pocket, side, other, next.pocket)) {
                    step = static_cast<std::uint8_t>(1 + indexOf(side) + 8 * pocket);
                    queue.push_back(next);
                }
            }
        }
    }
    std::vector<Cell> way{queue.front().cell};
    for (Place at = queue.front(); at.cell != start || at.pocket != 0; way.push_back(at.cell)) {
        const int step = stepAt(at);
        at = {at.cell - vectorOf(allDirections[step % 8 - 1]), step / 8};
    }
    std::ranges::reverse(way);
    return way;
}

/// The last of the cells with the least room to the sides of the way.
Cell narrowestOf(const Components& air, const std::vector<Cell>& way) {
    constexpr int reach = 16;
    AirReader reader(air);
    Cell narrowest = way.front();
    int least = 4 * reach - 1;
    for (std::size_t i = 0; i + 1 < way.size(); ++i) {
        int room = 0;
        for (const Direction side : allDirections) {
            if (way[i][axisOf(side)] != way[i + 1][axisOf(side)])
                continue;
            Cell cell = way[i];
            for (int free = 0; free < reach && reader.runsOn(cell, side); ++free, ++room)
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
std::vector<Cell> airBeside(const Components& air, const Box& cells, Direction side) {
    std::vector<Cell> beside;
    AirReader reader(air);
    cellsBeyond(cells, side, 1).forEachCell([&](const Cell& cell) {
        // A cockpit is touched by air that merely lies against it, so its own side counts as open.
        if (AirReader::runsOn({}, 0, side, reader.at(cell), 0))
            beside.push_back(cell);
    });
    return beside;
}

/// By the game's rule, a seat or a vent lies within the air that it uses.
bool holdsAirItself(const Components& air, const Box& cells) {
    return air.followsPassages() && air.componentAt(cells.min);
}

} // namespace

std::optional<Leak> leakFrom(const Components& air, const Cell& start, Progress progress) {
    if (air.componentAt(start) != Components::outside)
        return std::nullopt;
    // The search over whole bricks knows of first pockets alone, so it might miss the only way.
    std::vector<Cell> way =
        cellsOfWayOut(air, start, nullptr, air.hasSecondPockets() ? SIZE_MAX : freeSearchBricks, progress);
    if (way.empty()) {
        const Corridor corridor = corridorFrom(air, start, progress);
        way = cellsOfWayOut(air, start, &corridor, SIZE_MAX, progress);
        const glm::ivec3 outward = vectorOf(air.emptySpace().openSideAt(corridor.end));
        while (air.blocks().bounds().contains(way.back()))
            way.push_back(way.back() + outward);
    }
    Leak leak{{}, narrowestOf(air, way), static_cast<std::int64_t>(way.size()) - 1};
    for (std::size_t i = 0; i < way.size(); ++i)
        if (i == 0 || i + 1 == way.size() || way[i] - way[i - 1] != way[i + 1] - way[i])
            leak.path.push_back(way[i]);
    return leak;
}

std::optional<std::uint32_t> roomBeside(const Components& air, const Box& cells) {
    if (holdsAirItself(air, cells))
        return air.componentAt(cells.min) == Components::outside ? std::nullopt : air.componentAt(cells.min);
    for (const Direction side : allDirections)
        for (const Cell& cell : airBeside(air, cells, side))
            if (const auto component = air.componentAt(cell); component != Components::outside)
                return component;
    return std::nullopt;
}

std::optional<Leak> leakBeside(const Components& air, const Box& cells, Progress progress) {
    if (holdsAirItself(air, cells))
        return leakFrom(air, cells.min, progress);
    std::optional<Leak> longest;
    for (const Direction side : allDirections) {
        const std::vector<Cell> beside = airBeside(air, cells, side);
        std::optional<Leak> leak;
        if (!beside.empty())
            leak = leakFrom(air, beside[beside.size() / 2], progress);
        if (leak && (!longest || leak->length > longest->length))
            longest = std::move(leak);
    }
    return longest;
}

} // namespace hw
