#pragma once

#include "render/scene/scene_octree.h"

namespace hw {

/// The scene objects of a frame, filed in a scene octree.
class ObjectIndex {
public:
    /// Refiles the objects that moved. `own` is what OwnShip stands for.
    void update(const SceneObjects& objects, const Ship& own);

    struct Visible {
        const SceneObject* object;
        Bounds bounds;
    };
    /// The nearest first. Adds the boxes that it tested to `boxTests`.
    std::vector<Visible> visibleIn(const View& view, std::uint64_t& boxTests) const;
    /// The objects whose bounds hold the point.
    std::vector<const SceneObject*> around(const glm::dvec3& point) const;
    /// From the point to the nearest object's bounds, or `limit` if none is closer.
    double distanceWithin(const glm::dvec3& point, double limit) const {
        return octree_.distanceWithin(point, limit);
    }
    std::optional<ObjectHit> pick(const Ray& ray) const;

    /// Around all objects.
    const Bounds& bounds() const { return bounds_; }
    /// Around those that are ships.
    const Bounds& shipBounds() const { return shipBounds_; }
    const std::vector<Bounds>& selectedBounds() const { return selectedBounds_; }
    /// Whether any object shows the edited ship.
    bool showsOwnShip() const { return showsOwnShip_; }
    /// Whether any object shows the ship, mesh or image at this address.
    bool shows(const void* content) const { return contentBounds_.contains(content); }
    const SceneOctree& octree() const { return octree_; }

private:
    Bounds boundsOfContent(const SceneContent& content) const;
    std::optional<double> distanceTo(const SceneObject& object, const Ray& ray) const;

    SceneObjects objects_;
    Ship own_;
    Bounds ownBounds_;
    /// Things are filed by their place in the list.
    SceneOctree octree_;
    std::vector<Bounds> worldBounds_;
    std::unordered_map<const void*, Bounds> contentBounds_;
    Bounds bounds_;
    Bounds shipBounds_;
    std::vector<Bounds> selectedBounds_;
    bool showsOwnShip_ = false;
};

/// Null for OwnShip.
const void* addressOf(const SceneContent& content);

} // namespace hw
