#pragma once

#include "core/model/orientation.h"

#include <span>

namespace hw {

/// A row of the table in shape_table.cpp. The number is stored in files. Only the first four have names here.
enum class Shape : std::uint8_t { Cube, Slope, Corner, InverseCorner };

inline constexpr int maxShapes = 256;
inline constexpr std::array basicShapes{Shape::Cube, Shape::Slope, Shape::Corner, Shape::InverseCorner};
/// In the order of their numbers.
std::span<const Shape> allShapes();

constexpr int indexOf(Shape shape) {
    return static_cast<int>(shape);
}

/// The name in files and on the command line, such as "inverse-corner".
std::string_view nameOf(Shape shape);
std::optional<Shape> shapeNamed(std::string_view name);

enum class ShapeFamily : std::uint8_t {
    Block,
    Slope,
    Corner,
    Slope2x1,
    Corner2x1,
    Slope3x1,
    Corner3x1,
    Slope4x1,
    Corner4x1,
    Transition,
    Round,
    Panel
};
ShapeFamily familyOf(Shape shape);

/// Each set holds those before it. The values are stored in files.
enum class ShapeSet : std::uint8_t { Basic, SpaceEngineers, All };
inline constexpr std::array allShapeSets{ShapeSet::Basic, ShapeSet::SpaceEngineers, ShapeSet::All};

/// The name on the command line, such as "space-engineers".
std::string_view nameOf(ShapeSet set);
std::span<const Shape> shapesOf(ShapeSet set);
inline bool isIn(ShapeSet set, Shape shape) {
    return static_cast<std::size_t>(shape) < shapesOf(set).size();
}

/// The shape of a mirror image: the shape itself, unless it is handed.
Shape twinOf(Shape shape);

struct Pose {
    Shape shape = Shape::Cube;
    Orientation orientation;

    static constexpr int count = maxShapes * Orientation::count;
    /// Below `count`, for tables.
    constexpr int index() const { return indexOf(shape) * Orientation::count + orientation.index(); }
    friend bool operator==(const Pose&, const Pose&) = default;
};

} // namespace hw
