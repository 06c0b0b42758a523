#pragma once

#include "core/mesh/display/level_brick.h"

namespace hw {

/// The cells that are not solid and that join, within the brick, what is visible already: by `seeds`, by the
/// brick itself or by its neighbours. Where there is no neighbour, all is visible.
BrickMask floodedWithin(const LevelBrick& brick, const BrickMask& seeds);

/// Whether the neighbour on that side has an open cell that is not visible, beside one of `brick` that is.
bool spillsOver(const LevelBrick& brick, Direction side);

} // namespace hw
