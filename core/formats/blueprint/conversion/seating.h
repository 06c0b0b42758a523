#pragma once

#include "core/formats/blueprint/conversion/grid_draft.h"
#include "core/model/placement.h"

// The search for where the two blocks of a joint can stand.

namespace hw::blueprint {

/// A base or a head, turned as it will stand.
struct JointPart {
    Block block;
    /// The side, along the grid's axes, on which it is meant to be mounted.
    Direction back = Direction::Down;
};

/// One way to join the two grids.
struct JointLayout {
    JointPart inParent;
    JointPart inChild;
    /// The axis in the parent's grid.
    Direction along = Direction::Up;
    /// How far the middle of the child's block lies that way from the parent's, in metres. A piston has a
    /// choice.
    double leastM = 0;
    double mostM = 0;
};

/// Where the joint should be, in the parent's cells.
struct JointSite {
    /// From the child's cells.
    Placement toParent;
    glm::dvec3 pivot{0};
    /// What is searched along the axis.
    Bounds reach;
    /// What it costs to move the axis by a metre, where moving the child by one costs 1.
    double axisWeight = 1;
};

/// A place for a part.
struct Seat {
    Cell anchor{0};
    /// The cells that must become cubes of armour for it to be mounted.
    Box foot;
    double cost = 0;
};

struct Seating {
    JointLayout layout;
    Seat inParent;
    Seat inChild;
    /// How far the child must move, in the parent's cells.
    glm::dvec3 shift{0};
    double cost = 0;
};

/// The seating that changes the ship least. Its parts replace only armour and empty cells.
std::optional<Seating> bestSeating(const std::vector<JointLayout>& layouts, const JointSite& site,
                                   GridDraft& parent, GridDraft& child);

void putPart(const JointPart& part, const Seat& seat, GridDraft& draft);

} // namespace hw::blueprint
