#pragma once

#include "core/base/progress.h"
#include "core/model/octree.h"

// The sets of cells that the drawing tools make. What lies outside the world is left out.

namespace hw {

enum class SolidKind { Box, Ellipsoid, Cylinder, Cone, Wedge };

struct SolidSpec {
    SolidKind kind = SolidKind::Box;
    /// The solid touches all six sides.
    Box box;
    /// From the base to the top.
    Direction up = Direction::Up;
    /// Where a wedge's thin edge is; not along `up`.
    Direction thinEnd = Direction::Fore;
    /// Zero for a filled solid. A flat one becomes a ring.
    int wall = 0;

    friend bool operator==(const SolidSpec&, const SolidSpec&) = default;
};

/// Throws LimitExceeded before it allocates.
Octree solidCells(const SolidSpec& spec, Progress progress = {});

Octree singleCell(const Cell& cell);
Octree ballCells(const Cell& center, int diameter);

/// Each cell shares a face with the next, so that a strut holds together.
Octree lineCells(const Cell& from, const Cell& to);

} // namespace hw
