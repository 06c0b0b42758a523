#pragma once

#include "core/formats/blueprint/conversion/grid_draft.h"
#include "core/model/game/game_block.h"

// Which blocks of the game can stand in for one of ours. All are of the base game.

namespace hw::blueprint {

struct StandIn {
    const GameBlock* game = nullptr;
    Orientation orientation;
    /// Whether it points somewhere. Its rear then lies in ours, so that it grows or shrinks ahead.
    bool isAimed = false;
};

/// Whether the type's blocks are replaced cell by cell, and by what suits the cells around them.
bool isFitting(const BlockType& type);

/// The best first. Empty where only armour can stand in.
std::vector<StandIn> standInsFor(const BlockType& type, Orientation orientation, GridSize grid);
/// The same for a fitting in `cell`. `middle` is that of the grid, for telling its inside from its outside.
std::vector<StandIn> standInsAt(const Cell& cell, GridDraft& draft, const glm::dvec3& middle);

/// For a block of the game's other grid size: one of the same game type and the same box, if there is any.
/// Its orientation is relative to the block's.
std::optional<StandIn> twinOnGrid(const GameBlock& block, GridSize grid);

} // namespace hw::blueprint
