#pragma once

#include "core/edit/edit.h"

namespace hw {

/// The edits that refit the blocks of `scope`, some or all of the ship's, to the surface that they suggest.
/// Stairs become slopes. Flat faces, sharp corners, devices and sealed rooms stay as they are.
std::vector<Edit> editsFitting(const Grid& grid, const Octree& scope, ShapeSet set, Progress progress = {});

} // namespace hw
