#include "core/edit/enclosure.h"

#include "core/base/disjoint_sets.h"

namespace hw {
namespace {

/// Bricks whose walls may touch, if only at a corner. Walls that do not touch shut nothing in together.
struct WallCluster {
    std::vector<BrickCoord> bricks;
    Box bounds;
};

/// Those that are thick enough to have an inside, the largest first.
std::vector<WallCluster> clustersOf(const CellMasks& walls) {
    std::vector<Box> bounds;
    std::unordered_map<BrickCoord, std::uint32_t, CellHash> numbers(walls.size());
    for (const auto& [coord, mask] : walls)
        if (mask.any()) {
            numbers.emplace(coord, static_cast<std::uint32_t>(bounds.size()));
            bounds.push_back(mask.bounds().translated(originOf(coord)));
        }
    DisjointSets touching(bounds.size());
    for (std::uint32_t i = 0; i < bounds.size(); ++i) {
        const Box near = bounds[i].grown(1);
        bricksOf(near).forEachCell([&](const BrickCoord& coord) {
            if (const auto other = numbers.find(coord);
                other != numbers.end() && bounds[other->second].intersects(near))
                touching.join(i, other->second);
        });
    }
    std::uint32_t count = 0;
    const std::vector<std::uint32_t> clusterOf = std::move(touching).numbered(count);
    std::vector<WallCluster> clusters(count);
    for (std::size_t i = 0; i < bounds.size(); ++i) {
        WallCluster& cluster = clusters[clusterOf[i]];
        cluster.bricks.push_back(brickOf(bounds[i].min));
        cluster.bounds = cluster.bounds.united(bounds[i]);
    }
    std::erase_if(clusters, [](const WallCluster& cluster) { return cluster.bounds.grown(-1).empty(); });
    std::ranges::sort(clusters, std::greater(), [](const WallCluster& each) { return each.bounds.volume(); });
    return clusters;
}

/// The bricks that have walls in or on both sides of them along every axis: no other can be shut in.
std::vector<BrickCoord> bricksBetween(const CellMasks& walls) {
    const auto lineOf = [](BrickCoord coord, int axis) {
        coord[axis] = 0;
        return coord;
    };
    std::array<std::unordered_map<BrickCoord, Box, CellHash>, 3> spans;
    for (const auto& wall : walls)
        for (int axis = 0; axis < 3; ++axis) {
            Box& span = spans[axis][lineOf(wall.first, axis)];
            span = span.united(Box::of(wall.first));
        }
    const auto isSpanned = [&](const BrickCoord& coord, int axis) {
        const auto found = spans[axis].find(lineOf(coord, axis));
        return found != spans[axis].end() && found->second.contains(coord);
    };
    std::vector<BrickCoord> between;
    for (const auto& line : spans[0]) {
        line.second.forEachCell([&](const BrickCoord& coord) {
            if (isSpanned(coord, 1) && isSpanned(coord, 2))
                between.push_back(coord);
        });
        requireWithinLimits(0, static_cast<double>(between.size()));
    }
    return between;
}

CellMasks filledCluster(const CellMasks& walls, Progress progress) {
    CellMasks inside;
    for (const BrickCoord& coord : bricksBetween(walls))
        inside.emplace(coord, BrickMask::full());
    CellMasks rim;
    for (const auto& brick : inside)
        for (const Direction side : allDirections)
            if (!inside.contains(brick.first + vectorOf(side)))
                rim[brick.first] |= BrickMask().neighbors(side, BrickMask::full());
    const auto open = [&](const BrickCoord& coord) { return maskAt(inside, coord) & ~maskAt(walls, coord); };
    for (const auto& [coord, outside] : flooded(rim, open, progress))
        inside[coord] = ~outside;
    std::erase_if(inside, [](const auto& brick) { return !brick.second.any(); });
    return inside;
}

void unite(CellMasks& masks, CellMasks more) {
    masks.merge(more);
    for (const auto& [coord, mask] : more)
        masks[coord] |= mask;
}

} // namespace

CellMasks withEnclosed(CellMasks walls, Progress progress) {
    // Each cluster is flooded alone, since in a field of debris much of the space lies between some walls.
    CellMasks filled;
    for (const WallCluster& cluster : clustersOf(walls)) {
        CellMasks own;
        for (const BrickCoord& coord : cluster.bricks)
            own.insert(walls.extract(coord));
        const bool isShutIn = (maskAt(filled, own.begin()->first) & own.begin()->second).any();
        if (!isShutIn)
            unite(filled, filledCluster(own, progress));
        requireWithinLimits(0, static_cast<double>(filled.size()));
    }
    unite(walls, std::move(filled));
    return walls;
}

} // namespace hw
