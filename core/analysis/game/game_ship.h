#pragma once

#include "core/model/ship.h"

namespace hw {

/// Whether it was read from a blueprint, or is made of Space Engineers' own types and armour alone.
bool isGameShip(const Ship& ship);

} // namespace hw
