#pragma once

#include "core/formats/blueprint/links.h"

namespace hw::blueprint {

/// From the cells of a grid with this pose to the game's world.
Placement cellsInWorld(const Placement& pose, GridSize size);

/// The grids of a blueprint as a tree of bodies.
struct GridBodies {
    std::vector<Body> bodies;
    /// By grid. Nothing for one that has no blocks, or that is past the limits of a ship.
    std::vector<std::optional<BodyId>> ids;
};

/// Each grid stands at its saved pose. It hangs from the grid that joins it to the main one by the fewest
/// links, and from the main one where none does.
GridBodies bodiesOf(const Outline& outline, const std::vector<SourceLink>& links, bool showsAllGrids);

} // namespace hw::blueprint
