#pragma once

#include "core/model/catalog.h"
#include "core/model/octree.h"

namespace hw {

/// How the cells of a brick treat light.
struct OpacityMasks {
    /// Opaque cubes: the only cells that hide all that lies behind them.
    BrickMask solid;

    /// Most bricks have none of these.
    struct Rare {
        BrickMask glass;
        /// Shapes other than cubes, of glass or not.
        BrickMask shaped;
        /// Blocks with models, which may leave gaps in their boxes.
        BrickMask devices;
        /// Those of them whose models are not slight.
        BrickMask bulky;
    };
    std::unique_ptr<Rare> rare;

    const BrickMask& glass() const { return rare ? rare->glass : maskOf(nullptr); }
    const BrickMask& shaped() const { return rare ? rare->shaped : maskOf(nullptr); }
    const BrickMask& devices() const { return rare ? rare->devices : maskOf(nullptr); }
    const BrickMask& bulky() const { return rare ? rare->bulky : maskOf(nullptr); }
    bool empty() const { return !rare && !solid.any(); }
};

/// 16 x 16 x 16 cells of one level of detail. A coarse cell is filled if any cell within it is, so
/// nothing goes missing from afar.
struct LevelBrick {
    BrickCoord coord{0};
    OpacityMasks cells;
    /// The cells that are not solid, and to which a line of sight may lead.
    BrickMask visible;
    /// By Direction. Null is open space.
    std::array<LevelBrick*, 6> neighbors{};
    /// At level 0. It may hold more than `cells`, which leaves out what a section hides.
    BrickPtr blocks;
    /// Above level 0, by x + 2y + 4z.
    std::array<const LevelBrick*, 8> finer{};
    /// Whether it waits in the flood's queue, and whether the flood has noted what was visible before.
    bool queued = false;
    bool noted = false;
};

/// Of the blocks within `keep`.
OpacityMasks classifyCells(const Brick& blocks, const Catalog& catalog, const BrickMask& keep);
OpacityMasks coarsenCells(const std::array<const LevelBrick*, 8>& finer);

/// The block that stands for a filled cell, seen from `side`: at a coarse level, the nearest of its kind.
Block blockSeenFrom(const LevelBrick& brick, int index, Direction side);

} // namespace hw
