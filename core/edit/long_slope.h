#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"

namespace hw {

/// The pieces of the slope that `shape` is one of, from the thin end: together they rise by one block.
/// Empty for any other shape.
std::span<const Shape> slopePiecesOf(Shape shape);

/// Slopes of several pieces, each one block higher than the last, on cubes.
struct LongSlope {
    /// One of the pieces, in the type and colour of all.
    Block block;
    /// The cells of the lowest layer. Its length is a whole number of slopes.
    Box base;
    Direction up = Direction::Up;
    Direction thinEnd = Direction::Fore;

    int height() const;
    Box bounds() const;
    double cellCount() const;
};

/// Throws LimitExceeded before it allocates.
Octree blocksOf(const LongSlope& slope, const Catalog& catalog, Progress progress = {});

} // namespace hw
