#pragma once

#include "core/fit/surface.h"

// Wings and aerials, which the fitter would lose if it went by volume alone. `total` is the site's whole
// fill.

namespace hw::fit {

/// The axis across a thin wing that spans the whole cell, and lies more in it than in the cells above and
/// below.
std::optional<int> sheetAxisOf(const Surface& surface, const Site& site, int total);

/// How surely the site holds the middle of a wing or an aerial that is too thin to pay for a block, 0 to 1.
float thinnessOf(const Surface& surface, const Site& site, int total);

} // namespace hw::fit
