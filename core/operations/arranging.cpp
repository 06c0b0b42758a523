#include "core/operations/arranging.h"

#include "core/edit/halves.h"
#include "core/edit/selection.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"
#include "core/model/transform.h"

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

/// `images` are moved blocks with their mirror images. Where the ship had such an image before the move, that
/// block has moved too, and keeps its own settings.
Octree withOwnSettings(const Octree& images, const Grid& grid, const BlockMove& move, const Motion& motion) {
    const Catalog& catalog = *grid.catalog;
    if (catalog.configuredCount() == 0 || std::ranges::none_of(move.symmetry, &MirrorPlane::enabled))
        return images;
    std::vector<Motion> mirrors{Motion()};
    for (int axis = 0; axis < 3; ++axis) {
        Motion mirror{AxisMap::mirror(axis)};
        mirror.offset[axis] = move.symmetry[axis].halfCells;
        for (const Motion& earlier : move.symmetry[axis].enabled ? mirrors : std::vector<Motion>())
            mirrors.push_back(mirror * earlier);
    }
    OctreeBuilder own(images);
    OctreeReader reader(images);
    const Octree moved = movedCells(move.blocks, motion);
    for (const Motion& mirror : std::span(mirrors).subspan(1)) {
        const Octree twins = withoutPieces(within(grid.blocks, movedCells(move.blocks, mirror)), catalog);
        without(movedBlocks(twins, catalog, mirror * motion * mirror), moved)
            .forEach(Box::world(), [&](const Cell& cell, Block twin) {
                if (const Block image = reader.get(cell);
                    catalog.plainOf(image.type()) == catalog.plainOf(twin.type()) &&
                    image.offset() == twin.offset())
                    own.set(cell, image.withType(twin.type()));
            });
    }
    return own.finish();
}

} // namespace

EditOutcome eraseSelection(const EditTarget& target, Progress progress) {
    return {target, {{EditMode::Erase, target.selection}}, progress};
}

EditOutcome paintSelection(const EditTarget& target, Block paint, Progress progress) {
    const Octree colors = withBlocksChanged(target.selection, [&](Block) { return paint; });
    return {target, {{EditMode::Paint, colors}}, progress};
}

EditOutcome repeatSelection(const EditTarget& target, Direction direction, int copies, int gap,
                            Progress progress) {
    const Octree blocks = selectedBlocks(target.grid, within(target.selection, target.shown));
    const int step = blocks.bounds().size()[axisOf(direction)] + gap;
    const Octree row = repeated(blocks, vectorOf(direction) * step, copies, progress.stage(0, 0.6));
    EditOutcome outcome(target, {{EditMode::Set, row}}, progress.stage(0.6, 1));
    outcome.selection = overlaid(blocks, within(row, target.shown));
    return outcome;
}

MovedBlocks moveBlocks(const EditTarget& target, const BlockMove& move, Progress progress) {
    const Grid& grid = target.grid;
    const Octree moved = move.turn == AxisMap()
                             ? translated(move.blocks, move.offset, progress.step(0, 4))
                             : turnedInPlace(move.blocks, *grid.catalog, move.turn, progress.step(0, 4));
    if (selectedBlocks(Grid(grid.catalog, moved), within(moved, target.shown)).cellCount() <
        moved.cellCount())
        return {EditOutcome(grid), MovedBlocks::Refusal::IntoHiddenPart};
    const Octree withImages =
        withMirrorImages(moved, *grid.catalog, move.symmetry, grid.shapeSet, progress.step(1, 4));
    if (!without(moved, withImages).empty())
        return {EditOutcome(grid), MovedBlocks::Refusal::LargeBlockOffCenter};

    const Motion motion{move.turn, moved.bounds().min - Motion{move.turn}(move.blocks.bounds()).min};
    const EditRules mirroring{move.symmetry};
    const Octree beneath =
        move.beneath ? *move.beneath
                     : applyEdits(grid, {{EditMode::Erase, move.blocks}}, mirroring, progress.step(2, 4));
    EditOutcome outcome(grid);
    outcome.grid_.blocks = applyEdits(Grid(grid.catalog, beneath),
                                      {{EditMode::Set, withOwnSettings(withImages, grid, move, motion)}}, {},
                                      progress.step(3, 4));
    if (move.isWholeShip)
        outcome.grid_.symmetry =
            planesCarried(grid.symmetry, move.turn, move.blocks.bounds(), moved.bounds());
    outcome.selection = moved;
    outcome.carried = {move.blocks, motion, move.isWholeShip};
    return {outcome, MovedBlocks::Refusal::None, beneath};
}

} // namespace hw
