#pragma once

#include "core/base/progress.h"
#include "core/model/octree.h"

#include <unordered_map>

// Sets of cells as bare bit masks, for work that goes over them many times.

namespace hw {

using CellMasks = std::unordered_map<BrickCoord, BrickMask, CellHash>;
using MaskSource = std::function<BrickMask(const BrickCoord&)>;

/// What a tree holds where it serves as a set of cells.
inline constexpr Block markerBlock(1, 0xFFFFFF);

/// No cells for a brick that is not there.
const BrickMask& maskAt(const CellMasks& masks, const BrickCoord& coord);
CellMasks masksOf(const Octree& tree);
Octree treeOf(const CellMasks& masks, Block block = markerBlock);

/// The `open` cells that can be reached from the open ones among `seeds`, face to face.
/// `open` is asked once for each brick that the flood comes to, and must hem it in.
CellMasks flooded(const CellMasks& seeds, const MaskSource& open, Progress progress = {});

/// The cells that have only cells of the set within `depth` steps, diagonal ones included. The layer that
/// this takes off therefore holds together face to face. Only the `axes` that are set count.
CellMasks eroded(CellMasks cells, int depth, const std::array<bool, 3>& axes = {true, true, true},
                 Progress progress = {});

/// The cells within `depth` steps of the set, diagonal ones included.
CellMasks dilated(CellMasks cells, int depth);

} // namespace hw
