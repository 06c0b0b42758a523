#pragma once

#include "core/mesh/voxelize/placed_mesh.h"

namespace hw {

/// The cells whose middles lie inside the mesh, those that it shuts off from the outside, and those that
/// parts thinner than a cell pass through. `inside`, if given, receives the first two kinds alone.
BitGrid solidCellsOf(const PlacedMesh& placed, Progress progress, BitGrid* inside = nullptr);

} // namespace hw
