#pragma once

#include "core/formats/blueprint/conversion/seating.h"
#include "core/model/bodies/body.h"

// The game's rotors, hinges and pistons, and the ways in which they can stand between two grids.

namespace hw::blueprint {

struct JoinedGrids {
    GridSize parent = GridSize::Large;
    GridSize child = GridSize::Large;
    /// From the child's axes to the parent's, with the joint at zero.
    glm::dmat3 rotation{1};

    /// Where one of the child's axes points in the parent, if that is along its grid.
    std::optional<Direction> inParent(Direction own) const;
};

// The catalogue gains the types. Each is empty where the grids' lattices or sizes do not allow such a joint.

/// `axis` is one of the child's. A small parent gets the head of a large child's base.
std::vector<JointLayout> rotorLayouts(const JoinedGrids& grids, Direction axis, Catalog& catalog);
/// Those in which the joint's limits lie within the hinge's.
std::vector<JointLayout> hingeLayouts(const JoinedGrids& grids, const Joint& joint, Catalog& catalog);
/// The slider's limits are in metres, and no further apart than the piston travels.
std::vector<JointLayout> pistonLayouts(const JoinedGrids& grids, const Joint& slider, Catalog& catalog);

} // namespace hw::blueprint
