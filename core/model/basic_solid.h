#pragma once

#include "core/model/block.h"

#include <vector>

namespace hw {

// The four basic shapes, whose corners are all corners of the cell.

inline constexpr int basicShapeCount = static_cast<int>(basicShapes.size());

/// Which part of a cell's side a solid covers. The side's diagonals cut it into four triangles, one bit
/// each: those on its -u, +u, -v and +v edges, where u and v are the axes (axis + 1) % 3 and (axis + 2) % 3.
/// Facing sides of neighbouring cells use the same bits, so `a & b` is their shared area.
using Cover = std::uint8_t;
inline constexpr Cover fullCover = 0xF;

struct BasicFace {
    /// Corners of the unit cell, anticlockwise seen from outside.
    std::vector<glm::ivec3> corners;
    /// Points outwards, with components of -1, 0 or 1. The solid is where dot(normal, p) <= offset.
    glm::ivec3 normal{0};
    int offset = 0;
    /// The side of the cell that the face lies in; nothing for a slanted face.
    std::optional<Direction> side;
};

/// A shape in one orientation: a convex solid within the cell from (0, 0, 0) to (1, 1, 1).
struct BasicSolid {
    /// Bit x + 2y + 4z is set where that corner of the cell belongs to the solid.
    std::uint8_t cornerMask = 0;
    std::vector<BasicFace> faces;
    std::array<Cover, 6> covers{};
    int volumeSixths = 0;
    /// The first orientation that gives this same solid.
    Orientation canonical;

    Cover cover(Direction side) const { return covers[indexOf(side)]; }
};

const BasicSolid& basicSolidOf(Shape shape, Orientation orientation);
inline const BasicSolid& basicSolidOf(Block block) {
    return basicSolidOf(block.shape(), block.orientation());
}

/// The shape, in its canonical orientation, whose solid has exactly these corners.
std::optional<Pose> poseWithCorners(std::uint8_t cornerMask);

} // namespace hw
