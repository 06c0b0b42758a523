#pragma once

#include "core/fit/sampling/sample_crossings.h"
#include "core/fit/sampling/site_grid.h"

namespace hw::fit {

/// Hears of each piece of the true surface within a site. Only one thread calls it for any site.
using CrossingVisitor = std::function<void(std::uint32_t site, const SampleCrossing&)>;

/// Gives the sites their fill and their facings, from the triangles that pass through them.
void sampleSites(const SiteGrid& grid, const CrossingVisitor& visit, Progress progress);

} // namespace hw::fit
