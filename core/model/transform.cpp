#include "core/model/transform.h"

#include "core/base/parallel.h"
#include "core/model/octree_algebra.h"

#include <unordered_set>

namespace hw {
namespace {

int brickStride(const glm::ivec3& step) {
    return step.x + step.y * brickSide + step.z * brickSide * brickSide;
}

/// The one block that fills all of `box`, or an empty one.
Block soleBlockFilling(const Octree& tree, const Box& box) {
    Block sole;
    bool same = true;
    bricksOf(box).forEachCell([&](const BrickCoord& coord) {
        const BrickPtr& brick = tree.brickAt(coord);
        same = same && brick && brick->cellCount() == brickCells && brick->palette().size() == 1 &&
               (!sole || sole == brick->palette()[0]);
        if (same)
            sole = brick->palette()[0];
    });
    return same ? sole : Block();
}

BrickPtr gatherBrick(const Octree& tree, const Motion& motion, const BrickCoord& target) {
    const Box source = motion.inverse()(cellsOf(target)).intersected(Box::world());
    if (motion.map == AxisMap() && bricksOf(source).volume() == 1 && source.volume() == brickCells)
        return tree.brickAt(brickOf(source.min));
    if (const Block sole = soleBlockFilling(tree, source); sole && source.volume() == brickCells)
        return Brick::uniform(BrickMask::full(), sole);

    const glm::ivec3 strides(brickStride(vectorOf(motion.map.images[0])),
                             brickStride(vectorOf(motion.map.images[1])),
                             brickStride(vectorOf(motion.map.images[2])));
    BrickMask mask;
    std::vector<Block> palette;
    std::array<std::uint16_t, brickCells> slotAt;
    for (const PlacedBrick& placed : tree.bricks(source)) {
        const Brick& brick = *placed.brick;
        const Cell origin = originOf(placed.coord);
        const int base = brickStride(motion(origin) - originOf(target));
        const auto firstSlot = static_cast<int>(palette.size());
        palette.insert(palette.end(), brick.palette().begin(), brick.palette().end());
        const Box local = source.translated(-origin).intersected(brick.bounds());
        const unsigned columns = ((1U << local.size().x) - 1) << local.min.x;
        for (int z = local.min.z; z <= local.max.z; ++z)
            for (int y = local.min.y; y <= local.max.y; ++y) {
                int rank = brick.rankOf(indexInBrick({local.min.x, y, z}));
                for (unsigned row = brick.mask().row(y, z) & columns; row != 0; row &= row - 1) {
                    const int index =
                        base + std::countr_zero(row) * strides.x + y * strides.y + z * strides.z;
                    mask.set(index);
                    slotAt[index] = static_cast<std::uint16_t>(firstSlot + brick.slotAtRank(rank++));
                }
            }
    }
    std::size_t count = 0;
    mask.forEach([&](int index) { slotAt[count++] = slotAt[index]; });
    return Brick::fromSlots(mask, palette, std::span<const std::uint16_t>(slotAt.data(), count));
}

Motion reflection(int axis, const MirrorPlane& plane) {
    Motion motion{AxisMap::mirror(axis)};
    motion.offset[axis] = plane.halfCells;
    return motion;
}

} // namespace

Octree movedCells(const Octree& tree, const Motion& motion, Progress progress) {
    if (motion == Motion())
        return tree;
    std::unordered_set<BrickCoord, CellHash> seen;
    std::vector<PlacedBrick> bricks;
    for (const PlacedBrick& placed : tree.bricks()) {
        const Box target = motion(placed.bounds());
        bricksOf(target.intersected(Box::world())).forEachCell([&](const BrickCoord& coord) {
            if (seen.insert(coord).second)
                bricks.push_back({coord, nullptr});
        });
    }
    parallelFor(
        bricks.size(), [&](std::size_t i) { bricks[i].brick = gatherBrick(tree, motion, bricks[i].coord); },
        progress);
    Octree result;
    result.setBricks(std::move(bricks));
    return result;
}

Octree movedBlocks(const Octree& tree, const Catalog& catalog, const Motion& motion, Progress progress) {
    if (motion.map == AxisMap())
        return movedCells(tree, motion, progress);
    const Octree turned = withBlocksChanged(
        tree, [&](Block block) { return catalog.mapped(block, motion.map); }, progress.stage(0, 0.2));
    return movedCells(turned, motion, progress.stage(0.2, 1));
}

Octree translated(const Octree& tree, const glm::ivec3& offset, Progress progress) {
    if (offset == glm::ivec3(0))
        return tree;
    requireInWorld(tree.bounds().translated(offset));
    return movedCells(tree, {AxisMap(), offset}, progress);
}

Octree turnedInPlace(const Octree& tree, const Catalog& catalog, const AxisMap& map, Progress progress) {
    if (tree.empty())
        return tree;
    const Box bounds = tree.bounds();
    const Box turned = Motion{map}(bounds);
    const Motion motion{map, bounds.min + bounds.size() / 2 - turned.size() / 2 - turned.min};
    requireInWorld(motion(bounds));
    return movedBlocks(tree, catalog, motion, progress);
}

Octree mirrored(const Octree& tree, const Catalog& catalog, int axis, const MirrorPlane& plane,
                Progress progress) {
    return movedBlocks(tree, catalog, reflection(axis, plane), progress);
}

Octree mirroredCells(const Octree& cells, int axis, const MirrorPlane& plane, Progress progress) {
    return movedCells(cells, reflection(axis, plane), progress);
}

Octree repeated(const Octree& tree, const glm::ivec3& step, int copies, Progress progress) {
    requireInWorld(tree.bounds().translated(step * copies));
    requireWithinLimits(static_cast<double>(tree.cellCount()) * copies, 0);
    Octree row;
    for (int copy = 1; copy <= copies; ++copy)
        row = overlaid(row, translated(tree, step * copy, progress.step(copy - 1, copies)));
    return row;
}

} // namespace hw
