#include "core/analysis/components/empty_space.h"

namespace hw {

EmptySpace::EmptySpace(const std::vector<PlacedBrick>& bricks) {
    std::vector<BrickCoord> coords(bricks.size());
    std::ranges::transform(bricks, coords.begin(), &PlacedBrick::coord);
    std::ranges::sort(coords, ScanOrder());
    for (const BrickCoord& coord : coords) {
        const auto next = static_cast<std::uint32_t>(gaps_.size());
        Row& row = rows_.try_emplace({0, coord.y, coord.z}, Row{coord.x, coord.x, next, next}).first->second;
        if (coord.x > row.lastX + 1) {
            gaps_.push_back({{row.lastX + 1, coord.y, coord.z}, {coord.x - 1, coord.y, coord.z}});
            ++row.endGap;
        }
        row.lastX = coord.x;
    }
}

const EmptySpace::Row* EmptySpace::rowAt(const BrickCoord& coord) const {
    const auto found = rows_.find({0, coord.y, coord.z});
    return found == rows_.end() ? nullptr : &found->second;
}

std::uint32_t EmptySpace::firstGapReaching(const Row& row, int x) const {
    const auto found = std::partition_point(gaps_.begin() + row.firstGap, gaps_.begin() + row.endGap,
                                            [x](const Box& gap) { return gap.max.x < x; });
    return static_cast<std::uint32_t>(found - gaps_.begin());
}

std::uint32_t EmptySpace::gapAt(const BrickCoord& coord) const {
    const Row* const row = rowAt(coord);
    return !row || coord.x < row->firstX || coord.x > row->lastX ? openSpace
                                                                 : firstGapReaching(*row, coord.x);
}

Direction EmptySpace::openSideAt(const BrickCoord& coord) const {
    const Row* const row = rowAt(coord);
    return row && coord.x < row->firstX ? Direction::Port : Direction::Starboard;
}

void EmptySpace::forEachContact(const std::function<void(std::uint32_t, std::uint32_t)>& visit) const {
    for (std::uint32_t gap = 1; gap < gaps_.size(); ++gap) {
        const Box& box = gaps_[gap];
        for (const Direction side : {Direction::Up, Direction::Down, Direction::Aft, Direction::Fore}) {
            const Row* const row = rowAt(box.min + vectorOf(side));
            if (!row || box.min.x < row->firstX || box.max.x > row->lastX)
                visit(gap, openSpace);
            if (!row || !isPositive(side))
                continue;
            for (std::uint32_t other = firstGapReaching(*row, box.min.x);
                 other < row->endGap && gaps_[other].min.x <= box.max.x; ++other)
                visit(gap, other);
        }
    }
}

} // namespace hw
