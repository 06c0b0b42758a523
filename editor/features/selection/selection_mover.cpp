#include "editor/features/selection/selection_mover.h"

#include "core/edit/selection.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"
#include "core/operations/arranging.h"
#include "editor/document/edit_job.h"
#include "editor/tools/tool_box.h"

namespace hw {

bool SelectionMover::continuesRun() const {
    return beneath_ && context_.document.revision() == revision_ &&
           context_.document.selection().isSameTree(selection_) && context_.document.section() == section_;
}

Octree SelectionMover::selected() const {
    const Document& document = context_.document;
    return selectedBlocks(document.committedGrid(), within(document.selection(), document.shown()));
}

bool SelectionMover::isWholeShip(const Octree& blocks) const {
    return blocks.cellCount() == context_.document.committedGrid().blocks.cellCount() &&
           (!continuesRun() || beneath_->empty());
}

SelectionMover::Load SelectionMover::loadFor(const glm::ivec3& offset) const {
    const Grid& grid = context_.document.committedGrid();
    Load load{selected(), grid.symmetry};
    if (isWholeShip(load.blocks))
        return {load.blocks, {}};
    for (int axis = 0; axis < 3; ++axis) {
        MirrorPlane& plane = load.symmetry[axis];
        const Box bounds = load.blocks.bounds();
        if (!plane.enabled || plane.mirror(bounds.min[axis]) != bounds.max[axis] ||
            !sameCells(load.blocks, mirroredCells(load.blocks, axis, plane)))
            continue;
        if (offset[axis] == 0)
            plane.enabled = false;
        else
            load.blocks = selectedBlocks(grid, within(load.blocks, sideOfPlane(axis, plane, true)));
    }
    return load;
}

void SelectionMover::move(const glm::ivec3& offset) {
    if (offset != glm::ivec3(0))
        rearrange(tr("Move"), loadFor(offset), AxisMap(), offset);
}

void SelectionMover::turn(const AxisMap& map) {
    const Octree blocks = selected();
    rearrange(map.isReflection() ? tr("Flip") : tr("Rotate"),
              {blocks, isWholeShip(blocks) ? Symmetry() : context_.document.committedGrid().symmetry}, map,
              Cell(0));
}

void SelectionMover::rearrange(const QString& name, const Load& load, const AxisMap& map,
                               const glm::ivec3& offset) {
    if (load.blocks.empty())
        return;
    const BlockMove move{load.blocks,
                         load.symmetry,
                         map,
                         offset,
                         isWholeShip(load.blocks),
                         continuesRun() ? beneath_ : nullptr};
    const auto result = std::make_shared<std::optional<MovedBlocks>>();
    const auto operation = [move, result](const EditTarget& target, Progress progress) {
        return result->emplace(moveBlocks(target, move, progress)).outcome;
    };
    commitInJob(context_.document, context_.jobs, name, operation, [this, result](bool /*changed*/) {
        const MovedBlocks& moved = **result;
        if (moved.refusal != MovedBlocks::Refusal::None) {
            emit context_.toolBox.notice(
                moved.refusal == MovedBlocks::Refusal::IntoHiddenPart
                    ? tr("That would take blocks into the part that the section hides.")
                    : tr("That would put a large block off centre on a mirror plane."));
            return;
        }
        revision_ = context_.document.revision();
        selection_ = context_.document.selection();
        section_ = context_.document.section();
        beneath_ = std::make_shared<const Octree>(moved.beneath);
    });
}

} // namespace hw
