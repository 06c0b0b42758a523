#pragma once

#include "core/operations/edit_outcome.h"

namespace hw {

EditOutcome eraseSelection(const EditTarget& target, Progress progress = {});
/// In that block's colour.
EditOutcome paintSelection(const EditTarget& target, Block paint, Progress progress = {});
/// Lays copies of the selection in a row, `gap` cells apart, and selects them with the original.
EditOutcome repeatSelection(const EditTarget& target, Direction direction, int copies, int gap,
                            Progress progress = {});

/// Some of a ship's blocks, either turned in place or shifted.
struct BlockMove {
    Octree blocks;
    /// The planes that they are mirrored in as they are lifted and put down.
    Symmetry symmetry;
    AxisMap turn;
    glm::ivec3 offset{0};
    /// The whole ship takes its mirror planes with it.
    bool isWholeShip = false;
    /// In a run of moves, the `beneath` of the last, so that the blocks which it covered come back. Else
    /// null.
    std::shared_ptr<const Octree> beneath;
};

struct MovedBlocks {
    enum class Refusal { None, IntoHiddenPart, LargeBlockOffCenter };

    /// After a refusal, the ship as it was.
    EditOutcome outcome;
    Refusal refusal = Refusal::None;
    /// The ship's blocks without those that moved.
    Octree beneath = {};
};

/// Refuses a move that the rules would cut short, since that would destroy blocks.
MovedBlocks moveBlocks(const EditTarget& target, const BlockMove& move, Progress progress);

} // namespace hw
