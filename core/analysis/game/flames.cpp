#include "core/analysis/game/flames.h"

#include "core/model/game/armor.h"

namespace hw {
namespace {

/// A small grid's thruster spares heavy armour.
bool isSpared(const Grid& ofThruster, const Grid& grid, Block block) {
    if (gridSizeFor(ofThruster.blockSizeM) == GridSize::Large)
        return false;
    const GameBlock* const game = gameBlockOf(*grid.catalog, block, gridSizeFor(grid.blockSizeM));
    return game && game->deformationRatio > 0 && game->deformationRatio <= 0.25;
}

void burnOwnGrid(ClearLine& flame, const Grid& grid) {
    flame.beam().forEachCell([&](const Cell& cell) {
        if (const Block block = grid.blocks.get(cell);
            block && flame.beam().contains(cell) && !isSpared(grid, grid, block))
            flame.obstacle = cell;
    });
}

/// A ray leaves each cell of the flame's root.
void burnOtherGrid(ClearLine& flame, const std::vector<RigidGrid>& grids, std::size_t other) {
    const Placement toOther = grids[other].placement.inverse() * grids[flame.grid].placement;
    const glm::dvec3 forward(vectorOf(flame.forward));
    flame.beam().intersected(cellsBeyond(flame.cells, flame.forward, 1)).forEachCell([&](const Cell& cell) {
        const Ray ray{Box::of(cell).center() - 0.499 * forward, forward};
        const std::optional<Hit> hit = pick(grids[other].grid.blocks, toOther(ray));
        if (!hit || hit->distance + 0.01 >= flame.beam().size()[axisOf(flame.forward)] ||
            isSpared(grids[flame.grid].grid, grids[other].grid, hit->block))
            return;
        flame.obstacle = cell + vectorOf(flame.forward) * static_cast<int>(hit->distance + 0.01);
        flame.obstacleGrid = other;
    });
}

} // namespace

std::vector<ClearLine> flamesOf(const std::vector<RigidGrid>& grids, Progress progress) {
    const std::vector<Bounds> bounds = boundsOfEach(grids);
    std::vector<ClearLine> flames;
    for (std::size_t own = 0; own < grids.size(); ++own) {
        const Grid& grid = grids[own].grid;
        const auto light = [&](const Cell& cell, Block block) {
            const GameBlock* const game = grid.catalog->gameBlock(block.type());
            ClearLine flame{ClearLine::Kind::Flame,
                            block.type(),
                            grid.catalog->cellsOf(cell, block),
                            block.orientation().forward(),
                            std::nullopt,
                            own,
                            own,
                            game ? game->thruster.flameCells : exhaustLength};
            if (flame.length == 0)
                return;
            burnOwnGrid(flame, grid);
            const Bounds reach = grids[own].placement(Bounds::of(flame.beam()));
            for (std::size_t other = 0; other < grids.size(); ++other)
                if (other != own && bounds[other].intersects(reach))
                    burnOtherGrid(flame, grids, other);
            flames.push_back(flame);
        };
        forEachBlockOf(
            grid, [](const BlockType& type) { return type.thrustN > 0; }, light, progress);
    }
    return flames;
}

} // namespace hw
