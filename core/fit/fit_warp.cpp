#include "core/fit/fit_warp.h"

#include "core/base/parallel.h"
#include "core/edit/cell_masks.h"
#include "core/edit/selection.h"
#include "core/fit/fit_solid.h"
#include "core/fit/sampling/field.h"
#include "core/fit/solver/solver.h"
#include "core/model/bodies/posed.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_builder.h"

#include <set>

namespace hw {
namespace {

class WarpedField final : public fit::Field {
public:
    WarpedField(const Octree& blocks, const Warp& warp) : blocks_(blocks), warp_(warp) {}

    bool contains(const glm::dvec3& point) override {
        const glm::dvec3 source = warp_.inverse(point);
        return warp_.from.nearestTo(source) == source && blocks_.contains(source);
    }
    glm::dvec3 normalBetween(const glm::dvec3& inside, const glm::dvec3& outside) override {
        const glm::dvec3 source = warp_.inverse(inside);
        return warp_.normalAt(source, blocks_.normalBetween(source, warp_.inverse(outside)));
    }

private:
    fit::BlockField blocks_;
    const Warp& warp_;
};

/// The cells that a cell of the result draws on. One layer of air stands for all beyond the blocks.
Box sourceCellsOf(const Warp& warp, const Cell& cell) {
    const Bounds source = warp.inverse(Bounds{glm::dvec3(cell) + 0.01, glm::dvec3(cell) + 0.99});
    const Bounds limit{warp.from.low - 0.5, warp.from.high + 0.5};
    return {glm::floor(limit.nearestTo(source.low)), glm::floor(limit.nearestTo(source.high))};
}

/// Cubes where only cubes land, and slopes, as a mark, where some surface does.
Octree coarselyWarped(const Octree& blocks, const Warp& warp, Progress progress) {
    std::set<BrickCoord, CellLess> reached;
    for (const PlacedBrick& placed : blocks.bricks())
        bricksOf(cellsAround(warp(Bounds::of(placed.bounds())))).forEachCell([&](const BrickCoord& coord) {
            reached.insert(coord);
        });
    std::vector<PlacedBrick> bricks;
    bricks.reserve(reached.size());
    for (const BrickCoord& coord : reached)
        bricks.push_back({coord, nullptr});
    const Box box = cellsAround(warp.bounds());
    const auto classify = [&](std::size_t i) {
        OctreeReader reader(blocks);
        DenseBrick cells;
        cellsOf(bricks[i].coord).intersected(box).forEachCell([&](const Cell& cell) {
            bool any = false;
            bool all = true;
            sourceCellsOf(warp, cell).forEachCell([&](const Cell& source) {
                const Block block = reader.get(source);
                any = any || block;
                all = all && block && block.shape() == Shape::Cube;
            });
            if (any)
                cells[indexInBrick(cell)] = markerBlock.withShape(all ? Shape::Cube : Shape::Slope);
        });
        bricks[i].brick = Brick::pack(cells);
    };
    parallelFor(bricks.size(), classify, progress, 2);
    Octree tree;
    tree.setBricks(std::move(bricks));
    return tree;
}

/// The block that a cell of the result is made of.
Block materialAt(const Grid& piece, OctreeReader& blocks, const Warp& warp, const Cell& cell) {
    const glm::dvec3 middle = warp.inverse(Box::of(cell).center());
    if (const Block block = blocks.get(glm::floor(warp.from.nearestTo(middle)));
        block && !piece.typeOf(block).hasSeveralCells())
        return block;
    Block nearest = piece.catalog->block("hull");
    double least = std::numeric_limits<double>::max();
    sourceCellsOf(warp, cell).grown(1).forEachCell([&](const Cell& source) {
        const double distance = glm::distance(Box::of(source).center(), middle);
        if (const Block block = blocks.get(source);
            block && piece.typeOf(block).allShapes && distance < least) {
            least = distance;
            nearest = block;
        }
    });
    return nearest;
}

Octree withDevicesOf(const Grid& piece, const Warp& warp, const Octree& warped) {
    OctreeBuilder all(warped);
    blocksWhere(piece.blocks, [&](Block block) {
        return block.isAnchor() && !piece.typeOf(block).allShapes;
    }).forEach(Box::world(), [&](const Cell& cell, Block device) {
        const Box cells = piece.catalog->cellsOf(cell, device);
        const Cell anchor = glm::floor(warp(cells.center()) - glm::dvec3(cells.size()) / 2.0 + 0.5);
        all.setWhole(anchor, device, cells.size());
    });
    return withoutPieces(all.finish(), *piece.catalog);
}

} // namespace

Octree fittedWarp(const Grid& piece, const Warp& warp, Progress progress) {
    const Box box = cellsAround(warp.bounds());
    requireRoomToFit(box);
    // A panel would slip between the fitter's samples.
    const Octree source = withBlocksChanged(piece.blocks, [](Block block) {
        return familyOf(block.shape()) == ShapeFamily::Panel ? block.withPose({}) : block;
    });
    const Octree coarse = coarselyWarped(source, warp, progress.stage(0, 0.2));
    const Octree sites = blocksWhere(coarse, [](Block block) { return block != markerBlock; });
    fit::Surface surface(sites, without(coarse, sites));
    fit::sampleField(
        surface, [&] { return std::make_unique<WarpedField>(source, warp); }, progress.stage(0.2, 0.45));
    const Octree shapes =
        fit::solve(surface, piece.shapeSet, fit::mirrorsThrough(box), progress.stage(0.45, 0.9))
            .treeOf(markerBlock);
    const auto furnish = [&](const PlacedBrick& placed) {
        OctreeReader blocks(source);
        DenseBrick cells;
        placed.brick->forEach([&](int index, Block shape) {
            const Block material =
                materialAt(piece, blocks, warp, originOf(placed.coord) + cellInBrick(index));
            cells[index] = piece.typeOf(material).allShapes ? material.withPose(shape.pose()) : material;
        });
        return Brick::pack(cells);
    };
    return withDevicesOf(piece, warp, withBricksChanged(shapes, furnish, progress.stage(0.9, 1)));
}

} // namespace hw
