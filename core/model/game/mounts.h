#pragma once

#include "core/model/block.h"
#include "core/model/game/game_block.h"

#include <vector>

namespace hw {

/// One cell of a block, with what that block is to the game.
struct GameCell {
    const GameBlock* game = nullptr;
    Block block;
};

/// The mounts that reach onto one side of the cell, measured from the cell's lowest corner along the grid's
/// axes. They are not cut to the cell. A side within the block has none.
std::vector<Mount> mountsOn(const GameCell& cell, Direction side);

/// Whether the game joins the block in `cell` to the other block in `next`, which lies to that side of it.
/// Neither `game` may be null.
bool areJoined(const GameCell& cell, Direction side, const GameCell& next);

} // namespace hw
