#pragma once

#include "core/edit/cell_masks.h"
#include "core/fit/blocks/refit_rules.h"

namespace hw::fit {

/// Whether any of a block's face can be seen past its neighbour.
bool isBare(OctreeReader& blocks, const Cell& cell, const SolidFace& face);

/// The blocks of `scope` that are treads of stairs.
CellMasks treadsAmong(const Grid& grid, const Octree& scope, const RefitRules& rules, Progress progress);

/// For each corner of cells that moves, how far.
using CornerMoves = std::unordered_map<Cell, glm::vec3, CellHash>;

/// Irons out the stairs among the blocks of `scope`. The corners of their treads move, by little more than
/// half a cell, until the faces lie as the stairs do. A corner of a flat face only slides within it, so flat
/// faces and the edges between them stay exactly as they are.
CornerMoves ironStairs(const Grid& grid, const Octree& scope, const RefitRules& rules, Progress progress);

} // namespace hw::fit
