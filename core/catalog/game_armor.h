#pragma once

#include "core/catalog/game_types.h"
#include "core/model/game/armor.h"

namespace hw::blueprint {

/// The catalogue's `hull` or `armor`, or else the built-in one.
BlockType armorTypeIn(const Catalog& catalog, bool heavy);

/// `type` in all shapes, weighing what the game's armour does.
BlockType withGameMasses(BlockType type, bool heavy, GridSize grid);

/// Makes `hull` and `armor` weigh what the game's armour does on such a grid.
void useGameArmor(Catalog& catalog, GridSize grid);

} // namespace hw::blueprint
