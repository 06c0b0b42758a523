#include "core/operations/post_processing.h"

#include "core/edit/bodies/layer_edits.h"
#include "core/edit/halves.h"
#include "core/model/bodies/layers.h"
#include "core/operations/shaping.h"

namespace hw {

Ship postProcessed(Ship ship, const PostProcessing& steps, Progress progress) {
    const std::size_t count = (steps.smooth ? 1 : 0) + (steps.fit ? 1 : 0) + (steps.wallThickness ? 1 : 0);
    const auto shape = [&](Grid grid, Progress stage) {
        std::size_t done = 0;
        if (steps.smooth)
            grid = smooth({grid}, stage.step(done++, count)).grid();
        if (steps.fit)
            grid = fitBlocks({grid}, *steps.fit, stage.step(done++, count)).grid();
        if (steps.wallThickness)
            grid = hollow({grid}, *steps.wallThickness, stage.step(done, count)).grid();
        return grid.blocks;
    };
    if (count > 0)
        ship = withRigidGridsChanged(std::move(ship), shape, progress);
    ship.blockSizeM = steps.blockSizeM.value_or(ship.blockSizeM);
    if (steps.mirrorAxis)
        ship.symmetry[*steps.mirrorAxis] = middlePlane(mainGrid(ship).blocks.bounds(), *steps.mirrorAxis);
    return ship;
}

} // namespace hw
