#pragma once

#include "core/analysis/clear_lines.h"
#include "core/model/bodies/layers.h"

namespace hw {

/// One for each thruster of all the grids whose flame's length is known. Its obstacle is the nearest block,
/// of any grid, that the flame would damage.
std::vector<ClearLine> flamesOf(const std::vector<RigidGrid>& grids, Progress progress = {});

} // namespace hw
