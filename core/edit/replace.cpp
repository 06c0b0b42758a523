#include "core/edit/replace.h"

#include "core/edit/selection.h"
#include "core/model/octree_algebra.h"
#include "core/model/shapes/nearest_pose.h"

#include <stdexcept>

namespace hw {

Octree withPaintReplaced(const Octree& blocks, Paint from, Paint to, Progress progress) {
    return withBlocksChanged(
        blocks, [&](Block block) { return block.paint() == from ? block.withPaint(to) : block; }, progress);
}

bool canReplaceType(const BlockType& from, const BlockType& to) {
    return from.size == to.size;
}

Octree withTypeReplaced(const Octree& blocks, const Catalog& catalog, TypeId from, TypeId to,
                        Progress progress) {
    if (!canReplaceType(catalog[from], catalog[to]))
        throw std::invalid_argument("the types differ in size");
    const auto change = [&](Block block) {
        if (catalog.plainOf(block.type()) != from)
            return block;
        const Color color = block.color() == catalog[from].color ? catalog[to].color : block.color();
        return catalog.normalized(block.withType(to).withColor(color));
    };
    return withBlocksChanged(blocks, change, progress);
}

Octree withShapesOf(ShapeSet set, const Octree& blocks, Progress progress) {
    if (set == ShapeSet::All)
        return blocks;
    return withBlocksChanged(
        blocks, [&](Block block) { return block.withPose(nearestPose(block.pose(), set)); }, progress);
}

std::uint64_t countShapesOutside(ShapeSet set, const Octree& blocks) {
    if (set == ShapeSet::All)
        return 0;
    return blocksWhere(blocks, [&](Block block) { return !isIn(set, block.shape()); }).blockCount();
}

} // namespace hw
