#include "core/formats/blueprint/conversion/nearest_block.h"

#include <queue>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hw::blueprint {
namespace {

glm::dvec3 nearestIn(const Box& box, const glm::dvec3& point) {
    return glm::clamp(point, glm::dvec3(box.min), glm::dvec3(box.max + 1));
}

/// The point of the tree's filled cells that is nearest.
glm::dvec3 nearestOn(const Octree& tree, const glm::dvec3& point) {
    using Entry = std::pair<double, const OctreeNode*>;
    const auto isFarther = [](const Entry& a, const Entry& b) { return a.first > b.first; };
    std::priority_queue<Entry, std::vector<Entry>, decltype(isFarther)> open(isFarther);
    open.emplace(0, tree.root());
    glm::dvec3 nearest = point;
    double least = std::numeric_limits<double>::infinity();
    while (!open.empty() && open.top().first < least) {
        const OctreeNode& node = *open.top().second;
        open.pop();
        for (const auto& child : node.children)
            if (child)
                open.emplace(glm::distance(point, nearestIn(child->bounds, point)), child.get());
        if (!node.brick)
            continue;
        node.brick->mask().forEach([&](int index) {
            const Cell cell = originOf(brickOf(node.bounds.min)) + cellInBrick(index);
            const glm::dvec3 candidate = nearestIn(Box::of(cell), point);
            if (const double distance = glm::distance(point, candidate); distance < least) {
                least = distance;
                nearest = candidate;
            }
        });
    }
    return nearest;
}

} // namespace

glm::dvec3 pointFacing(const Octree& child, const Octree& parent, const Placement& toParent,
                       const glm::dvec3& start) {
    const Placement toChild = toParent.inverse();
    glm::dvec3 point = nearestOn(child, start);
    // Each round can only narrow the gap.
    for (int round = 0; round < 3; ++round)
        point = nearestOn(child, toChild(nearestOn(parent, toParent(point))));
    return point;
}

} // namespace hw::blueprint
