#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"

// Ways to single out blocks. Each returns the blocks themselves, which also serve as a set of cells.

namespace hw {

using BlockTest = std::function<bool(Block)>;

Octree blocksWhere(const Octree& tree, const BlockTest& test, Progress progress = {});

/// The blocks that pass `test` and join the one at `start` face to face.
Octree connectedBlocks(const Octree& tree, const Cell& start, const BlockTest& test, Progress progress = {});

/// The blocks in `shown` whose open faces towards `side` form one flat patch with that of `start`.
Octree connectedFace(const Octree& tree, const Cell& start, Direction side, const Box& shown = Box::world());

/// The empty cells within `limit` that join `start`; nothing where they reach the edge of `limit` along
/// one of the `guarded` axes, since then they are not shut in.
std::optional<Octree> connectedSpace(const Octree& tree, const Cell& start, const Box& limit,
                                     const std::array<bool, 3>& guarded, Progress progress = {});

/// The points p where dot(normal, p) <= offset.
struct HalfSpace {
    glm::dvec3 normal{0};
    double offset = 0;
};
/// The blocks whose middles lie in all of the half spaces.
Octree blocksWithin(const Octree& tree, const std::vector<HalfSpace>& frustum, Progress progress = {});

/// The ship's blocks in `cells`, with those of several cells made whole.
Octree selectedBlocks(const Grid& grid, const Octree& cells);

/// Some of a ship's blocks as a ship of their own, without the mirror planes or attachments of the whole.
Grid pieceOf(const Grid& grid, const Octree& cells);

bool sameCells(const Octree& a, const Octree& b);

} // namespace hw
