#include "core/fit/surface.h"

#include "core/base/parallel.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace hw::fit {

int totalOf(const Fill& fill) {
    return distanceBetween(fill, {});
}

void Site::addFacing(const glm::vec3& normal, float area) {
    constexpr float alike = 0.9F;
    glm::vec3* nearest = facings.data();
    float best = -2;
    for (glm::vec3& facing : facings) {
        const float squared = glm::dot(facing, facing);
        const float along = glm::dot(facing, normal);
        if (squared == 0 || (along > 0 && along * along > alike * alike * squared)) {
            nearest = &facing;
            break;
        }
        if (const float cosine = along / std::sqrt(squared); cosine > best) {
            best = cosine;
            nearest = &facing;
        }
    }
    *nearest += normal * area;
}

Surface::Surface(const Octree& cells, Octree blocksAround)
    : sites(cells.cellCount()), around(std::move(blocksAround)), bricks_(cells.bricks()) {
    std::uint32_t count = 0;
    for (const PlacedBrick& placed : bricks_) {
        places_.emplace(placed.coord, firsts_.size());
        firsts_.push_back(count);
        count += placed.brick->cellCount();
    }
    parallelFor(bricks_.size(), [&](std::size_t brick) {
        Finder finder(*this);
        Site* site = &sites[firsts_[brick]];
        bricks_[brick].brick->mask().forEach([&](int index) {
            site->cell = originOf(bricks_[brick].coord) + cellInBrick(index);
            for (const Direction side : allDirections)
                site->neighbors[indexOf(side)] = finder.at(site->cell + vectorOf(side));
            ++site;
        });
    });
}

Surface::Finder::Entry Surface::entryAt(const BrickCoord& coord) const {
    const auto found = places_.find(coord);
    if (found == places_.end())
        return {coord};
    return {coord, bricks_[found->second].brick.get(), firsts_[found->second]};
}

void Surface::keepEnds(const Box& box, int axis) {
    for (const int layer : {box.min[axis], box.max[axis]}) {
        Box end = box;
        end.min[axis] = end.max[axis] = layer;
        if (!around.bricks(end).empty())
            continue;
        int most = 0;
        for (const Site& site : sites)
            most = site.cell[axis] == layer ? std::max(most, totalOf(site.fill)) : most;
        for (Site& site : sites)
            site.isTip = site.isTip || (site.cell[axis] == layer && totalOf(site.fill) >= most * 9 / 10);
    }
}

void Surface::forEachSite(const std::function<void(std::uint32_t, Finder&)>& visit, Progress progress) const {
    const auto work = [&](std::size_t brick) {
        Finder finder(*this);
        for (int rank = 0; rank < bricks_[brick].brick->cellCount(); ++rank)
            visit(firsts_[brick] + rank, finder);
    };
    parallelFor(bricks_.size(), work, progress, 4);
}

Octree Surface::treeOf(const std::function<Block(std::uint32_t)>& blockAt) const {
    std::vector<PlacedBrick> filled(bricks_.size());
    parallelFor(bricks_.size(), [&](std::size_t brick) {
        DenseBrick cells;
        std::uint32_t site = firsts_[brick];
        bricks_[brick].brick->mask().forEach([&](int index) { cells[index] = blockAt(site++); });
        filled[brick] = {bricks_[brick].coord, Brick::pack(cells)};
    });
    Octree tree;
    tree.setBricks(std::move(filled));
    return tree;
}

} // namespace hw::fit
