#pragma once

#include "core/formats/blueprint/placed_ship.h"

namespace hw::blueprint {

/// A block of the ship that is being exported.
struct Spot {
    /// A place in `Matching::grids`.
    std::size_t grid = 0;
    Cell anchor{0};
    Block block;
};

/// A body with blocks, which is one grid of the export.
struct ExportGrid {
    BodyId body = mainBody;
    GridSize size = GridSize::Large;
    Octree blocks;
    /// The source's grid whose XML it keeps.
    std::optional<std::size_t> source = {};
    /// From the cells of that grid to its own.
    Motion motion = {};
    /// `blocks`, less the anchors of those that keep their place in the source's text.
    Octree added = {};
};

/// Says which of a ship's grids and blocks are those of its source document, wherever they are now.
class Matching {
public:
    /// `gameShip` has only the game's blocks and grids, and the TypeIds of `placedSource`.
    Matching(const Outline& sourceOutline, const PlacedShip& placedSource, const Ship& gameShip,
             Progress progress);

    /// The place of the grid that keeps the XML of this one of the source.
    std::optional<std::size_t> keeperOf(std::size_t source) const { return keepers_[source]; }
    const std::optional<Spot>& spotOf(BlockRef ref) const { return spots_[ref.grid][ref.block]; }
    /// Whether that block is still in its own grid, so that its text stays where it is.
    bool staysInGrid(BlockRef ref) const {
        return spotOf(ref) && grids[spotOf(ref)->grid].source == ref.grid;
    }
    Block originalOf(BlockRef ref) const { return original.anchors[ref.grid][ref.block]; }
    /// Whether a cell of the grid's source holds what it did, paint aside.
    bool isUnchanged(const ExportGrid& grid, const Cell& sourceCell) const;

    const GameId& gameIdOf(Block block, GridSize size) const;
    const Catalog& catalog() const { return *ship.catalog; }
    /// From the middle of the block, in its own cells, to metres in the ship.
    Placement frameOf(const Spot& spot) const;
    /// The same for a block of the source, as it was.
    Placement originalFrameOf(BlockRef ref) const;

    const Outline& outline;
    const PlacedShip& original;
    const Ship& ship;
    std::vector<ExportGrid> grids;

private:
    void matchGrids();
    bool isSameKind(Block before, GridSize sizeBefore, Block now, GridSize sizeNow) const;
    void matchInPlace(std::size_t place, bool wantsSettings);
    void matchMoved();

    std::vector<std::vector<std::optional<Spot>>> spots_;
    std::vector<std::optional<std::size_t>> keepers_;
    /// By grid: the blocks that no source block has been found for yet.
    std::vector<Octree> unclaimed_;
    mutable std::map<std::tuple<TypeId, Shape, GridSize>, GameId> gameIds_;
};

} // namespace hw::blueprint
