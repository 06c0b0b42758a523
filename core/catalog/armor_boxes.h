#pragma once

#include "core/catalog/game_armor.h"
#include "core/model/ship.h"

#include <set>

// Hullwright 0.1 has only the basic shapes, and holds the game's other armour as **boxes**: a cube-only `se:`
// type for each. Its ships, block lists and catalogues are brought up to date here.

namespace hw::blueprint {

/// The armour that a box of this id stands for.
std::optional<Armor> boxedArmor(std::string_view typeId);

/// The armour of a box that got its shape but kept its own type, since `hull` or `armor` could not stand for
/// it.
std::optional<Armor> unboxedArmor(const BlockType& type);

/// Each box in its true shape and with the same figures, as `hull` or `armor` where that is possible. The
/// catalogue loses the boxes' types, so TypeIds change. The game's other types are completed too. A ship
/// with nothing to update is returned as it is.
Ship withArmorShapes(Ship ship);

/// Leaves out the game's masses of further shapes, where the ship has only basic ones and `withArmorShapes`
/// would bring them back. Such a ship then fits format 1.
Ship withoutSpareArmorMasses(Ship ship);

/// A catalogue file that was laid over `before` has given `catalog` the types `given`. Where one is a box,
/// this passes its mass on to the blocks that were such boxes.
void applyBoxEntries(Catalog& catalog, const Catalog& before, const std::set<TypeId>& given);

} // namespace hw::blueprint
