#pragma once

#include "core/look/look.h"
#include "core/model/bodies/overlaps.h"
#include "render/scene/scene_octree.h"

namespace hw {

/// A ship's bodies as they are drawn, each filed in a scene octree by its bounds in the ship. It follows the
/// ship at the cost of what changed.
class BodyIndex {
public:
    struct Entry {
        /// What other layers leave of its blocks, and the cells that the section shows of those.
        Octree blocks;
        Box shown = Box::world();
        Placement placement;
        /// Empty for a body that is not drawn.
        Bounds bounds;
        /// The body whose mesh it is drawn with. Linked copies that are whole have the same.
        BodyId mesh = mainBody;
    };

    struct Changes {
        /// Those whose entries changed, or that are gone.
        std::vector<BodyId> bodies;
        /// Where the ship looks different, unless `isEverywhere`.
        std::vector<Bounds> regions;
        bool isEverywhere = false;

        bool any() const { return isEverywhere || !bodies.empty(); }
    };

    explicit BodyIndex(Overlaps::Among among = Overlaps::Among::Visible) : among_(among), overlaps_(among) {}

    /// `shown` is the section view, in ship's cells.
    Changes update(const Ship& ship, const Box& shown = Box::world());

    const Ship& ship() const { return ship_; }
    const Livery& livery() const { return livery_; }
    const Finishes& finishes() const { return finishes_; }
    const Entry& operator[](BodyId id) const { return entries_[id]; }
    /// Around all that is drawn.
    const Bounds& bounds() const { return bounds_; }
    const SceneOctree& octree() const { return octree_; }

    /// The nearest first. Adds the boxes that it tested to `boxTests`.
    std::vector<BodyId> visibleIn(const View& view, std::uint64_t& boxTests) const;
    /// Those whose bounds hold the point, or nearly do.
    std::vector<BodyId> around(const glm::dvec3& point) const;
    /// From the point to the nearest brick, or `limit` if none is closer.
    double distanceWithin(const glm::dvec3& point, double limit) const;

private:
    /// Returns whether the ship looks different for it.
    bool takeLook();
    Entry entryFor(BodyId id) const;
    void replace(BodyId id, Entry entry, Changes& changes);
    void shareMesh(BodyId owner, Changes& changes);

    Overlaps::Among among_;
    Overlaps overlaps_;
    Ship ship_;
    Livery livery_;
    Finishes finishes_;
    Box shown_ = Box::world();
    /// By id.
    std::vector<Entry> entries_ = std::vector<Entry>(1);
    SceneOctree octree_;
    Bounds bounds_;
    bool boundsMayShrink_ = false;
};

} // namespace hw
