#pragma once

#include "core/model/block.h"

// A pocket is the air within one cell. Most cells have one. A panel across the middle parts it in two.

namespace hw {

/// Whether the block has a second pocket. The first is never the smaller.
bool hasTwoPockets(Block block);

/// In the units of `Solid::volumeUnits`.
int secondPocketVolume(Block block);

/// Whether air runs from a pocket of one cell into a pocket of its neighbour on `side`.
bool airRunsOn(Block from, int fromPocket, Direction side, Block to, int toPocket);

} // namespace hw
