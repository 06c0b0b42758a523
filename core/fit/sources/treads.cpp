#include "core/fit/sources/treads.h"

#include "core/analysis/components/components.h"
#include "core/base/parallel.h"

#include <glm/geometric.hpp>

namespace hw::fit {

Treads::Treads(const Ship& ship, const Octree& scope, const Components& air, Progress progress) {
    const std::vector<PlacedBrick> bricks = scope.bricks();
    const auto findOn = [&](std::size_t index) {
        const Direction side = allDirections[index];
        OctreeReader blocks(ship.blocks);
        const auto isTread = [&](Block block) {
            return ship.typeOf(block).allShapes && isIn(ShapeSet::Basic, block.shape()) &&
                   block.outline(opposite(side)).full();
        };
        for (const PlacedBrick& placed : bricks) {
            progress.throwIfCancelled();
            const BrickMask outside =
                air.cellsIn(placed.coord, Components::outside)
                    .neighbors(side, air.cellsIn(placed.coord + vectorOf(side), Components::outside));
            (placed.brick->maskWhere(isTread) & outside).forEach([&](int inBrick) {
                const Cell cell = originOf(placed.coord) + cellInBrick(inBrick);
                const Block before = blocks.get(cell + vectorOf(side));
                if (isMostlyFilled(before) || !isIn(ShapeSet::Basic, before.shape()))
                    return;
                if (const FaceReading reading = readFace(blocks, cell, side);
                    reading.kind == FaceReading::Kind::Tread)
                    planes_[index].emplace(cell, reading.plane);
            });
        }
        for (int pass = 0; pass < 3; ++pass)
            evenOut(side, progress);
    };
    parallelFor(allDirections.size(), findOn, progress, 1);
}

/// Treads of two and three blocks in turn are one slope, so each plane takes after those around it.
void Treads::evenOut(Direction side, Progress progress) {
    const glm::ivec3 out = vectorOf(side);
    const glm::ivec3 u = vectorOf(directionAlong((axisOf(side) + 1) % 3, true));
    const glm::ivec3 v = vectorOf(directionAlong((axisOf(side) + 2) % 3, true));
    Planes& planes = planes_[indexOf(side)];
    std::vector<StairPlane> evened;
    evened.reserve(planes.size());
    for (const auto& [cell, own] : planes) {
        progress.throwIfCancelled();
        StairPlane sum = own;
        float count = 1;
        for (const glm::ivec2 step : {glm::ivec2(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
            for (int level = -1; level <= 1 && !own.endsOnFlat(); ++level) {
                const StairPlane* const other = at(cell + u * step.x + v * step.y + out * level, side);
                if (!other || glm::distance(other->slopes, own.slopes) > 0.75F)
                    continue;
                // The mean of the two slopes carries the height across without flattening a curve.
                sum.height += other->height + static_cast<float>(level) -
                              glm::dot(other->slopes + own.slopes, glm::vec2(step)) / 2;
                sum.slopes += other->slopes;
                ++count;
            }
        }
        evened.push_back({sum.height / count, sum.slopes / count, own.lowest, own.highest});
    }
    auto next = evened.begin();
    for (auto& entry : planes)
        entry.second = *next++;
}

const StairPlane* Treads::at(const Cell& cell, Direction side) const {
    const auto found = planes_[indexOf(side)].find(cell);
    return found == planes_[indexOf(side)].end() ? nullptr : &found->second;
}

void Treads::forEach(const std::function<void(const Cell&, Direction)>& visit) const {
    for (const Direction side : allDirections)
        for (const auto& entry : planes_[indexOf(side)])
            visit(entry.first, side);
}

} // namespace hw::fit
