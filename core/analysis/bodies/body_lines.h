#pragma once

#include "core/analysis/clear_lines.h"
#include "core/model/bodies/layers.h"

namespace hw {

/// One for each thruster and each gun of all the grids. Any of the grids may be in the way, as it is posed.
std::vector<ClearLine> clearLinesOf(const std::vector<RigidGrid>& grids, Progress progress = {});

} // namespace hw
