#include "render/passes/scene_pass.h"

#include <algorithm>

namespace hw {
namespace {

/// The near plane's corners stay within DisplayMesh::eyeClearance.
constexpr double nearestPlane = 1.0 / 32;
constexpr double farthestPlane = 4e6;

/// Where the camera's eye can be inside something.
std::optional<glm::dvec3> eyeOf(const Camera& camera) {
    return camera.isOrthographic() ? std::nullopt : std::optional(camera.eye());
}

} // namespace

Detail detailIn(const Frame& frame, const Detail& wanted) {
    Detail detail{wanted.coarsestPixels * frame.devicePixelRatio, frame.options.shortcuts};
    if (frame.options.deviceModels)
        detail.modelPixels = wanted.modelPixels * frame.devicePixelRatio;
    return detail;
}

ScenePass::ScenePass(Gl& gl, FacePainter& faces) : gl_(gl), faces_(faces), references_(gl), own_(gl) {}

BodyIndex::Changes ScenePass::update(const Frame& frame) {
    isCut_ = frame.shown != Box::world();
    hidesSealedRooms_ = frame.options.shortcuts;
    const bool hasNewTypes = frame.ship.catalog != own_.bodies().ship().catalog;
    BodyIndex::Changes changes = own_.update(frame.ship, frame.shown);
    if (hasNewTypes || changes.any())
        distant_.markChanged();
    own_.setHidesSealedRooms(hidesSealedRooms_);

    objects_.update(frame.objects, frame.ship);
    references_.keepOnly(objects_);
    std::erase_if(others_, [&](const auto& entry) {
        return !objects_.shows(entry.first) || (!entry.first && !isCut_);
    });
    for (const auto& [address, other] : others_) {
        if (!other.ship)
            other.drawn->update(frame.ship);
        other.drawn->setHidesSealedRooms(hidesSealedRooms_);
    }
    placeEye(frame.camera);
    return changes;
}

/// Ships that share buffers share one eye: that of the copy which the camera is in.
void ScenePass::placeEye(const Camera& camera) {
    const std::optional<glm::dvec3> eye = eyeOf(camera);
    std::unordered_map<DrawnShip*, std::optional<glm::dvec3>> eyes{{&own_, eye}};
    for (const auto& entry : others_)
        eyes[entry.second.drawn.get()];
    if (eye) {
        const bool isInOwn = own_.bodies().bounds().nearestTo(*eye) == *eye;
        for (const SceneObject* object : objects_.around(*eye))
            if (DrawnShip* const ship = shipOf(*object); ship && !(ship == &own_ && isInOwn))
                eyes[ship] = object->placement.inverse()(*eye);
    }
    for (const auto& [ship, local] : eyes)
        ship->setEye(local);
}

DrawnShip* ScenePass::shipOf(const SceneObject& object) {
    const auto* const ship = std::get_if<std::shared_ptr<const Ship>>(&object.content);
    if (!ship && !std::holds_alternative<OwnShip>(object.content))
        return nullptr;
    if (!ship && !isCut_)
        return &own_;
    OtherShip& other = others_[addressOf(object.content)];
    if (!other.drawn) {
        other = {ship ? *ship : nullptr,
                 std::make_unique<DrawnShip>(gl_, ship ? Overlaps::Among::All : Overlaps::Among::Visible)};
        other.drawn->update(ship ? **ship : own_.bodies().ship());
        other.drawn->setHidesSealedRooms(hidesSealedRooms_);
    }
    return other.drawn.get();
}

ScenePass::Plan ScenePass::plan(const View& view, const Detail& detail, const Deadline& deadline,
                                bool withOwnShip) {
    Plan plan{view, {}, {}, {}};
    FrameStats& stats = plan.stats;
    // More meshing would pull the chunks from under a list that is not complete.
    std::set<const GridBuffers*> unfinished;
    const auto addGrid = [&](GridBuffers& buffers, const Placement& placement, const Finishes& finishes) {
        if (unfinished.contains(&buffers))
            return;
        const View local = view.within(placement);
        DrawList list = buffers.chunks().choose(local, detail, deadline);
        if (list.progress < 1)
            unfinished.insert(&buffers);
        stats.meshingProgress = std::min(stats.meshingProgress, list.progress);
        stats.recordsDrawn += list.recordCount();
        stats.modelsDrawn += list.devices.size();
        stats.chunksDrawn += list.entries.size();
        stats.chunksCulled += list.chunksCulled;
        stats.boxTests += list.boxTests;
        if (!list.entries.empty())
            plan.grids.push_back({&buffers, local, std::move(list), placement, finishes});
    };
    const auto addShip = [&](DrawnShip& ship, const Placement& placement) {
        for (const BodyId id : ship.bodies().visibleIn(view.within(placement), stats.boxTests)) {
            stats.objectsDrawn += id == mainBody ? 0 : 1;
            addGrid(ship.buffersOf(id), placement * ship.bodies()[id].placement, ship.bodies().finishes());
        }
    };
    if (withOwnShip)
        addShip(own_, {});
    for (const ObjectIndex::Visible& visible : objects_.visibleIn(view, stats.boxTests)) {
        ++stats.objectsDrawn;
        if (DrawnShip* const ship = shipOf(*visible.object))
            addShip(*ship, visible.object->placement);
        else
            plan.references.push_back(visible.object);
    }
    return plan;
}

void ScenePass::draw(const Plan& plan, const FaceStyle& style) {
    for (const GridDraw& grid : plan.grids)
        upload(*grid.buffers);
    for (const GridDraw& grid : plan.grids)
        faces_.drawOpaque(grid, style);
    for (auto object = plan.references.rbegin(); object != plan.references.rend(); ++object)
        references_.draw(**object, plan.view);
    faces_.drawGlass(plan.grids, {style.edgeScale, nullptr});
}

Bounds ScenePass::shipBounds() const {
    return own_.bodies().bounds().united(objects_.shipBounds());
}

Bounds ScenePass::bounds() const {
    return shipBounds().united(objects_.bounds());
}

DepthRange ScenePass::depthsFor(const Camera& camera, const Bounds& guides) const {
    const Bounds all = bounds().united(guides);
    if (camera.isOrthographic()) {
        double reach = std::max(4 * camera.distance(), 256.0);
        if (!all.empty())
            reach =
                std::max(reach, glm::distance(all.center(), camera.target()) + glm::length(all.halfSize()));
        reach = std::exp2(std::ceil(std::log2(reach)) + 1);
        return {camera.distance() - reach, camera.distance() + reach};
    }
    const glm::dvec3 eye = camera.eye();
    const double nearest =
        objects_.distanceWithin(eye, own_.bodies().distanceWithin(eye, camera.distance() / 8));
    return {std::max(std::exp2(std::floor(std::log2(nearest * 0.4))), nearestPlane), farthestPlane};
}

} // namespace hw
