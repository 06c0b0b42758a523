#pragma once

#include "core/model/orientation.h"

#include <vector>

namespace hw {

/// The values are stored in files: add new shapes at the end.
enum class Shape : std::uint8_t { Cube, Slope, Corner, InverseCorner };

inline constexpr std::array allShapes{Shape::Cube, Shape::Slope, Shape::Corner, Shape::InverseCorner};
inline constexpr int shapeCount = static_cast<int>(allShapes.size());

constexpr int indexOf(Shape shape) {
    return static_cast<int>(shape);
}

/// The name in files and on the command line, such as "inverse-corner".
std::string_view nameOf(Shape shape);
std::optional<Shape> shapeNamed(std::string_view name);

/// Which part of a cell's side a solid covers. The side's diagonals cut it into four triangles, one bit
/// each: those on its -u, +u, -v and +v edges, where u and v are the axes (axis + 1) % 3 and (axis + 2) % 3.
/// Facing sides of neighbouring cells use the same bits, so `a & b` is their shared area.
using Cover = std::uint8_t;
inline constexpr Cover fullCover = 0xF;

struct SolidFace {
    /// Corners of the unit cell, anticlockwise seen from outside.
    std::vector<glm::ivec3> corners;
    /// Points outwards, with components of -1, 0 or 1. The solid is where dot(normal, p) <= offset.
    glm::ivec3 normal{0};
    int offset = 0;
    /// The side of the cell that the face lies in; nothing for a slanted face.
    std::optional<Direction> side;
};

/// A shape in one orientation: a convex solid within the cell from (0, 0, 0) to (1, 1, 1).
struct Solid {
    /// Bit x + 2y + 4z is set where that corner of the cell belongs to the solid.
    std::uint8_t cornerMask = 0;
    std::vector<SolidFace> faces;
    std::array<Cover, 6> covers{};
    int volumeSixths = 0;
    /// The first orientation that gives this same solid.
    Orientation canonical;

    Cover cover(Direction side) const { return covers[indexOf(side)]; }
};

const Solid& solidOf(Shape shape, Orientation orientation);

struct Pose {
    Shape shape = Shape::Cube;
    Orientation orientation;
    friend bool operator==(const Pose&, const Pose&) = default;
};

/// The shape, in its canonical orientation, whose solid has exactly these corners.
std::optional<Pose> poseWithCorners(std::uint8_t cornerMask);

/// The orientation whose solid is the mapped solid. A cube's forward and up are mapped too, so that a
/// mirrored thruster still points along the mirrored exhaust.
Orientation mapOrientation(Shape shape, Orientation orientation, const AxisMap& map);

} // namespace hw
