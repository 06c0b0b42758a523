#include "render/passes/scene_pass.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace hw {
namespace {

/// The near plane's corners stay within DisplayMesh::eyeClearance.
constexpr double nearestPlane = 1.0 / 32;
constexpr double farthestPlane = 4e6;

/// Lowers `nearest` to the distance of the closest brick.
void findNearestBrick(const OctreeNode* node, const glm::dvec3& point, double& nearest) {
    if (!node)
        return;
    const double distance = glm::distance(Bounds::of(node->bounds).nearestTo(point), point);
    if (distance >= nearest)
        return;
    if (node->brick)
        nearest = distance;
    for (const auto& child : node->children)
        findNearestBrick(child.get(), point, nearest);
}

} // namespace

std::optional<glm::dvec3> eyeOf(const Camera& camera) {
    return camera.isOrthographic() ? std::nullopt : std::optional(camera.eye());
}

ScenePass::ScenePass(Gl& gl, FacePainter& faces) : gl_(gl), faces_(faces), references_(gl), own_(gl) {}

void ScenePass::update(const Frame& frame) {
    ownShip_ = frame.ship;
    isCut_ = !frame.shown.contains(frame.ship.blocks.bounds());
    hidesSealedRooms_ = frame.options.shortcuts;
    own_.mesh().setBlocks(frame.ship.blocks, frame.ship.catalog, frame.shown);
    own_.mesh().setHidesSealedRooms(hidesSealedRooms_);

    objects_.update(frame.objects, frame.ship);
    references_.keepOnly(objects_);
    std::erase_if(others_, [&](const auto& entry) {
        return !objects_.shows(entry.first) || (!entry.first && !isCut_);
    });
    for (const auto& [address, other] : others_) {
        if (!other.ship)
            other.buffers->mesh().setBlocks(frame.ship.blocks, frame.ship.catalog);
        other.buffers->mesh().setHidesSealedRooms(hidesSealedRooms_);
    }
    placeEye(frame.camera);
}

/// Ships that share buffers share one eye: that of the copy which the camera is in.
void ScenePass::placeEye(const Camera& camera) {
    const std::optional<glm::dvec3> eye = eyeOf(camera);
    std::unordered_map<ShipBuffers*, std::optional<glm::dvec3>> eyes{{&own_, eye}};
    for (const auto& entry : others_)
        eyes[entry.second.buffers.get()];
    if (eye) {
        const bool isInOwn = Bounds::of(own_.mesh().bounds()).nearestTo(*eye) == *eye;
        for (const SceneObject* object : objects_.around(*eye))
            if (ShipBuffers* const buffers = buffersOf(*object); buffers && !(buffers == &own_ && isInOwn))
                eyes[buffers] = glm::inverse(object->placement.basis) * (*eye - object->placement.position);
    }
    for (const auto& [buffers, local] : eyes)
        buffers->mesh().setEye(local);
}

ShipBuffers* ScenePass::buffersOf(const SceneObject& object) {
    const auto* const ship = std::get_if<std::shared_ptr<const Ship>>(&object.content);
    if (!ship && !std::holds_alternative<OwnShip>(object.content))
        return nullptr;
    if (!ship && !isCut_)
        return &own_;
    OtherShip& other = others_[addressOf(object.content)];
    if (!other.buffers) {
        other = {ship ? *ship : nullptr, std::make_unique<ShipBuffers>(gl_)};
        const Ship& source = ship ? **ship : ownShip_;
        other.buffers->mesh().setBlocks(source.blocks, source.catalog);
        other.buffers->mesh().setHidesSealedRooms(hidesSealedRooms_);
    }
    return other.buffers.get();
}

ScenePass::Plan ScenePass::plan(const View& view, const Detail& detail, const Deadline& deadline) {
    Plan plan{view, {}, {}, {}};
    FrameStats& stats = plan.stats;
    // More meshing would pull the chunks from under a list that is not complete.
    std::vector<const ShipBuffers*> unfinished;
    const auto addShip = [&](ShipBuffers& buffers, const Placement& placement) {
        if (std::find(unfinished.begin(), unfinished.end(), &buffers) != unfinished.end())
            return;
        const View local = view.within(placement);
        DrawList list = buffers.chunks().choose(local, detail, deadline);
        if (list.progress < 1)
            unfinished.push_back(&buffers);
        stats.meshingProgress = std::min(stats.meshingProgress, list.progress);
        stats.recordsDrawn += list.recordCount();
        stats.chunksDrawn += list.entries.size();
        stats.chunksCulled += list.chunksCulled;
        stats.boxTests += list.boxTests;
        if (!list.entries.empty())
            plan.ships.push_back({&buffers, local, std::move(list), placement});
    };

    addShip(own_, {});
    for (const ObjectIndex::Visible& visible : objects_.visibleIn(view, stats.boxTests)) {
        ++stats.objectsDrawn;
        if (ShipBuffers* const buffers = buffersOf(*visible.object))
            addShip(*buffers, visible.object->placement);
        else
            plan.references.push_back(visible.object);
    }
    return plan;
}

void ScenePass::draw(const Plan& plan, const FaceStyle& style) {
    for (const ShipDraw& ship : plan.ships)
        upload(*ship.buffers);
    for (const ShipDraw& ship : plan.ships)
        faces_.drawOpaque(ship, style);
    for (auto object = plan.references.rbegin(); object != plan.references.rend(); ++object)
        references_.draw(**object, plan.view);
    faces_.drawGlass(plan.ships, {style.edgeScale, nullptr});
}

Bounds ScenePass::shipBounds() {
    return Bounds::of(own_.mesh().bounds()).united(objects_.shipBounds());
}

Bounds ScenePass::bounds() {
    return shipBounds().united(objects_.bounds());
}

DepthRange ScenePass::depthsFor(const Camera& camera, const Bounds& guides) {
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
    double nearest = camera.distance() / 8;
    findNearestBrick(ownShip_.blocks.root(), eye, nearest);
    nearest = objects_.distanceWithin(eye, nearest);
    return {std::max(std::exp2(std::floor(std::log2(nearest * 0.4))), nearestPlane), farthestPlane};
}

} // namespace hw
