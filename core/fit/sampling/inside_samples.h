#pragma once

#include "core/fit/sampling/site_grid.h"

namespace hw::fit {

/// A bit for each sample of a cell, in the order of the subcells.
using SampleBits = std::uint64_t;

struct InsideSamples {
    SampleBits inside = 0;
    /// Of those, the ones that stand for a sheet or a wire too thin to hold a sample.
    SampleBits thin = 0;
};

/// By site. Inside and outside spread from where the hints tell of them, until a
/// triangle or the other stops them. So winding does not matter, faces within overlaps are never reached,
/// and a hole misleads only the samples beside it.
std::vector<InsideSamples> insideSamplesOf(const SiteGrid& grid, Progress progress);

} // namespace hw::fit
