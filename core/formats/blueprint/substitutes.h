#pragma once

#include "core/catalog/game_types.h"

namespace hw::blueprint {

/// The game's block that stands for one of ours.
struct Substitute {
    GameId id;
    /// Whether it is armour, which fills each cell of a larger block.
    bool isArmor = false;
    /// Whether it is the very same block, which leaves nothing to report.
    bool isExact = false;
    /// Whether its x and y are ours swapped, so that it needs a quarter turn about its forward.
    bool isRolled = false;
};

/// Whether the type is the game's armour, in whatever shape.
bool isGameArmor(const BlockType& type);

/// The nearest block of the same size on such a grid, or else armour of the nearest shape. Blocks that the
/// table lacks are taken to belong on `modGrid`.
Substitute substituteFor(const BlockType& type, Shape shape, GridSize grid, GridSize modGrid);

} // namespace hw::blueprint
