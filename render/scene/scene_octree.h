#pragma once

#include "render/scene/view.h"

#include <unordered_map>

namespace hw {

/// Files things by their world bounds, each in the smallest cube that wholly surrounds it, so that a cube
/// out of view drops all below it. Cubes are loose: they reach a little past their share of the parent,
/// or a small thing on a border would sit near the root.
class SceneOctree {
public:
    using Id = std::uint64_t;
    /// A cube's side over the side of its share.
    static constexpr double looseness = 1.25;

    SceneOctree();

    /// Files a new thing, or files one anew that has moved. `bounds` must not be empty.
    void place(Id id, const Bounds& bounds);
    void remove(Id id);
    std::size_t size() const { return slots_.size(); }

    struct Culled {
        std::vector<Id> visible;
        std::uint64_t boxTests = 0;
    };
    Culled cull(const Frustum& frustum) const;
    /// The things whose bounds the ray meets, with the distance at which it enters them, the nearest first.
    std::vector<std::pair<double, Id>> along(const Ray& ray) const;

    /// From the point to the nearest thing's bounds, or `limit` if none is closer.
    double distanceWithin(const glm::dvec3& point, double limit) const;

    /// The loose cube that a thing is filed in.
    Bounds cubeOf(Id id) const { return slots_.at(id).node->cube(looseness); }
    /// The shares of the cubes in view that hold things or branch.
    std::vector<Bounds> cubesIn(const Frustum& frustum) const;

private:
    struct Item {
        Id id;
        Bounds bounds;
    };
    struct Node {
        glm::dvec3 center{0};
        double half = 0;
        Node* parent = nullptr;
        std::vector<Item> items;
        std::array<std::unique_ptr<Node>, 8> children;
        int childCount = 0;

        Bounds cube(double scale) const { return {center - half * scale, center + half * scale}; }
        /// A link in a chain, which is not worth testing.
        bool onlyPassesOn() const { return items.size() + childCount == 1; }
    };
    struct Slot {
        Node* node;
        std::size_t index;
    };

    Node& smallestAround(Node* from, const Bounds& bounds);
    void unlink(const Slot& slot);
    void cullBelow(const Node& node, const Frustum* frustum, Culled& culled) const;
    template <class Visitor>
    void walk(const Node& node, Visitor&& enter) const;

    std::unique_ptr<Node> root_;
    std::unordered_map<Id, Slot> slots_;
};

} // namespace hw
