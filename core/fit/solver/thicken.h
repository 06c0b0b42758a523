#pragma once

#include "core/fit/solver/labelling.h"

namespace hw::fit {

/// What the site's neighbour on that side turns to it.
const SideOutline& outlineBeside(const Labelling& labelling, std::uint32_t site, Direction side);

/// Gives the site its cheapest pose that keeps its joints and reaches the `sides`, which are bits.
void thicken(Labelling& labelling, std::uint32_t site, unsigned sides);

} // namespace hw::fit
