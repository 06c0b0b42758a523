#include "core/operations/post_processing.h"

#include "core/edit/halves.h"
#include "core/operations/shaping.h"

namespace hw {

Ship postProcessed(Ship ship, const PostProcessing& steps, Progress progress) {
    const double smoothingShare = !steps.smooth ? 0 : steps.wallThickness ? 0.5 : 1;
    if (steps.smooth)
        ship = smooth({ship}, progress.stage(0, smoothingShare)).ship();
    if (steps.wallThickness)
        ship = hollow({ship}, *steps.wallThickness, progress.stage(smoothingShare, 1)).ship();
    ship.blockSizeM = steps.blockSizeM.value_or(ship.blockSizeM);
    if (steps.mirrorAxis)
        ship.symmetry[*steps.mirrorAxis] = middlePlane(ship.blocks.bounds(), *steps.mirrorAxis);
    return ship;
}

} // namespace hw
