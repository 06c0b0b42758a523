#include "core/edit/neighbor_fit.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace hw {
namespace {

struct Neighbor {
    /// From the cell that is being filled.
    glm::ivec3 step;
    const Solid* solid;
};

/// In whole numbers, so that rounding breaks no tie.
std::int64_t areaPoints(double shareOfSide) {
    return std::lround(shareOfSide * 4096);
}

bool continuesOutline(const SideOutline& own, const SideOutline& other) {
    return &own == &other && !own.empty() && !own.full();
}

/// 2 where the faces lie in one plane and meet along an edge, 1 where they meet in a point, and else 0.
int planeContact(const SolidFace& own, const SolidFace& other, const glm::ivec3& step) {
    if (own.side || other.side || own.normal != other.normal)
        return 0;
    int shared = 0;
    for (const glm::ivec3& corner : other.corners)
        shared += static_cast<int>(std::ranges::count(own.corners, corner + step * latticeSteps));
    return std::min(shared, 2);
}

/// How much of the neighbours' surfaces the solid carries on. A plane counts for more than an outline.
int continuation(const Solid& solid, const std::vector<Neighbor>& neighbors) {
    int points = 0;
    for (const auto& [step, other] : neighbors) {
        for (const SolidFace& own : solid.faces)
            for (const SolidFace& face : other->faces)
                points += planeContact(own, face, step);
        if (const Direction side = nearestDirection(step);
            vectorOf(side) == step && continuesOutline(solid.outline(side), other->outline(opposite(side))))
            ++points;
    }
    return points;
}

/// The area in touch, with a bonus for going on with a row and a penalty for a gap in front of a wall.
std::int64_t contact(const Solid& solid, const std::array<const SideOutline*, 6>& around) {
    std::int64_t points = 0;
    for (const Direction side : allDirections) {
        const SideOutline& own = solid.outline(side);
        const SideOutline& other = *around[indexOf(side)];
        points += areaPoints(sharedArea(own, other) + (continuesOutline(own, other) ? 0.75 : 0) -
                             (own.empty() && other.full() ? 0.25 : 0));
    }
    return points;
}

double facingTheEye(const Solid& solid, const glm::dvec3& view) {
    double facing = 0;
    for (const SolidFace& face : solid.faces)
        if (const glm::dvec3 normal = face.normal; !face.side)
            facing -= glm::dot(normal, view) / glm::length(normal);
    return facing;
}

} // namespace

Block fittedToNeighbors(const Grid& grid, const Cell& cell, Block block, Direction support,
                        const glm::dvec3& view) {
    if (block.shape() == Shape::Cube)
        return block;
    OctreeReader reader(grid.blocks);
    std::array<const SideOutline*, 6> around{};
    for (const Direction side : allDirections)
        around[indexOf(side)] = &reader.get(cell + vectorOf(side)).outline(opposite(side));
    // Among basic shapes contact is enough. A thin piece has too little of it to tell which way it belongs.
    std::vector<Neighbor> neighbors;
    Box{Cell(-1), Cell(1)}.forEachCell([&](const glm::ivec3& step) {
        if (const Block other = reader.get(cell + step);
            other && step != Cell(0) && !isIn(ShapeSet::Basic, std::max(block.shape(), other.shape())))
            neighbors.push_back({step, &other.solid()});
    });

    std::vector<Pose> poses = posesOf(block.shape());
    if (const Shape twin = twinOf(block.shape()); twin != block.shape())
        for (const Pose pose : posesOf(twin))
            poses.push_back(pose);
    const auto score = [&](Pose pose) {
        const Solid& solid = solidOf(pose);
        return std::tuple{continuation(solid, neighbors), contact(solid, around),
                          areaPoints(solid.outline(support).area), pose.shape == block.shape(),
                          facingTheEye(solid, view)};
    };
    return grid.catalog->normalized(block.withPose(std::ranges::max(poses, {}, score)));
}

bool holdsOn(const Octree& blocks, const Octree& ship) {
    OctreeReader own(blocks);
    OctreeReader others(ship);
    bool holds = false;
    blocks.forEach(ship.bounds().grown(1), [&](const Cell& cell, Block block) {
        for (const Direction side : allDirections)
            if (const Cell next = cell + vectorOf(side); !holds && !own.get(next))
                holds = overlaps(block.outline(side), others.get(next).outline(opposite(side)));
    });
    return holds;
}

} // namespace hw
