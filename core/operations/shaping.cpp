#include "core/operations/shaping.h"

#include "core/edit/hollow.h"
#include "core/edit/large_blocks.h"
#include "core/edit/replace.h"
#include "core/edit/selection.h"
#include "core/edit/smooth.h"
#include "core/edit/solids.h"
#include "core/fit/fit_blocks.h"
#include "core/model/octree_algebra.h"

namespace hw {
namespace {

/// The cells of `edit` that are shown, or whose mirror images are.
Octree reachableCells(const EditTarget& target, const Edit& edit) {
    if (target.shown.contains(edit.cells.bounds()))
        return edit.cells;
    const Octree reach = withMirroredCells(within(edit.cells, target.shown), target.ship.symmetry);
    return withWholeBlocks(within(edit.cells, reach), *target.ship.catalog);
}

} // namespace

EditOutcome editScope(const EditTarget& target, const ScopedEdit& edit, Progress progress) {
    const Ship& ship = target.ship;
    const Octree& selection = target.selection;
    const Octree scope =
        selection.empty()
            ? ship.blocks
            : selectedBlocks(ship, withMirroredCells(selection, ship.symmetry, progress.stage(0, 0.1)));
    std::vector<Edit> edits = edit(ship, scope, progress.stage(0.1, 0.9));
    EditOutcome outcome(ship);
    for (Edit& each : edits) {
        // So that a move does not leave the new slopes behind.
        if ((each.mode == EditMode::Add || each.mode == EditMode::Set) && !selection.empty())
            outcome.selection = overlaid(selection, within(each.cells, selection.bounds().grown(1)));
        each.cells = reachableCells(target, each);
    }
    outcome.ship_.blocks = applyEdits(ship, edits, {}, progress.stage(0.9, 1));
    return outcome;
}

EditOutcome smooth(const EditTarget& target, Progress progress) {
    const auto edit = [](const Ship& ship, const Octree& scope, Progress stage) {
        return std::vector{Edit{EditMode::Add, slopesOn(ship, scope, stage)}};
    };
    return editScope(target, edit, progress);
}

EditOutcome fitBlocks(const EditTarget& target, ShapeSet set, Progress progress) {
    const auto edit = [=](const Ship& ship, const Octree& scope, Progress stage) {
        return editsFitting(ship, scope, std::min(set, ship.shapeSet), stage);
    };
    return editScope(target, edit, progress);
}

EditOutcome hollow(const EditTarget& target, int wallThickness, Progress progress) {
    const auto edit = [=](const Ship& ship, const Octree& scope, Progress stage) {
        return std::vector{
            Edit{EditMode::Erase, blocksInsideWall(Ship(ship.catalog, scope), wallThickness, stage)}};
    };
    return editScope(target, edit, progress);
}

EditOutcome fillInside(const EditTarget& target, Block block, Progress progress) {
    const auto edit = [=](const Ship& ship, const Octree& scope, Progress stage) {
        const Block cube = ship.catalog->normalized(block.withShape(Shape::Cube));
        const Octree rooms = enclosedCells(scope, stage.stage(0, 0.6));
        const Octree filled = filledWith(rooms, cube, *ship.catalog);
        return std::vector{Edit{EditMode::Add, within(withMirrorImages(filled, *ship.catalog, ship.symmetry,
                                                                       ship.shapeSet, stage.stage(0.6, 1)),
                                                      rooms)}};
    };
    return editScope(target, edit, progress);
}

EditOutcome replaceColor(const EditTarget& target, Color from, Color to, Progress progress) {
    const auto edit = [=](const Ship&, const Octree& scope, Progress stage) {
        return std::vector{Edit{EditMode::Replace, withColorReplaced(scope, from, to, stage)}};
    };
    return editScope(target, edit, progress);
}

EditOutcome replaceType(const EditTarget& target, TypeId from, TypeId to, Progress progress) {
    const auto edit = [=](const Ship& ship, const Octree& scope, Progress stage) {
        return std::vector{Edit{EditMode::Replace, withTypeReplaced(scope, *ship.catalog, from, to, stage)}};
    };
    return editScope(target, edit, progress);
}

} // namespace hw
