#include "editor/tools/arranging/selection_mover.h"

#include "core/edit/halves.h"
#include "core/edit/selection.h"
#include "core/edit/transform.h"
#include "core/model/octree_algebra.h"
#include "editor/document/edit_job.h"
#include "editor/tools/tool_box.h"

namespace hw {

namespace {

/// The planes that are on, once the ship has gone from the bounds `from` to `to`.
Symmetry planesCarried(const Symmetry& planes, const AxisMap& map, const Box& from, const Box& to) {
    Symmetry carried = planes;
    for (MirrorPlane& plane : carried)
        plane.enabled = false;
    for (int axis = 0; axis < 3; ++axis) {
        const int fromMiddle = planes[axis].halfCells - middlePlane(from, axis).halfCells;
        const int image = axisOf(map.images[axis]);
        const int middle = middlePlane(to, image).halfCells;
        if (planes[axis].enabled)
            carried[image] = {true,
                              std::clamp(middle + (isPositive(map.images[axis]) ? fromMiddle : -fromMiddle),
                                         2 * limits::minCoordinate, 2 * limits::maxCoordinate + 1)};
    }
    return carried;
}

} // namespace

bool SelectionMover::continuesRun() const {
    return beneath_ && context_.document.revision() == revision_ &&
           context_.document.selection().isSameTree(selection_) && context_.document.section() == section_;
}

Octree SelectionMover::selected() const {
    const Document& document = context_.document;
    return selectedBlocks(document.committedShip(), within(document.selection(), document.section().shown()));
}

bool SelectionMover::isWholeShip(const Octree& blocks) const {
    return blocks.cellCount() == context_.document.committedShip().blocks.cellCount() &&
           (!continuesRun() || beneath_->empty());
}

SelectionMover::Load SelectionMover::loadFor(const glm::ivec3& offset) const {
    const Ship& ship = context_.document.committedShip();
    Load load{selected(), ship.symmetry};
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
            load.blocks = selectedBlocks(ship, within(load.blocks, sideOfPlane(axis, plane, true)));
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
              {blocks, isWholeShip(blocks) ? Symmetry() : context_.document.committedShip().symmetry}, map,
              Cell(0));
}

void SelectionMover::rearrange(const QString& name, const Load& load, const AxisMap& map,
                               const glm::ivec3& offset) {
    if (load.blocks.empty())
        return;
    const bool resumes = continuesRun();
    const auto beneath = std::make_shared<Octree>(resumes ? *beneath_ : Octree());
    const auto refusal = std::make_shared<QString>();
    const auto work = [=, whole = isWholeShip(load.blocks)](const Ship& ship, const EditRules& rules,
                                                            Progress progress) {
        const Octree moved = map == AxisMap()
                                 ? translated(load.blocks, offset, progress.step(0, 4))
                                 : turnedInPlace(load.blocks, *ship.catalog, map, progress.step(0, 4));
        const EditRules mirroring{load.symmetry};
        if (!resumes)
            *beneath = applyEdits(ship, {{EditMode::Erase, load.blocks}}, mirroring, progress.step(1, 4));
        EditOutcome outcome{ship, moved};
        outcome.ship.blocks = applyEdits(Ship(ship.catalog, *beneath), {{EditMode::Set, moved}}, mirroring,
                                         progress.step(2, 4));
        if (whole)
            outcome.ship.symmetry = planesCarried(ship.symmetry, map, load.blocks.bounds(), moved.bounds());

        if (selectedBlocks(Ship(ship.catalog, moved), within(moved, rules.shown)).cellCount() <
            moved.cellCount())
            *refusal = tr("That would take blocks into the part that the section hides.");
        else if (without(moved, withMirrorImages(moved, *ship.catalog, load.symmetry, progress.step(3, 4)))
                     .cellCount() > 0)
            *refusal = tr("That would put a large block off centre on a mirror plane.");
        return refusal->isEmpty() ? outcome : EditOutcome{ship, std::nullopt};
    };
    commitInJob(context_.document, context_.jobs, name, work, [this, beneath, refusal](bool /*changed*/) {
        if (!refusal->isEmpty()) {
            emit context_.toolBox.notice(*refusal);
            return;
        }
        revision_ = context_.document.revision();
        selection_ = context_.document.selection();
        section_ = context_.document.section();
        beneath_ = beneath;
    });
}

} // namespace hw
