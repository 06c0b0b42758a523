#include "core/operations/post_processing.h"

#include "core/edit/halves.h"
#include "core/operations/shaping.h"

namespace hw {

Ship postProcessed(Ship ship, const PostProcessing& steps, Progress progress) {
    if (steps.smooth)
        ship = smooth({ship}, progress.step(0, 2)).ship();
    if (steps.wallThickness)
        ship = hollow({ship}, *steps.wallThickness, progress.step(1, 2)).ship();
    ship.blockSizeM = steps.blockSizeM.value_or(ship.blockSizeM);
    if (steps.mirrorAxis)
        ship.symmetry[*steps.mirrorAxis] = middlePlane(ship.blocks.bounds(), *steps.mirrorAxis);
    return ship;
}

} // namespace hw
