#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"

#include <unordered_map>

namespace hw {

/// The blocks of one grid as a file lists them. A line can stand for 32,768 cells, so until the list is
/// whole and known to be within the limits, a cell takes only a bit.
class ListedBlocks {
public:
    /// All the grids of a ship count into the same `totals`. Both must outlive this.
    ListedBlocks(const Catalog& catalog, Ship::Totals& totals) : catalog_(catalog), totals_(totals) {}

    /// Adds nothing, and gives false, if any of the block's cells is taken. Throws LimitExceeded.
    bool add(const Cell& anchor, Block block, std::uint32_t line = 0);
    bool holds(const Cell& anchor, Block block) const;

    struct Overlap {
        Cell cell;
        std::uint32_t line;
    };
    /// The lowest taken cell of a block that `add` turned down. It looks at the whole list.
    Overlap overlapOf(const Cell& anchor, Block block) const;

    Octree tree(Progress progress = {}) const;

private:
    struct Entry {
        Block block;
        std::uint32_t line;
        int index;
    };
    struct ListedBrick {
        BrickMask taken;
        /// The blocks whose lowest cell is in this brick.
        std::vector<Entry> entries;
    };

    bool take(const Box& cells);

    const Catalog& catalog_;
    Ship::Totals& totals_;
    std::unordered_map<BrickCoord, ListedBrick, CellHash> bricks_;
};

} // namespace hw
