#pragma once

#include "core/model/axis_map.h"
#include "core/model/shapes/side_outline.h"

// The ways in which the table of shapes states a solid. All lengths are on the lattice.

namespace hw {

/// Flat and convex, anticlockwise seen from outside.
using LatticePolygon = std::vector<glm::ivec3>;
/// Closed, within the cell.
using Polyhedron = std::vector<LatticePolygon>;

inline int dotOf(const glm::ivec3& a, const glm::ivec3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
/// The shortest whole vector that points out of the polygon.
glm::ivec3 normalOf(const LatticePolygon& polygon);
/// Turned or reflected about the cell's middle.
Polyhedron mapped(Polyhedron polyhedron, const AxisMap& map);

namespace polyhedra {

Polyhedron hull(const std::vector<glm::ivec3>& points);
/// Each word of `corners` is x, y and z in half cells: "000 200 020 002".
Polyhedron hull(std::string_view corners);
/// The part of the cell where dot(normal, point) is at most `offset`.
Polyhedron cut(const glm::ivec3& normal, int offset);
/// A convex outline of (y, z) points, from one x to another.
Polyhedron prism(int fromX, int toX, const std::vector<glm::ivec2>& outline);
/// Heights over the floor's corners (0, 0), (1, 0), (1, 1) and (0, 1) in x and z. The top is two triangles,
/// folded along the diagonal from the corner `fold`, which is 0 or 1.
Polyhedron roof(const std::array<int, 4>& heights, int fold);

// A quarter circle is four straight pieces.

/// About the origin.
std::vector<glm::ivec2> quarterDisc();
/// An eighth of a ball about the origin.
Polyhedron roundCorner();
/// Whole at the origin's three sides, and quarter discs on the others.
Polyhedron roundInverseCorner();
/// The curved faces of those three solids, as thick as a panel. The tube runs along x.
Polyhedron tubeShell();
Polyhedron roundCornerShell();
Polyhedron roundInverseCornerShell();

} // namespace polyhedra
} // namespace hw
