#pragma once

#include "core/fit/surface.h"

namespace hw::fit {

/// What a site holds of a wing or an aerial, which the fitter would lose if it went by volume alone.
struct ThinPart {
    /// How surely it holds the middle of one that is too thin to pay for a block, 0 to 1.
    float thinness = 0;
    /// The axis across a wing that spans the whole cell, and lies more in it than in those above and below.
    std::optional<int> sheetAxis;
};

/// `total` is the site's whole fill.
ThinPart thinPartAt(const Surface& surface, const Site& site, int total);

} // namespace hw::fit
