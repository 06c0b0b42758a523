#pragma once

#include "core/analysis/components/components.h"
#include "core/model/game/grid_size.h"
#include "core/model/grid.h"

namespace hw {

/// A grid's air as Space Engineers finds it, with every door closed. It moves between whole cells, through
/// each face that neither block seals. A component's `amount` counts its empty cells alone.
Components gameAirOf(const Grid& grid, GridSize size, Progress progress = {});

} // namespace hw
