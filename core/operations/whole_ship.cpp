#include "core/operations/whole_ship.h"

#include "core/edit/halves.h"
#include "core/edit/replace.h"
#include "core/edit/stretch.h"

namespace hw {

EditOutcome stretchShip(const EditTarget& target, const Stretch& stretch, Progress progress) {
    EditOutcome outcome(target.grid);
    outcome.grid_.blocks = stretched(target.grid, stretch, progress);
    outcome.selection = Octree();
    return outcome;
}

EditOutcome mirrorHalf(const EditTarget& target, Direction kept, int planeHalfCells, Progress progress) {
    const Grid& grid = target.grid;
    EditOutcome outcome(grid);
    const Box side = sideOfPlane(axisOf(kept), {true, planeHalfCells}, isPositive(kept));
    if (side.intersects(grid.blocks.bounds()))
        outcome.grid_.blocks = withHalfMirrored(grid, kept, planeHalfCells, progress);
    if (outcome.grid_.blocks != grid.blocks)
        outcome.grid_.symmetry[axisOf(kept)].moveTo(planeHalfCells);
    return outcome;
}

Ship limitShapes(Ship ship, ShapeSet set, Progress progress) {
    ship.shapeSet = set;
    for (const BodyId owner : ship.bodies().owners())
        ship.setBlocks(owner, withShapesOf(set, ship.blocksOf(owner), progress));
    return ship;
}

} // namespace hw
