#include "core/edit/selection.h"

#include "core/edit/cell_masks.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"

#include <glm/geometric.hpp>

namespace hw {
namespace {

Octree reachedFrom(const Cell& start, const MaskSource& open, Progress progress) {
    CellMasks seed;
    seed[brickOf(start)].set(indexInBrick(start));
    return treeOf(flooded(seed, open, progress));
}

} // namespace

Octree blocksWhere(const Octree& tree, const BlockTest& test, Progress progress) {
    return withBricksChanged(
        tree, [&](const PlacedBrick& placed) { return masked(placed.brick, placed.brick->maskWhere(test)); },
        progress);
}

Octree connectedBlocks(const Octree& tree, const Cell& start, const BlockTest& test, Progress progress) {
    const auto open = [&](const BrickCoord& coord) {
        const BrickPtr& brick = tree.brickAt(coord);
        return brick ? brick->maskWhere(test) : BrickMask();
    };
    return within(tree, reachedFrom(start, open, progress));
}

Octree connectedFace(const Octree& tree, const Cell& start, Direction side, const Box& shown) {
    Box layer = shown;
    layer.min[axisOf(side)] = layer.max[axisOf(side)] = start[axisOf(side)];
    const bool isCutFace = !shown.contains(start + vectorOf(side));
    const auto open = [&](const BrickCoord& coord) {
        const BrickPtr& brick = tree.brickAt(coord);
        if (!brick)
            return BrickMask();
        const BrickMask faces = BrickMask::of(layer, coord) &
                                brick->maskWhere([&](Block block) { return !block.outline(side).empty(); });
        if (isCutFace)
            return faces;
        return faces & ~brick->mask().neighbors(side, maskOf(tree.brickAt(coord + vectorOf(side))));
    };
    return within(tree, reachedFrom(start, open, {}));
}

std::optional<Octree> connectedSpace(const Octree& tree, const Cell& start, const Box& limit,
                                     const std::array<bool, 3>& guarded, Progress progress) {
    double visited = 0;
    const auto open = [&](const BrickCoord& coord) {
        requireWithinLimits(0, ++visited);
        return BrickMask::of(limit, coord) & ~maskOf(tree.brickAt(coord));
    };
    const Octree space = reachedFrom(start, open, progress);
    const Box reach = space.bounds();
    for (int axis = 0; axis < 3; ++axis)
        if (space.empty() ||
            (guarded[axis] && (reach.min[axis] == limit.min[axis] || reach.max[axis] == limit.max[axis])))
            return std::nullopt;
    return space;
}

Octree blocksWithin(const Octree& tree, const std::vector<HalfSpace>& frustum, Progress progress) {
    const auto keepInside = [&](const PlacedBrick& placed) -> BrickPtr {
        BrickMask kept = placed.brick->mask();
        const glm::dvec3 firstMiddle = glm::dvec3(originOf(placed.coord)) + 0.5;
        for (const HalfSpace& half : frustum) {
            const double excess = glm::dot(half.normal, cellsOf(placed.coord).center()) - half.offset;
            const double reach = glm::length(half.normal) * brickSide;
            if (excess > reach)
                return nullptr;
            if (excess > -reach)
                placed.brick->mask().forEach([&](int index) {
                    if (glm::dot(half.normal, firstMiddle + glm::dvec3(cellInBrick(index))) > half.offset)
                        kept.reset(index);
                });
        }
        return masked(placed.brick, kept);
    };
    return withBricksChanged(tree, keepInside, progress);
}

Octree selectedBlocks(const Grid& grid, const Octree& cells) {
    return withWholeBlocks(within(grid.blocks, cells), *grid.catalog);
}

Grid pieceOf(const Grid& grid, const Octree& cells) {
    Grid piece(grid.catalog, selectedBlocks(grid, cells));
    piece.blockSizeM = grid.blockSizeM;
    return piece;
}

bool sameCells(const Octree& a, const Octree& b) {
    return a.cellCount() == b.cellCount() && a.bounds() == b.bounds() &&
           std::ranges::all_of(a.bricks(), [&](const PlacedBrick& placed) {
               return placed.brick->mask() == maskOf(b.brickAt(placed.coord));
           });
}

} // namespace hw
