#pragma once

#include "core/model/ship.h"

namespace hw::bench {

/// A ship of cubes with about that many blocks, and the same on every machine: a tapering hull with swept
/// wings and two nacelles, plated in panels of 12 colours, with decks, bulkheads and small boxes on top.
Ship generatedShip(std::uint64_t blocks);

} // namespace hw::bench
