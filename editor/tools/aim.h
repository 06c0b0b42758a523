#pragma once

#include "core/model/mirror_plane.h"
#include "editor/tools/tool_input.h"

#include <QString>

namespace hw {

class Document;

/// The face that the pointer is on: a block's, or the top of an empty cell under the grid.
struct Aim {
    Cell cell{0};
    Direction side = Direction::Up;
    /// Empty on the grid, and on another body.
    Block block;

    Cell outer() const { return cell + vectorOf(side); }
    /// The lowest cell of something of this size that stands centred on the face.
    Cell cornerFor(const glm::ivec3& size) const;
    /// The cell in this one's layer whose face the ray passes through.
    std::optional<Cell> slide(const Ray& ray) const;

    friend bool operator==(const Aim&, const Aim&) = default;
};

/// Picks among the shown blocks of the committed ship, so that a drag never builds on itself. It is in the
/// cells of the active body, as `input` must be. Another body is a surface to build on, like the grid.
std::optional<Aim> aimAt(const Document& document, const ToolInput& input);

/// On the work plane, if the view has one. Where the grid is seen edge on, the plane through the origin that
/// faces the eye stands in for it.
std::optional<Aim> aimAtGround(const ToolInput& input);

/// The point of that plane under the pointer. Nothing near the horizon, or outside the world.
std::optional<glm::dvec3> pointOnPlane(const Ray& ray, const glm::dvec3& origin, const glm::dvec3& normal);
/// To the corners of cells and to mirror planes, and to half cells once the view is close enough to aim at
/// them.
glm::dvec3 snappedInView(const glm::dvec3& point, const ToolView& view, const Symmetry& symmetry);

/// A point of a plane that can be drawn on.
struct PlanePoint {
    glm::dvec3 point{0};
    /// Of unit length, to the side that is seen.
    glm::dvec3 normal{0, 1, 0};
};
/// On the work plane where the view has one, and otherwise in the side of the cell that `aimAt` gives. It is
/// snapped within the plane.
std::optional<PlanePoint> planePointAt(const Document& document, const ToolInput& input);

/// Such as "21 × 9 × 41".
QString sizeText(const glm::ivec3& size);
/// The same for lengths, to two places at most.
QString sizeText(const glm::dvec3& lengths);
QString figureText(double length);

} // namespace hw
