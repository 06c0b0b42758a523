#pragma once

#include "core/model/block.h"

namespace hw {

enum class Finish : std::uint8_t { Matte, Glass, Light };

/// A colour and a finish: all that faces must share to be merged.
struct Paint {
    std::uint32_t bits;

    static Paint of(Color color, Finish finish) { return {color | static_cast<std::uint32_t>(finish) << 24}; }
    Color color() const { return bits & 0xFFFFFF; }
    Finish finish() const { return static_cast<Finish>(bits >> 24); }
    friend bool operator==(Paint, Paint) = default;
};

/// Points outwards, with components of -1, 0 or 1.
using FaceNormal = glm::vec<3, std::int8_t>;

/// A number below `normalCodes` for each normal.
inline constexpr int normalCodes = 27;
inline int codeOf(const FaceNormal& normal) {
    return normal.x + 1 + 3 * (normal.y + 1) + 9 * (normal.z + 1);
}

/// A triangle or a convex quadrilateral, anticlockwise seen from outside. Corners are in half cells: where
/// the sides of two slopes cross, what is left of each has a corner in the middle of the cell's side.
struct Facet {
    std::array<glm::ivec3, 4> corners;
    Paint paint;
    FaceNormal normal;
    std::uint8_t cornerCount;
};

/// A face in the form in which faces are merged: a trapezium in the view along `w`, the first axis that its
/// normal leans to. Its two level edges run along `u`, the axis after `w`. Lengths are in half cells.
struct Face {
    /// The plane is where dot(normal, p) is this.
    int offset;
    int bottom;
    int top;
    int bottomLeft;
    int bottomRight;
    int topLeft;
    int topRight;
    Paint paint;
    FaceNormal normal;

    static int viewAxisOf(const FaceNormal& normal) { return normal.x != 0 ? 0 : normal.y != 0 ? 1 : 2; }
    Facet facet() const;
};

/// Appends a flat convex polygon, cut into trapezia where it is not one.
void appendPolygon(std::vector<Face>& faces, const std::vector<glm::ivec3>& corners, const FaceNormal& normal,
                   Paint paint);

/// Joins faces of one normal that share a whole edge and make a trapezium: first into rows, then the rows.
void joinFaces(std::vector<Face>& faces);

} // namespace hw
