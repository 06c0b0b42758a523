#pragma once

#include "core/model/ship.h"
#include "core/operations/edit_outcome.h"

// These ignore the selection and the section view.

namespace hw {

/// Leaves nothing selected.
EditOutcome stretchShip(const EditTarget& target, const Stretch& stretch, Progress progress);

/// Replaces the other half by the mirror image of the half on the side `kept`, and moves the ship's plane
/// there. An empty half changes nothing.
EditOutcome mirrorHalf(const EditTarget& target, Direction kept, int planeHalfCells, Progress progress);

/// Limits the ship to `set`, and replaces each shape that it lacks by the nearest, in every body.
Ship limitShapes(Ship ship, ShapeSet set, Progress progress);

} // namespace hw
