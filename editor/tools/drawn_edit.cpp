#include "editor/tools/drawn_edit.h"

#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"

namespace hw {

Edit drawnEdit(const Grid& grid, const Octree& cells, DrawMode mode, Block block) {
    if (mode == DrawMode::Erase)
        return {EditMode::Erase, cells};
    if (mode == DrawMode::Paint)
        return {EditMode::Paint, withBlocksChanged(cells, [&](Block) { return block; })};
    if (mode == DrawMode::Replace && block.shape() == Shape::Cube && grid.typeOf(block).allShapes &&
        !grid.typeOf(block).hasSeveralCells())
        return {EditMode::Replace, withBlocksChanged(within(grid.blocks, cells), [&](Block old) {
                    return grid.catalog->normalized(block.withPose(old.pose()));
                })};
    return {mode == DrawMode::Add ? EditMode::Add : EditMode::Replace,
            filledWith(cells, block, *grid.catalog)};
}

} // namespace hw
