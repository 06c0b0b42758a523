#include "render/scene/scene_octree.h"

#include <glm/geometric.hpp>

namespace hw {
namespace {

/// What lies beyond this stays in the root, which is never culled.
constexpr double rootHalf = 1 << 20;
constexpr double smallestHalf = 1;

int octantToward(const glm::dvec3& from, const glm::dvec3& point) {
    return (point.x >= from.x ? 1 : 0) | (point.y >= from.y ? 2 : 0) | (point.z >= from.z ? 4 : 0);
}

bool surrounds(const glm::dvec3& center, double half, const glm::dvec3& low, const glm::dvec3& high) {
    return low.x >= center.x - half && low.y >= center.y - half && low.z >= center.z - half &&
           high.x <= center.x + half && high.y <= center.y + half && high.z <= center.z + half;
}

} // namespace

SceneOctree::SceneOctree() : root_(std::make_unique<Node>()) {
    root_->half = rootHalf;
}

SceneOctree::Node& SceneOctree::smallestAround(Node* from, const Bounds& bounds) {
    const glm::dvec3 middle = bounds.center();
    Node* node = from;
    while (node->parent && !(surrounds(node->center, node->half, middle, middle) &&
                             surrounds(node->center, node->half * looseness, bounds.low, bounds.high)))
        node = node->parent;
    while (node->half > smallestHalf) {
        const int octant = octantToward(node->center, middle);
        const double half = node->half / 2;
        const glm::dvec3 center = node->cube(0.5).corner(octant);
        if (!surrounds(center, half * looseness, bounds.low, bounds.high))
            break;
        std::unique_ptr<Node>& child = node->children[octant];
        if (!child) {
            child = std::make_unique<Node>(Node{center, half, node, {}, {}, 0});
            ++node->childCount;
        }
        node = child.get();
    }
    return *node;
}

void SceneOctree::place(Id id, const Bounds& bounds) {
    const auto [entry, added] = slots_.try_emplace(id, Slot{root_.get(), 0});
    Slot& slot = entry->second;
    Node& home = smallestAround(slot.node, bounds);
    if (!added && &home == slot.node) {
        home.items[slot.index].bounds = bounds;
        return;
    }
    home.items.push_back({id, bounds});
    if (!added)
        unlink(slot);
    slot = {&home, home.items.size() - 1};
}

void SceneOctree::remove(Id id) {
    if (const auto found = slots_.find(id); found != slots_.end()) {
        unlink(found->second);
        slots_.erase(found);
    }
}

void SceneOctree::unlink(const Slot& slot) {
    Node* node = slot.node;
    if (slot.index + 1 < node->items.size()) {
        node->items[slot.index] = node->items.back();
        slots_.at(node->items.back().id).index = slot.index;
    }
    node->items.pop_back();
    while (node->parent && node->items.empty() && node->childCount == 0) {
        Node* const parent = node->parent;
        parent->children[octantToward(parent->center, node->center)].reset();
        --parent->childCount;
        node = parent;
    }
}

/// A null frustum stands for one that holds the whole cube.
void SceneOctree::cullBelow(const Node& node, const Frustum* frustum, Culled& culled) const {
    if (frustum && node.parent && !node.onlyPassesOn()) {
        ++culled.boxTests;
        const Frustum::Overlap overlap = frustum->overlap(node.cube(looseness));
        if (overlap == Frustum::Overlap::Outside)
            return;
        if (overlap == Frustum::Overlap::Inside)
            frustum = nullptr;
    }
    for (const Item& item : node.items) {
        culled.boxTests += frustum ? 1 : 0;
        if (!frustum || frustum->overlap(item.bounds) != Frustum::Overlap::Outside)
            culled.visible.push_back(item.id);
    }
    for (const std::unique_ptr<Node>& child : node.children)
        if (child)
            cullBelow(*child, frustum, culled);
}

SceneOctree::Culled SceneOctree::cull(const Frustum& frustum) const {
    Culled culled;
    cullBelow(*root_, &frustum, culled);
    return culled;
}

template <class Visitor>
void SceneOctree::walk(const Node& node, Visitor&& enter) const {
    if (enter(node))
        for (const std::unique_ptr<Node>& child : node.children)
            if (child)
                walk(*child, enter);
}

std::vector<std::pair<double, SceneOctree::Id>> SceneOctree::along(const Ray& ray) const {
    std::vector<std::pair<double, Id>> met;
    walk(*root_, [&](const Node& node) {
        const Bounds cube = node.cube(looseness);
        if (node.parent && clipToBox(ray, cube.low, cube.high).empty())
            return false;
        for (const Item& item : node.items)
            if (const RaySpan span = clipToBox(ray, item.bounds.low, item.bounds.high); !span.empty())
                met.emplace_back(span.enter, item.id);
        return true;
    });
    std::sort(met.begin(), met.end());
    return met;
}

double SceneOctree::distanceWithin(const glm::dvec3& point, double limit) const {
    walk(*root_, [&](const Node& node) {
        if (node.parent && glm::distance(node.cube(looseness).nearestTo(point), point) >= limit)
            return false;
        for (const Item& item : node.items)
            limit = std::min(limit, glm::distance(item.bounds.nearestTo(point), point));
        return true;
    });
    return limit;
}

std::vector<Bounds> SceneOctree::cubesIn(const Frustum& frustum) const {
    std::vector<Bounds> cubes;
    walk(*root_, [&](const Node& node) {
        if (frustum.overlap(node.cube(1)) == Frustum::Overlap::Outside)
            return false;
        if (node.parent && (!node.items.empty() || node.childCount > 1))
            cubes.push_back(node.cube(1));
        return true;
    });
    return cubes;
}

} // namespace hw
