#pragma once

#include "core/model/octree.h"

namespace hw::fit {

/// The shapes of a fitted solid, and so many layers of the cubes behind them, which keeps it airtight. Only
/// the `axes` that are set count, so that a flat solid can become a ring.
Octree wallOf(const Octree& solid, int thickness, const std::array<bool, 3>& axes = {true, true, true});

} // namespace hw::fit
