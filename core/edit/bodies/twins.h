#pragma once

#include "core/model/ship.h"

// Symmetry for bodies. A body's twin is a linked copy that stands where its mirror image would, in a plane of
// the main body or of its parent. Nothing else ties the two, so twins part when symmetry is switched off.

namespace hw {

/// Adds a mirrored linked copy of the branch, in the ship's plane across `axis` at `position`. It goes below
/// the twin of the branch's parent, if there is one. Returns the copy of `top`.
BodyId addMirroredBranch(Ship& ship, BodyId top, int axis, double position);

enum class Planes { All, OfParent };

/// Gives a branch that lies on one side of a mirror plane the twins that it lacks.
void addTwins(Ship& ship, BodyId top, Planes planes = Planes::All);

/// Gives each linked copy of a new body's parent a linked copy of that body, in the same place.
void addToCopiesOfParent(Ship& ship, BodyId id);
/// The linked copies of the body that stand so in those of its parent.
std::vector<BodyId> inCopiesOfParent(const BodyTree& bodies, BodyId id);

/// The body and its twins.
std::vector<BodyId> withTwins(const Ship& ship, BodyId id);

/// Replaces the body of that id. Its twins get the mirror image of its pose, pivot, joint and sockets, and
/// its other linked copies get its sockets, and its pivot and joint unless they had their own.
void changeBody(Ship& ship, const Body& changed);

} // namespace hw
