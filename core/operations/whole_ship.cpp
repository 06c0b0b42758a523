#include "core/operations/whole_ship.h"

#include "core/analysis/report.h"
#include "core/edit/halves.h"
#include "core/edit/replace.h"
#include "core/edit/stretch.h"
#include "core/model/octree_algebra.h"

namespace hw {

EditOutcome stretchShip(const EditTarget& target, const Stretch& stretch, Progress progress) {
    EditOutcome outcome(target.ship);
    outcome.ship_.blocks = stretched(target.ship, stretch, progress);
    outcome.selection = Octree();
    return outcome;
}

EditOutcome mirrorHalf(const EditTarget& target, Direction kept, int planeHalfCells, Progress progress) {
    const Ship& ship = target.ship;
    EditOutcome outcome(ship);
    const Box side = sideOfPlane(axisOf(kept), {true, planeHalfCells}, isPositive(kept));
    if (side.intersects(ship.blocks.bounds()))
        outcome.ship_.blocks = withHalfMirrored(ship, kept, planeHalfCells, progress);
    if (outcome.ship_.blocks != ship.blocks)
        outcome.ship_.symmetry[axisOf(kept)].moveTo(planeHalfCells);
    return outcome;
}

EditOutcome limitShapes(const EditTarget& target, ShapeSet set, Progress progress) {
    EditOutcome outcome(target.ship);
    outcome.ship_.shapeSet = set;
    outcome.ship_.blocks = withShapesOf(set, target.ship.blocks, progress);
    return outcome;
}

EditOutcome deleteLoosePieces(const EditTarget& target, Progress progress) {
    EditOutcome outcome(target.ship);
    outcome.ship_.blocks = without(target.ship.blocks, looseBlocksOf(target.ship.blocks, progress));
    return outcome;
}

EditOutcome deleteLoosePiece(const EditTarget& target, const Report& report, const Problem& problem) {
    EditOutcome outcome(target.ship);
    if (problem.kind == ProblemKind::LoosePiece)
        outcome.ship_.blocks = without(target.ship.blocks, report.blocksOf(problem));
    return outcome;
}

} // namespace hw
