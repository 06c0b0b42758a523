#pragma once

#include "core/model/catalog.h"
#include "core/model/game/game_block.h"

namespace hw {

/// The game's blocks that are `hull` and `armor` to us: see `resources/data/space-engineers-armor.tsv`.
struct Armor {
    bool heavy = false;
    /// One of ShapeSet::SpaceEngineers.
    Shape shape = Shape::Cube;
    GridSize grid = GridSize::Large;

    const char* typeId() const { return heavy ? "armor" : "hull"; }
    const GameBlock& gameBlock() const;
    const GameId& gameId() const { return gameBlock().id; }
    double massKg() const { return gameBlock().massKg; }

    static std::optional<Armor> of(const GameId& id);
};

/// What a block is to the game on such a grid, armour included. Null for a mod's block, for a type that the
/// game lacks, and for armour of a shape that it lacks.
const GameBlock* gameBlockOf(const Catalog& catalog, Block block, GridSize grid);

} // namespace hw
