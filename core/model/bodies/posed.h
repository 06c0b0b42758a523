#pragma once

#include "core/model/ship.h"

// Where a ship's bodies are, as they are posed. Space is in ship's cells.

namespace hw {

/// Around the cells of one body.
Bounds boundsOf(const Ship& ship, BodyId id);
/// Around all bodies.
Bounds boundsOf(const Ship& ship);
/// Around the body and all below it.
Bounds boundsOfBranch(const Ship& ship, BodyId id);

/// The cells that the bounds reach into.
Box cellsAround(const Bounds& bounds);

/// The cells of a grid that a section of the ship shows: those whose middles lie within `shown`. A grid at
/// an angle to the cut is cut along its own nearest axis, where the cut passes the middle of `blocks`.
Box shownIn(const Placement& placement, const Box& blocks, const Box& shown);
Box shownIn(const Ship& ship, BodyId id, const Box& shown);

struct BodyHit {
    BodyId body = mainBody;
    /// In the body's stored cells, but for the distance, which is along the ray that was given.
    Hit hit;
};

/// The first face of a visible body that the ray meets. Where layers overlap, it is the one that is seen.
std::optional<BodyHit> pickBody(const Ship& ship, const Ray& ray, const Box& shown = Box::world());

} // namespace hw
