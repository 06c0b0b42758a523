#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"

namespace hw::blueprint {

/// The same form in the game's shapes, with `ratio` times as many cells along each axis. Nothing where it
/// cannot be fitted: it has devices alone or blocks of the game, or nothing of it would be left.
std::optional<Octree> refitted(Grid grid, double ratio, Progress progress);

} // namespace hw::blueprint
