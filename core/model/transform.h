#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"
#include "core/model/placement.h"

namespace hw {

/// Moves the cells and leaves their blocks as they are. Cells that leave the world are dropped.
Octree movedCells(const Octree& tree, const Motion& motion, Progress progress = {});
/// The same, but the blocks turn with their cells.
Octree movedBlocks(const Octree& tree, const Catalog& catalog, const Motion& motion, Progress progress = {});

/// Throws LimitExceeded where a block would leave the world.
Octree translated(const Octree& tree, const glm::ivec3& offset, Progress progress = {});

/// Turns or flips the blocks about the middle of their bounds. Where the middle falls between grid
/// positions it is rounded so that turning back, or all the way round, returns to the same cells.
Octree turnedInPlace(const Octree& tree, const Catalog& catalog, const AxisMap& map, Progress progress = {});

/// The blocks' image in a plane across `axis`, less what would lie outside the world.
Octree mirrored(const Octree& tree, const Catalog& catalog, int axis, const MirrorPlane& plane,
                Progress progress = {});
/// The same for a set of cells, whose blocks are copied as they are.
Octree mirroredCells(const Octree& cells, int axis, const MirrorPlane& plane, Progress progress = {});

/// `copies` more of the blocks, each `step` further on; the original is not among them.
Octree repeated(const Octree& tree, const glm::ivec3& step, int copies, Progress progress = {});

} // namespace hw
