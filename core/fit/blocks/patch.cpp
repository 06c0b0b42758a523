#include "core/fit/blocks/patch.h"

#include "core/fit/blocks/ironing.h"
#include "core/fit/blocks/stairs.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"

namespace hw::fit {
namespace {

/// Shapes that were fitted this near to a stair are fitted again with it, so that no seam is left.
constexpr int seamWidth = 2;
/// How far around a stair the hull is read.
constexpr int contextWidth = 8;

/// The slanted shapes that are finer than the basic ones.
Octree fineShapesOf(const Octree& blocks) {
    return withBlocksChanged(blocks, [](Block block) {
        const ShapeFamily family = familyOf(block.shape());
        const bool isSlanted =
            family != ShapeFamily::Block && family != ShapeFamily::Round && family != ShapeFamily::Panel;
        return isSlanted && !isIn(ShapeSet::Basic, block.shape()) ? block : Block();
    });
}

/// Among fine shapes only the bare edge of a cube shows a stair. The rest there is fitted already.
CellMasks withoutFitted(CellMasks treads, const Grid& grid, const Octree& fine) {
    const CellMasks fitted = dilated(masksOf(fine), seamWidth);
    OctreeReader blocks(grid.blocks);
    for (auto& brick : treads) {
        (brick.second & maskAt(fitted, brick.first)).forEach([&](int index) {
            const Cell cell = originOf(brick.first) + cellInBrick(index);
            const auto isOpen = [&](Direction side) { return !blocks.get(cell + vectorOf(side)); };
            if (blocks.get(cell).shape() != Shape::Cube || std::ranges::count_if(allDirections, isOpen) < 2)
                brick.second.reset(index);
        });
    }
    std::erase_if(treads, [](const auto& brick) { return !brick.second.any(); });
    return treads;
}

/// The ship with these shapes turned back into the stairs that they stand for.
Grid asStairs(Grid grid, const Octree& slanted, const RefitRules& rules) {
    OctreeBuilder gone;
    OctreeBuilder cubes;
    OctreeReader blocks(grid.blocks);
    slanted.forEach(Box::world(), [&](const Cell& cell, Block block) {
        if (const std::optional<std::uint8_t> sides = rules.wholeSidesOf(blocks, cell))
            (*sides != 0 || isMostlyFilled(block) ? cubes : gone).set(cell, block.withPose({}));
    });
    grid.blocks = overlaid(without(grid.blocks, gone.finish()), cubes.finish());
    return grid;
}

} // namespace

Patch patchAt(const Grid& grid, const Octree& scope, const RefitRules& rules, Progress progress) {
    const Octree fine = fineShapesOf(within(grid.blocks, scope.bounds().grown(contextWidth)));
    const CellMasks seam =
        dilated(withoutFitted(treadsAmong(grid, scope, rules, progress), grid, fine), seamWidth);
    const Octree context = treeOf(dilated(seam, contextWidth - seamWidth));
    return {within(treeOf(seam), treeOf(dilated(masksOf(scope), 1))), context,
            asStairs(grid, within(fine, context), rules)};
}

} // namespace hw::fit
