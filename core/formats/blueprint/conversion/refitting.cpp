#include "core/formats/blueprint/conversion/refitting.h"

#include "core/fit/fit_warp.h"
#include "core/model/octree_algebra.h"

namespace hw::blueprint {

std::optional<Octree> refitted(Grid grid, double ratio, Progress progress) {
    // The fitter's cost follows the box, and no player could paste more.
    constexpr double mostCells = 64e6;
    const std::vector<BlockTally> tally = tallyBlocks(grid.blocks);
    const auto has = [&](auto test) {
        return std::ranges::any_of(
            tally, [&](const BlockTally& each) { return std::invoke(test, grid.typeOf(each.block)); });
    };
    const Bounds from = Bounds::of(grid.blocks.bounds());
    const Bounds to{from.low * ratio, from.high * ratio};
    if (!has(&BlockType::allShapes) || has(&BlockType::isFromGame) ||
        static_cast<double>(grid.blocks.bounds().volume()) * ratio * ratio * ratio > mostCells)
        return std::nullopt;
    Warp warp = Warp::of(to, 2);
    warp.from = from;
    grid.shapeSet = ShapeSet::SpaceEngineers;
    Octree blocks = fittedWarp(grid, warp, progress);
    return blocks.empty() ? std::nullopt : std::optional(std::move(blocks));
}

} // namespace hw::blueprint
