#pragma once

#include "core/analysis/components/components.h"
#include "core/model/bodies/layers.h"

namespace hw {

/// The one with the most blocks. Zero where there is none.
std::uint32_t largestOf(const std::vector<Component>& pieces);

/// For each piece of the main grid, whether it holds on to the largest. It may do so through bodies that
/// have no joint, such as a strut at an angle.
std::vector<bool> heldPieces(const Components& pieces, const BodyTree& bodies,
                             const std::vector<RigidGrid>& grids, Progress progress = {});

} // namespace hw
