#include "core/operations/post_processing.h"

#include "core/edit/halves.h"
#include "core/operations/shaping.h"

namespace hw {

Ship postProcessed(Ship ship, const PostProcessing& steps, Progress progress) {
    const std::size_t count = (steps.smooth ? 1 : 0) + (steps.fit ? 1 : 0) + (steps.wallThickness ? 1 : 0);
    std::size_t done = 0;
    if (steps.smooth)
        ship = smooth({ship}, progress.step(done++, count)).ship();
    if (steps.fit)
        ship = fitBlocks({ship}, *steps.fit, progress.step(done++, count)).ship();
    if (steps.wallThickness)
        ship = hollow({ship}, *steps.wallThickness, progress.step(done, count)).ship();
    ship.blockSizeM = steps.blockSizeM.value_or(ship.blockSizeM);
    if (steps.mirrorAxis)
        ship.symmetry[*steps.mirrorAxis] = middlePlane(ship.blocks.bounds(), *steps.mirrorAxis);
    return ship;
}

} // namespace hw
