#pragma once

#include "core/analysis/game/mounted_pieces.h"
#include "core/base/disjoint_sets.h"
#include "core/formats/blueprint/conversion/grid_draft.h"

namespace hw::blueprint {

/// The pieces of a grid that should be one, while they are being joined.
class PieceSets {
public:
    /// Pieces that consist of the cells in `loose` are left out.
    PieceSets(const Grid& grid, GridSize size, const Octree& loose, Progress progress);

    /// How many are still apart.
    std::uint32_t count() const { return count_; }
    /// Nothing where the cell was empty, or its piece is left out.
    std::optional<std::uint32_t> setAt(const Cell& cell);
    /// Whether it is part of the piece that was the largest to begin with.
    bool isInLargest(const Cell& cell) const { return pieces_.pieceAt(cell) == pieces_.largest(); }
    /// Joins to the set `own` all that the draft's block in `cell` is mounted on, and that cell's own.
    void joinAround(const Cell& cell, std::uint32_t own, GridDraft& draft);
    bool areApart(std::uint32_t a, std::uint32_t b) { return sets_.rootOf(a) != sets_.rootOf(b); }
    void join(std::uint32_t a, std::uint32_t b);

private:
    MountedPieces pieces_;
    DisjointSets sets_;
    std::vector<bool> isLeftOut_;
    std::uint32_t count_;
};

} // namespace hw::blueprint
