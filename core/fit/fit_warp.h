#pragma once

#include "core/base/progress.h"
#include "core/fit/forms/warp.h"
#include "core/model/grid.h"

namespace hw {

/// The blocks after the warp, fitted anew. Each cell takes the type and the colour of the place that it came
/// from. A device keeps its size, and goes where its middle goes; one of a single cell also fills all that it
/// is stretched over. Throws LimitExceeded before it allocates.
Octree fittedWarp(const Grid& piece, const Warp& warp, Progress progress = {});

} // namespace hw
