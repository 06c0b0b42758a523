#pragma once

#include "core/model/game/game_block.h"

namespace hw {

/// How a block of the game is turned to sit on a face that looks towards `outward`. It stays as `wanted` if
/// it can mount so, but a rotor, a piston or a suspension stands on its foot.
Orientation mountedTurn(const GameBlock& block, Orientation wanted, Direction outward);

} // namespace hw
