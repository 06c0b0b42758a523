#pragma once

#include "core/formats/blueprint/links.h"

namespace hw::blueprint {

/// A blueprint as a ship. Reading makes it, and exporting makes it again to see what has changed.
struct PlacedShip {
    Ship ship;
    /// By grid. Nothing for one that is not shown.
    std::vector<std::optional<BodyId>> bodies;
    /// By grid and block, its anchor. Empty for a block that was left out, as it meets an earlier one.
    std::vector<std::vector<Block>> anchors;
    /// Between grids that are shown.
    std::vector<SourceLink> links;
};

/// A game type that `catalog` already defines keeps that definition, so users can describe mods' blocks.
/// A block's settings are its XML, less the elements that say what and where it is.
PlacedShip placeShip(const Outline& outline, Catalog catalog, bool showsAllGrids, Progress progress = {});

/// Very old files end the subtype of armour with its colour.
struct ColoredArmor {
    GameId id;
    Color color = 0;

    static std::optional<ColoredArmor> of(const GameId& id);
};

} // namespace hw::blueprint
