#pragma once

#include "core/model/octree.h"

// Two faces of one plane can meet at a cell's edge with air behind it, as where a slope's foot touches a
// cube. One face over both would weld blocks that only touch there, which a watertight mesh must keep apart.

namespace hw {

/// Whether merging this side of the block at `cell` could do so.
bool endsAtKnifeEdge(OctreeReader& blocks, const Cell& cell, Block block, Direction side);
/// The same for one of its inner faces.
bool endsAtKnifeEdge(OctreeReader& blocks, const Cell& cell, Block block, const SolidFace& face);

} // namespace hw
