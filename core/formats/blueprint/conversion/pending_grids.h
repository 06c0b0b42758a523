#pragma once

#include "core/base/progress.h"
#include "core/formats/blueprint/conversion/conversion_log.h"
#include "core/model/game/grid_size.h"
#include "core/model/ship.h"

namespace hw::blueprint {

/// One grid of the blueprint, while it is being converted.
struct PendingGrid {
    /// With its new parent, scale and place.
    Body body;
    /// Its parent's place in the list.
    std::size_t parent = 0;
    GridSize size = GridSize::Large;
    /// In the body's own cells.
    Octree blocks;
    /// The scale at which those blocks are as large as the body was drawn.
    double drawnScale = 1;
    /// The point of its own cells that keeps its place on the parent.
    glm::dvec3 attachment{0};
    /// The size that it had in the blueprint that it came from. Nothing where it was made in Hullwright.
    std::optional<GridSize> sizeInGame;

    /// From its cells to its parent's, with the joint at `jointValue`.
    Placement placementIn(const PendingGrid& above, double jointValue) const;
};

/// The main grid and each other rigid grid that has blocks, parents first. The blocks are still ours.
std::vector<PendingGrid> pendingGridsOf(const Ship& ship, GridSize size, std::optional<GridSize> sourceGrid,
                                        ConversionLog& log, Progress progress);

} // namespace hw::blueprint
