#pragma once

#include "core/mesh/voxelize/placed_mesh.h"

namespace hw {

/// Where the line through a row of cells' middles passes through a triangle.
struct Crossing {
    /// The first cell whose middle lies beyond it.
    glm::vec<3, std::uint16_t> cell;
    /// 1 or -1 by the way that the triangle faces; 0 for a loose pane of glass.
    std::int8_t winding;
    /// Whether it lies within the cell before, and within `cell`. Both, only on the grid's mirror plane.
    bool inCellBefore : 1;
    bool inCell : 1;
};

/// The crossings of all lines along one axis, in bands of lines. A thread owns the rows of a band. Those of a
/// line lie together, in order.
using Crossings = std::vector<std::vector<Crossing>>;

/// By axis.
using AllCrossings = std::array<Crossings, 3>;

AllCrossings crossingsOf(const PlacedMesh& placed, Progress progress);

} // namespace hw
