#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"

// A body on the lattice of a body above it, with no joint between them, is a layer of that host. A host and
// its layers count as one grid.

namespace hw {

/// A host and its layers.
struct RigidGrid {
    BodyId host = mainBody;
    Grid grid;
    /// From its cells to ship's cells. It may be a reflection.
    Placement placement;
};

/// The main body with its layers. Throws BodyError where a layer reaches out of the world.
Grid mainGrid(const Ship& ship, Progress progress = {});

/// What the main grid holds. It is counted without being built, so linked copies take no memory.
struct GridContents {
    Box bounds;
    std::uint64_t blockCount = 0;
    std::uint64_t cellCount = 0;
    /// For counting types and shapes: a block may come several times, and is not turned with its layer.
    std::vector<BlockTally> tally;
};
GridContents contentsOfMainGrid(const Ship& ship);

/// Every host, in the order of the tree, so the main grid is first. Each is in its host's stored cells: one
/// without layers is the very tree that the ship holds, and its linked copies share it.
std::vector<RigidGrid> rigidGrids(const Ship& ship, Progress progress = {});

/// In ship's cells, as the grids are posed.
std::vector<Bounds> boundsOfEach(const std::vector<RigidGrid>& grids);

/// From a body's stored cells to those of its RigidGrid.
Motion toRigidGrid(const BodyTree& bodies, BodyId id);

} // namespace hw
