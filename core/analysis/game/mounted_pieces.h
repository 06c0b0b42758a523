#pragma once

#include "core/analysis/components/components.h"
#include "core/model/game/grid_size.h"
#include "core/model/grid.h"

namespace hw {

/// The pieces that a grid falls into in Space Engineers, where blocks are joined by their mounts alone. A
/// block that the game does not know joins all that it touches.
class MountedPieces {
public:
    MountedPieces(const Grid& grid, GridSize size, Progress progress = {});

    std::uint32_t count() const { return static_cast<std::uint32_t>(components_.all().size()); }
    /// Nothing for an empty cell.
    std::optional<std::uint32_t> pieceAt(const Cell& cell) const { return components_.componentAt(cell); }
    /// The one with the most blocks. Zero for an empty grid.
    std::uint32_t largest() const { return largest_; }
    /// For each piece's bounds and blocks.
    const Components& components() const { return components_; }

private:
    Components components_;
    std::uint32_t largest_;
};

/// Whether the game joins the block in one cell to that in its neighbour on `side`. Neither may be empty.
bool areMounted(const Catalog& catalog, GridSize size, Block block, Direction side, Block next);

/// Whether the game would join any of the new `blocks` to one of the grid's that stays.
bool mountsOnto(const Octree& blocks, const Grid& grid);

} // namespace hw
