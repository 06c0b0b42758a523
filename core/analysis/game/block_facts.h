#pragma once

#include "core/model/game/game_block.h"
#include "core/model/ship.h"

// What the game's rules need to know of one block.

namespace hw {

GridSize gridSizeOf(const Ship& ship, const Body& body);

/// Whether it is shown as one cell only because nothing is known of it. It may reach further from that cell.
bool isModBlock(const Catalog& catalog, Block block);

/// The text of one of the block's own settings, such as "BuildPercent". Empty where it has none.
std::string_view settingOf(const Catalog& catalog, Block block, std::string_view name);

/// Of `hull` or `armor` in that body. Nothing for any other block, and where the catalogue's own mass holds.
std::optional<double> armorMassOf(const Ship& ship, const Body& body, Block block);

/// The litres of ore that it holds.
double oreCapacityOf(const GameBlock& game);
inline constexpr double oreKgPerLitre = 1 / 0.37;

/// As an armour cube does: it fills its one cell, and mounts on all of every side.
bool mountsAllOver(const GameBlock& game);

} // namespace hw
