#pragma once

#include "core/model/device_model.h"
#include "render/picture.h"
#include "render/rays/box_tree.h"
#include "render/rays/octree_walker.h"
#include "render/scene/body_index.h"

#include <QVarLengthArray>

#include <deque>
#include <unordered_map>

namespace hw {

/// The ships of a picture, made ready for rays. Space is in the cells of the first ship. Any thread may use
/// it.
class RayScene {
public:
    /// Blocks on one lattice: a body, or a part of a model.
    struct Blocks {
        const OctreeWalker* walker = nullptr;
        const Catalog* catalog = nullptr;
        /// From its cells to the scene's space, or to the model's; and back.
        Placement placement = {};
        Placement inverse = {};
        /// Without the glass. Null unless the scene was made for a camera.
        const OctreeWalker* opaqueWalker = nullptr;
    };
    struct ShipLook {
        CatalogPtr catalog;
        Livery livery;
        Finishes finishes;
    };
    struct PlacedBody : Blocks {
        const ShipLook* look = nullptr;
    };

    /// Where a ray meets a face.
    struct Spot {
        const PlacedBody* body = nullptr;
        /// In the body's cells. On a model it has the device, and no normal.
        Hit hit;
        /// In the scene's space, of unit length.
        glm::dvec3 normal{0};
        /// Empty unless the face is a model's.
        Block ofModel;
        const BlockType* type = nullptr;

        /// As it is shown.
        Paint paint() const;
    };
    /// What lies along a ray.
    struct Sight {
        /// Little can be made out behind so many.
        static constexpr int maxPanes = 7;

        std::optional<Spot> opaque;
        /// The faces of glass before that, the nearest first.
        QVarLengthArray<Spot, maxPanes + 1> panes;
    };

    /// With a camera, devices that are small in its picture are boxes.
    RayScene(const Ship& ship, const PictureOptions& options, std::optional<Camera> modelsSeenBy = {});
    /// By `BodyIndex::Entry::mesh`.
    using Walkers = std::unordered_map<BodyId, OctreeWalker>;
    /// Of a ship that is being edited, with boxes for all devices. It brings `walkers` up to date, and uses
    /// them.
    RayScene(const BodyIndex& ship, Walkers& walkers);
    RayScene(const RayScene&) = delete;
    RayScene& operator=(const RayScene&) = delete;

    /// Passing over glass is quicker, and needs a scene that was made with a camera.
    enum class Among { All, Opaque };
    Sight look(const Ray& ray, double reach = RaySpan().exit, Among among = Among::All) const {
        return lookWithin(ray, {0, reach}, among);
    }
    /// For a ray that is known to meet nothing before the span.
    Sight lookWithin(const Ray& ray, RaySpan span, Among among = Among::All) const;

    /// Not where the section cuts the device, since a model has no faces to cap a cut with.
    bool hasModel(const PlacedBody& body, const Device& device) const;
    const std::vector<PlacedBody>& bodies() const { return bodies_; }
    Bounds bounds() const { return tree_.nodes.empty() ? Bounds() : tree_.nodes.front().bounds; }

private:
    class Walk;

    void addShip(const Ship& ship, const Placement& placement, const Box& shown, bool showsHidden);
    void fileBodies();
    void addModelsIn(const Octree& blocks, const Catalog& catalog);
    Blocks blocksOf(const Grid& grid, const Box& shown, const Placement& placement);
    bool showsModel(const PlacedBody& body, const Device& device) const;

    std::optional<Camera> modelsSeenBy_;
    bool hasModels_ = false;
    std::deque<ShipLook> looks_;
    std::deque<OctreeWalker> walkers_;
    /// By the tree and the cells that are shown, so that linked copies share their walkers.
    std::multimap<const OctreeNode*, std::pair<Box, Blocks>> made_;
    std::unordered_map<const DeviceModel*, std::vector<Blocks>> models_;
    std::vector<PlacedBody> bodies_;
    BoxTree tree_;
};

} // namespace hw
