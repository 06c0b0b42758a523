#include "core/edit/hollow.h"

#include "core/edit/enclosure.h"
#include "core/model/octree_algebra.h"

namespace hw {

Octree blocksInsideWall(const Grid& grid, int thickness, Progress progress) {
    CellMasks cubes;
    for (const PlacedBrick& placed : grid.blocks.bricks())
        cubes.emplace(placed.coord,
                      placed.brick->maskWhere([](Block block) { return block.shape() == Shape::Cube; }));
    const CellMasks core = eroded(withEnclosed(std::move(cubes), progress), thickness, {true, true, true},
                                  progress.stage(0.3, 0.7));
    return withBricksChanged(
        grid.blocks,
        [&](const PlacedBrick& placed) {
            return masked(
                placed.brick, maskAt(core, placed.coord) & placed.brick->maskWhere([&](Block block) {
                    return !grid.typeOf(block).isDirectional() && !grid.typeOf(block).hasSeveralCells();
                }));
        },
        progress.stage(0.7, 1));
}

Octree enclosedCells(const Octree& blocks, Progress progress) {
    CellMasks cells = withEnclosed(masksOf(blocks), progress);
    for (auto& [coord, mask] : cells)
        mask &= ~maskOf(blocks.brickAt(coord));
    return treeOf(cells);
}

} // namespace hw
