#include "core/edit/halves.h"

#include "core/edit/edit.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"

namespace hw {
namespace {

/// What two blocks that look like each other's images may not differ in.
Block likenessIn(const Catalog& catalog, Block block) {
    block = catalog.plain(block);
    if (!block || block.shape() != Shape::Cube)
        return block;
    return block.withOrientation(Orientation::facing(block.orientation().forward()));
}

Octree unmatchedBy(const Octree& image, const Grid& grid, Progress progress) {
    const auto unmatched = [&](const PlacedBrick& placed) -> BrickPtr {
        const BrickPtr& other = image.brickAt(placed.coord);
        if (!other)
            return placed.brick;
        if (sameBlocks(other, placed.brick))
            return nullptr;
        BrickMask differing;
        placed.brick->forEach([&](int index, Block block) {
            if (const Block match = other->at(index);
                match != block && likenessIn(*grid.catalog, match) != likenessIn(*grid.catalog, block))
                differing.set(index);
        });
        return masked(placed.brick, differing);
    };
    return withBricksChanged(grid.blocks, unmatched, progress);
}

} // namespace

MirrorPlane middlePlane(const Box& bounds, int axis) {
    return {true, bounds.min[axis] + bounds.max[axis] + 1};
}

MirrorPlane switchedOnPlane(const Grid& grid, int axis) {
    if (grid.symmetry[axis] == MirrorPlane() && !grid.blocks.empty())
        return middlePlane(grid.blocks.bounds(), axis);
    return {true, grid.symmetry[axis].halfCells};
}

Octree withHalfMirrored(const Grid& grid, Direction kept, int planeHalfCells, Progress progress) {
    const int axis = axisOf(kept);
    Symmetry only;
    only[axis] = {true, planeHalfCells};
    const Octree half = within(grid.blocks, sideOfPlane(axis, only[axis], isPositive(kept)));
    const Octree whole = withoutPieces(half, *grid.catalog);
    const Octree straddling = withWholeBlocks(without(half, whole), *grid.catalog);
    return overlaid(withMirrorImages(whole, *grid.catalog, only, grid.shapeSet, progress),
                    withMirrorImages(straddling, *grid.catalog, only, grid.shapeSet));
}

Octree asymmetricBlocks(const Grid& grid, Progress progress) {
    const bool anyOn = std::ranges::any_of(grid.symmetry, &MirrorPlane::enabled);
    Octree found;
    for (int axis = 0; axis < 3; ++axis) {
        if (anyOn ? !grid.symmetry[axis].enabled : axis != 0)
            continue;
        const Progress stage = progress.step(axis, 3);
        const Octree image =
            mirrored(grid.blocks, *grid.catalog, axis, switchedOnPlane(grid, axis), stage.stage(0, 0.7));
        found = overlaid(found, unmatchedBy(image, grid, stage.stage(0.7, 1)));
    }
    return found;
}

} // namespace hw
