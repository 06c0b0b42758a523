#pragma once

#include "core/analysis/components/components.h"

namespace hw {

/// Tells where the air of some Components runs, by whichever rule they were found. It is quick for cells
/// that lie near one another.
class AirReader {
public:
    /// All that decides how air leaves one cell.
    struct Spot {
        Block block;
        /// A bit for each Direction. Only a rule of Passages closes any.
        unsigned openSides = 63;

        int pockets() const { return hasTwoPockets(block) ? 2 : 1; }
    };

    explicit AirReader(const Components& air)
        : air_(air), blocks_(air.blocks()), followsPassages_(air.followsPassages()) {}

    Spot at(const Cell& cell) {
        if (!followsPassages_)
            return {blocks_.get(cell)};
        const BrickCoord coord = brickOf(cell);
        Entry& entry = cache_[octantOfBrick(coord)];
        if (entry.coord != coord) {
            const BrickParts* const parts = air_.partsAt(coord);
            entry = {coord, parts ? parts->passages() : nullptr};
        }
        Spot spot;
        if (const int index = indexInBrick(cell); entry.passages && !entry.passages->counted.test(index))
            for (const Direction side : allDirections)
                spot.openSides ^= entry.passages->open[indexOf(side)].test(index) ? 0 : 1U << indexOf(side);
        return spot;
    }

    static bool runsOn(const Spot& from, int fromPocket, Direction side, const Spot& to, int toPocket) {
        return (from.openSides >> indexOf(side) & to.openSides >> indexOf(opposite(side)) & 1) != 0 &&
               airRunsOn(from.block, fromPocket, side, to.block, toPocket);
    }
    /// Between the first pockets of a cell and its neighbour.
    bool runsOn(const Cell& cell, Direction side) {
        return runsOn(at(cell), 0, side, at(cell + vectorOf(side)), 0);
    }

private:
    struct Entry {
        BrickCoord coord{limits::maxCoordinate};
        const Passages* passages = nullptr;
    };
    const Components& air_;
    OctreeReader blocks_;
    bool followsPassages_;
    std::array<Entry, 8> cache_;
};

} // namespace hw
