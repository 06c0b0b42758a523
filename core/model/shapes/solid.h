#pragma once

#include "core/model/shapes/shape.h"
#include "core/model/shapes/side_outline.h"

namespace hw {

/// A flat, convex face.
struct SolidFace {
    /// On the lattice, anticlockwise seen from outside.
    std::vector<glm::ivec3> corners;
    /// The shortest whole vector that points outwards. The plane is where dot(normal, point) is `offset`.
    glm::ivec3 normal{0};
    int offset = 0;
    /// The side of the cell that the face lies in. Nothing for an inner face, slanted or not.
    std::optional<Direction> side;

    /// Whether a point of the face's plane, on the lattice's scale, lies in the face or on its edge.
    bool holds(const glm::dvec3& point) const;
};

/// A shape in one orientation: a closed polyhedron within the cell, whose corners are (0, 0, 0) and
/// (48, 48, 48) on the lattice. It need not be convex, and no corner lies within another face's edge.
struct Solid {
    /// The `volumeUnits` of a whole cell. Every solid has a whole number of them.
    static constexpr int cellUnits = 6 * latticeSteps * latticeSteps * latticeSteps;

    std::vector<SolidFace> faces;
    std::array<const SideOutline*, 6> outlines{};
    int volumeUnits = 0;
    bool convex = true;
    /// The first orientation that gives this same solid.
    Orientation canonical;

    const SideOutline& outline(Direction side) const { return *outlines[indexOf(side)]; }
    /// As a share of the cell.
    double volume() const { return static_cast<double>(volumeUnits) / cellUnits; }
    /// `point` is in cells from the cell's lowest corner. The surface counts as inside.
    bool contains(const glm::dvec3& point) const;
};

/// A shape's solids are worked out when one is first asked for. Any thread may call this.
const Solid& solidOf(Shape shape, Orientation orientation);
inline const Solid& solidOf(Pose pose) {
    return solidOf(pose.shape, pose.orientation);
}

/// One pose for each distinct solid of the shape.
std::vector<Pose> posesOf(Shape shape);

/// The canonical pose whose solid is the mapped solid: a handed shape's mirror image is its twin. A cube's
/// forward and up are mapped instead, so that a mirrored thruster still points along the mirrored exhaust.
Pose mapPose(Pose pose, const AxisMap& map);
/// The same, but a cube's orientation is canonical too, so equal solids give equal poses.
inline Pose canonicalImage(Pose pose, const AxisMap& map) {
    const Pose image = mapPose(pose, map);
    return {image.shape, solidOf(image).canonical};
}

} // namespace hw
