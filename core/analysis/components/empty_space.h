#pragma once

#include "core/model/octree.h"

#include <unordered_map>

namespace hw {

/// The space that no brick takes up, as numbered gaps: all that lies between two bricks of a row along x is
/// one gap, however long. So there are fewer gaps than bricks, whatever the ship's bounds.
class EmptySpace {
public:
    /// The number of all space from which a row runs out of the world.
    static constexpr std::uint32_t openSpace = 0;

    explicit EmptySpace(const std::vector<PlacedBrick>& bricks);

    /// In bricks, by number. That of `openSpace` is an empty box.
    const std::vector<Box>& gaps() const { return gaps_; }
    /// There must be no brick at `coord`.
    std::uint32_t gapAt(const BrickCoord& coord) const;
    /// Calls `visit` for the pairs of gaps that lie side by side.
    void forEachContact(const std::function<void(std::uint32_t, std::uint32_t)>& visit) const;
    /// A side on which nothing lies beyond `coord`, which must be in open space.
    Direction openSideAt(const BrickCoord& coord) const;

private:
    struct Row {
        int firstX = 0;
        int lastX = 0;
        std::uint32_t firstGap = 0;
        std::uint32_t endGap = 0;
    };
    const Row* rowAt(const BrickCoord& coord) const;
    std::uint32_t firstGapReaching(const Row& row, int x) const;

    std::vector<Box> gaps_{Box()};
    /// By (0, y, z).
    std::unordered_map<BrickCoord, Row, CellHash> rows_;
};

} // namespace hw
