#pragma once

#include "core/model/catalog.h"
#include "core/model/game/game_block.h"

namespace hw::blueprint {

/// The id that `text` names, in the table's spelling where it differs from that only as `foldedName` allows.
std::optional<GameId> gameIdNamed(std::string_view text);

/// The type of any block but armour. One that the table lacks has one cell and no mass.
BlockType typeOfGameBlock(const GameId& id);

/// The block whose name the type should show. Null where a catalogue has given it another.
const GameBlock* gameBlockNaming(const BlockType& type);

/// Adds the block's type unless the catalogue has it, and with it a handed block's twin.
TypeId addGameType(Catalog& catalog, const GameId& id);

/// With the twins of its handed blocks, and with the game's figures for power where Hullwright 0.1 had none.
/// TypeIds stay as they are.
CatalogPtr withGameTypesCompleted(CatalogPtr catalog);

} // namespace hw::blueprint
