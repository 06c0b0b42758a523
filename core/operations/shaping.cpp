#include "core/operations/shaping.h"

#include "core/edit/hollow.h"
#include "core/edit/replace.h"
#include "core/edit/selection.h"
#include "core/edit/smooth.h"
#include "core/fit/fit_blocks.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"

namespace hw {
namespace {

/// The cells of `edit` that are shown, or whose mirror images are.
Octree reachableCells(const EditTarget& target, const Edit& edit) {
    if (target.shown.contains(edit.cells.bounds()))
        return edit.cells;
    const Octree reach = withMirroredCells(within(edit.cells, target.shown), target.grid.symmetry);
    return withWholeBlocks(within(edit.cells, reach), *target.grid.catalog);
}

} // namespace

EditOutcome editScope(const EditTarget& target, const ScopedEdit& edit, Progress progress) {
    const Grid& grid = target.grid;
    const Octree& selection = target.selection;
    const Octree scope =
        selection.empty()
            ? grid.blocks
            : selectedBlocks(grid, withMirroredCells(selection, grid.symmetry, progress.stage(0, 0.1)));
    std::vector<Edit> edits = edit(grid, scope, progress.stage(0.1, 0.9));
    EditOutcome outcome(grid);
    for (Edit& each : edits) {
        // So that a move does not leave the new slopes behind.
        if ((each.mode == EditMode::Add || each.mode == EditMode::Set) && !selection.empty())
            outcome.selection = overlaid(selection, within(each.cells, selection.bounds().grown(1)));
        each.cells = reachableCells(target, each);
    }
    outcome.grid_.blocks = applyEdits(grid, edits, {}, progress.stage(0.9, 1));
    return outcome;
}

EditOutcome smooth(const EditTarget& target, Progress progress) {
    const auto edit = [](const Grid& grid, const Octree& scope, Progress stage) {
        return std::vector{Edit{EditMode::Add, slopesOn(grid, scope, stage)}};
    };
    return editScope(target, edit, progress);
}

EditOutcome fitBlocks(const EditTarget& target, ShapeSet set, Progress progress) {
    const auto edit = [=](const Grid& grid, const Octree& scope, Progress stage) {
        return editsFitting(grid, scope, std::min(set, grid.shapeSet), stage);
    };
    return editScope(target, edit, progress);
}

EditOutcome hollow(const EditTarget& target, int wallThickness, Progress progress) {
    const auto edit = [=](const Grid& grid, const Octree& scope, Progress stage) {
        return std::vector{
            Edit{EditMode::Erase, blocksInsideWall(Grid(grid.catalog, scope), wallThickness, stage)}};
    };
    return editScope(target, edit, progress);
}

EditOutcome fillInside(const EditTarget& target, Block block, Progress progress) {
    const auto edit = [=](const Grid& grid, const Octree& scope, Progress stage) {
        const Block cube = grid.catalog->normalized(block.withShape(Shape::Cube));
        const Octree rooms = enclosedCells(scope, stage.stage(0, 0.6));
        const Octree filled = filledWith(rooms, cube, *grid.catalog);
        return std::vector{Edit{EditMode::Add, within(withMirrorImages(filled, *grid.catalog, grid.symmetry,
                                                                       grid.shapeSet, stage.stage(0.6, 1)),
                                                      rooms)}};
    };
    return editScope(target, edit, progress);
}

EditOutcome replaceColor(const EditTarget& target, Paint from, Paint to, Progress progress) {
    const auto edit = [=](const Grid&, const Octree& scope, Progress stage) {
        return std::vector{Edit{EditMode::Replace, withPaintReplaced(scope, from, to, stage)}};
    };
    EditOutcome outcome = editScope(target, edit, progress);
    outcome.replacedPaint = {from, to};
    return outcome;
}

EditOutcome replaceType(const EditTarget& target, TypeId from, TypeId to, Progress progress) {
    const auto edit = [=](const Grid& grid, const Octree& scope, Progress stage) {
        return std::vector{Edit{EditMode::Replace, withTypeReplaced(scope, *grid.catalog, from, to, stage)}};
    };
    return editScope(target, edit, progress);
}

} // namespace hw
