#include "core/fit/wall.h"

#include "core/edit/cell_masks.h"
#include "core/model/octree_algebra.h"

namespace hw::fit {

Octree wallOf(const Octree& solid, int thickness, const std::array<bool, 3>& axes) {
    const Octree cubes =
        withBlocksChanged(solid, [](Block block) { return block.shape() == Shape::Cube ? block : Block(); });
    return without(solid, treeOf(eroded(masksOf(cubes), thickness, axes)));
}

} // namespace hw::fit
