#pragma once

#include "core/base/progress.h"
#include "core/mesh/voxelize/triangle_mesh.h"
#include "core/model/octree.h"
#include "core/model/placement.h"

namespace hw {

struct VoxelizeOptions {
    /// From the mesh's axes to the ship's.
    AxisMap turn;
    /// Cells along the longest side.
    int length = 64;
    bool surfaceOnly = false;
    /// Makes port and starboard mirror images, with a width that is odd (true) or even.
    std::optional<bool> symmetricOddWidth;
    std::optional<int> maxColors;
    /// What cells are filled with. Its colour is used where the mesh has none.
    Block block;
    /// Work that would need more is refused.
    double maxMemoryBytes = 4.0 * (1 << 30);
    /// For that estimate: crossings, colour samples and bricks.
    double bytesPerSkinCell = 32;
};

struct Voxelized {
    Octree blocks;
    /// The plane across x through the middle, in half cells.
    int middleHalfCells = 0;
    /// From the mesh's points to the ship's cells.
    Placement toCells;
};

/// The mesh must have finite coordinates and must not be a single point. It stands centred on the ground,
/// unless its bounds fall on whole cells, as those of an exported ship do: then it keeps its place.
/// Throws LimitExceeded, with an estimate, before it allocates for a result that is too large.
Voxelized voxelize(const TriangleMesh& mesh, const VoxelizeOptions& options, Progress progress = {});

} // namespace hw
