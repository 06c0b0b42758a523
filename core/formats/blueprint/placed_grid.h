#pragma once

#include "core/formats/blueprint/outline.h"
#include "core/model/ship.h"

namespace hw::blueprint {

/// A blueprint's main grid as a ship. Reading makes it, and exporting makes it again to see what has changed.
struct PlacedGrid {
    Ship ship;
    /// For each block of the grid, its anchor. Empty for one that was left out, as it meets an earlier block.
    std::vector<Block> anchors;
};

/// A game type that `catalog` already defines keeps that definition, so users can describe mods' blocks.
PlacedGrid placeMainGrid(const Outline& outline, Catalog catalog, Progress progress = {});

} // namespace hw::blueprint
