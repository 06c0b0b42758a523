#pragma once

#include "tests/support/ships.h"

namespace hw::test {

/// Adds the body under a free id, which it returns.
BodyId addBody(Ship& ship, Body body, Octree blocks = {});

Octree hullIn(const Cell& min, const Cell& max, Color color = 0xC8CCD0);

/// A deck with a layer, a turret of finer blocks with a barrel and a muzzle, its mirrored linked copy, and a
/// sliding door. Its types are its own. `golden_v3.ship` is this ship, so it must not change.
Ship shipWithBodies();

/// The middle of every cell of every body, in thousandths of a ship's cell, with the block's colour.
std::multimap<Cell, Color, CellLess> posedCells(const Ship& ship);

/// A cross-section with four corners, about x = y = 0.
Station boxStation(double z, double halfWidth, double halfHeight);
/// The main body is a loft, and so is its layer "Pod", which has no symmetry at all.
Ship shipWithLofts();

} // namespace hw::test
