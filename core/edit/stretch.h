#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"

namespace hw {

/// `count` layers beyond the flat `layer`, towards `side`, that carry on the outline which its blocks
/// have on that side: the end of a slope goes on as a slope. Where `shapes` has no prism of an outline,
/// the next larger one stands in. Blocks of several cells are not carried on.
Octree extruded(const Octree& layer, const Catalog& catalog, ShapeSet shapes, Direction side, int count,
                Progress progress = {});

struct Stretch {
    /// The part of the ship on this side of the slice moves.
    Direction side = Direction::Aft;
    /// Along the axis of `side`.
    int slice = 0;
    /// Copies of the slice to insert; where negative, slices beyond it to remove.
    int count = 0;
};

/// The stretch itself; or, across a mirror plane, one for each half, away from the plane.
std::vector<Stretch> underSymmetry(const Stretch& stretch, const Symmetry& symmetry);

/// The blocks of the new slices. Devices are not repeated: a wall closes up behind them.
Octree insertedSlices(const Grid& grid, const Stretch& stretch, Progress progress = {});

/// The whole ship made longer or shorter. It obeys its own mirror planes, and keeps what differs between
/// its sides.
Octree stretched(const Grid& grid, const Stretch& stretch, Progress progress = {});

} // namespace hw
