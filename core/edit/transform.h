#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"

namespace hw {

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
