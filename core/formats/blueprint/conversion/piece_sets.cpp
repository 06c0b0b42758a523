#include "core/formats/blueprint/conversion/piece_sets.h"

namespace hw::blueprint {

PieceSets::PieceSets(const Grid& grid, GridSize size, const Octree& loose, Progress progress)
    : pieces_(grid, size, progress), sets_(pieces_.count()), isLeftOut_(pieces_.count()),
      count_(pieces_.count()) {
    if (loose.empty() || count_ < 2)
        return;
    // By a vote of its cells, since a stand-in may have grown out of a loose piece, or into one.
    std::vector<std::int64_t> votes(count_);
    OctreeReader looseCells(loose);
    grid.blocks.forEach(Box::world(), [&](const Cell& cell, Block) {
        votes[pieces_.pieceAt(cell).value()] += looseCells.get(cell) ? 4 : -1;
    });
    for (std::uint32_t piece = 0; piece < votes.size(); ++piece) {
        isLeftOut_[piece] = votes[piece] > 0;
        count_ -= isLeftOut_[piece] ? 1 : 0;
    }
}

std::optional<std::uint32_t> PieceSets::setAt(const Cell& cell) {
    const std::optional<std::uint32_t> piece =
        Box::world().contains(cell) ? pieces_.pieceAt(cell) : std::nullopt;
    return piece && !isLeftOut_[*piece] ? std::optional(sets_.rootOf(*piece)) : std::nullopt;
}

void PieceSets::join(std::uint32_t a, std::uint32_t b) {
    count_ -= areApart(a, b) ? 1 : 0;
    sets_.join(a, b);
}

void PieceSets::joinAround(const Cell& cell, std::uint32_t own, GridDraft& draft) {
    join(own, setAt(cell).value_or(own));
    for (const Direction side : allDirections)
        if (const Cell next = cell + vectorOf(side); draft.joins(draft.at(cell), side, draft.at(next)))
            join(own, setAt(next).value_or(own));
}

} // namespace hw::blueprint
