#pragma once

#include "core/model/catalog.h"
#include "core/model/octree.h"

namespace hw {

/// How the cells of a brick treat light.
struct OpacityMasks {
    /// Opaque cubes: the only cells that hide all that lies behind them. Null where there are none. It is
    /// shared with the ship's brick where it can be, since masks are most of a sparse ship's memory.
    std::shared_ptr<const BrickMask> cubes;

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

    const BrickMask& solid() const { return cubes ? *cubes : maskOf(nullptr); }
    const BrickMask& glass() const { return rare ? rare->glass : maskOf(nullptr); }
    const BrickMask& shaped() const { return rare ? rare->shaped : maskOf(nullptr); }
    const BrickMask& devices() const { return rare ? rare->devices : maskOf(nullptr); }
    const BrickMask& bulky() const { return rare ? rare->bulky : maskOf(nullptr); }
    bool empty() const { return !rare && !cubes; }
};

/// 16 x 16 x 16 cells of one level of detail. A coarse cell is filled if any cell within it is, so
/// nothing goes missing from afar.
struct LevelBrick {
    BrickCoord coord{0};
    OpacityMasks cells;
    /// The cells that are not solid, and to which a line of sight may lead. Null where there are none.
    std::unique_ptr<BrickMask> visibleAir;
    /// By Direction. Null is open space.
    std::array<LevelBrick*, 6> neighbors{};
    /// At level 0. It may hold more than `cells`, which leaves out what a section hides.
    BrickPtr blocks;
    /// Above level 0, by x + 2y + 4z.
    std::array<const LevelBrick*, 8> finer{};
    /// Whether it has its neighbours and its chunk.
    bool filed = false;
    /// Whether it waits in the flood's queue, and whether the flood has noted what was visible before.
    bool queued = false;
    bool noted = false;

    const BrickMask& visible() const { return visibleAir ? *visibleAir : maskOf(nullptr); }
};

/// Of the blocks within `keep`. Cubes within `cleared` count as air.
OpacityMasks classifyCells(const BrickPtr& blocks, const Catalog& catalog, const BrickMask& keep,
                           const BrickMask& cleared);
OpacityMasks coarsenCells(const std::array<const LevelBrick*, 8>& finer);

/// The block that stands for a filled cell, seen from `side`: at a coarse level, the nearest of its kind.
Block blockSeenFrom(const LevelBrick& brick, int index, Direction side);

} // namespace hw
