#pragma once

#include "core/catalog/game_blocks.h"

namespace hw::blueprint {

/// The game's blocks that are `hull` and `armor` to us: see `resources/data/space-engineers-armor.tsv`.
struct Armor {
    bool heavy = false;
    /// One of ShapeSet::SpaceEngineers.
    Shape shape = Shape::Cube;
    GridSize grid = GridSize::Large;

    const char* typeId() const { return heavy ? "armor" : "hull"; }
    const GameId& gameId() const;
    double massKg() const { return gameBlocks().at(gameId()).massKg; }

    static std::optional<Armor> of(const GameId& id);
};

/// The catalogue's `hull` or `armor`, or else the built-in one.
BlockType armorTypeIn(const Catalog& catalog, bool heavy);

/// `type` in all shapes, weighing what the game's armour does.
BlockType withGameMasses(BlockType type, bool heavy, GridSize grid);

/// Makes `hull` and `armor` weigh what the game's armour does on such a grid.
void useGameArmor(Catalog& catalog, GridSize grid);

} // namespace hw::blueprint
