#pragma once

#include "core/model/ship.h"

namespace hw {

class ShipSums;

/// Whether it was read from a blueprint, or is made of Space Engineers' own types and armour alone.
bool isGameShip(const Ship& ship);
/// The same from the ship's sums, without a pass over its bricks.
bool isGameShip(const Ship& ship, const ShipSums& sums);

} // namespace hw
