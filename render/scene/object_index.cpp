#include "render/scene/object_index.h"

#include "core/model/bodies/posed.h"

#include <glm/matrix.hpp>

#include <cmath>
#include <utility>

namespace hw {
namespace {

Bounds placedBounds(const Bounds& local, const Placement& placement) {
    if (local.empty() || !std::isnormal(glm::determinant(placement.basis)))
        return {};
    // The margin gives a flat image some thickness.
    const Bounds placed = placement(local);
    return {placed.low - 1e-6, placed.high + 1e-6};
}

std::optional<double> distanceToMesh(const SceneMesh& mesh, const Ray& ray) {
    std::optional<double> nearest;
    for (std::size_t first = 0; first + 2 < mesh.corners.size(); first += 3) {
        const glm::dvec3 a = glm::dvec3(mesh.corners[first]) - ray.origin;
        const glm::dvec3 b = glm::dvec3(mesh.corners[first + 1]) - ray.origin;
        const glm::dvec3 c = glm::dvec3(mesh.corners[first + 2]) - ray.origin;
        const glm::dvec3 normal = glm::cross(b - a, c - a);
        const double distance = glm::dot(normal, a) / glm::dot(normal, ray.direction);
        if (!(distance >= 0 && distance < nearest.value_or(std::numeric_limits<double>::infinity())))
            continue;
        const glm::dvec3 point = ray.direction * distance;
        const auto isLeftOf = [&](const glm::dvec3& from, const glm::dvec3& to) {
            return glm::dot(glm::cross(to - from, point - from), normal) >= 0;
        };
        if (isLeftOf(a, b) && isLeftOf(b, c) && isLeftOf(c, a))
            nearest = distance;
    }
    return nearest;
}

} // namespace

const void* addressOf(const SceneContent& content) {
    return std::visit(
        [](const auto& held) -> const void* {
            if constexpr (std::is_same_v<decltype(held), const OwnShip&>)
                return nullptr;
            else
                return held.get();
        },
        content);
}

Bounds ObjectIndex::boundsOfContent(const SceneContent& content) const {
    if (!addressOf(content))
        return {};
    if (const auto* ship = std::get_if<std::shared_ptr<const Ship>>(&content))
        return boundsOf(**ship);
    if (const auto* mesh = std::get_if<std::shared_ptr<const SceneMesh>>(&content)) {
        Bounds bounds;
        for (const glm::vec3& corner : (*mesh)->corners)
            bounds.add(corner);
        return bounds;
    }
    return {{-0.5, -0.5, 0}, {0.5, 0.5, 0}};
}

void ObjectIndex::update(const SceneObjects& objects, const Ship& own) {
    own_ = own;
    if (objects == objects_ && !showsOwnShip_)
        return;
    const Bounds former = std::exchange(ownBounds_, boundsOf(own));
    if (objects == objects_ && former.low == ownBounds_.low && former.high == ownBounds_.high)
        return;

    // The old list lives to the end, so no address in `known` can be that of something new.
    const SceneObjects before = std::exchange(objects_, objects);
    const auto known = std::exchange(contentBounds_, {});
    const std::size_t count = objects ? objects->size() : 0;
    for (std::size_t gone = count; gone < worldBounds_.size(); ++gone)
        octree_.remove(gone);
    worldBounds_.resize(count);
    bounds_ = shipBounds_ = {};
    selectedBounds_.clear();
    showsOwnShip_ = false;
    for (std::size_t i = 0; i < count; ++i) {
        const SceneObject& object = (*objects)[i];
        const auto [local, added] = contentBounds_.try_emplace(addressOf(object.content));
        if (const auto old = added ? known.find(local->first) : known.end(); added)
            local->second = old != known.end() ? old->second : boundsOfContent(object.content);
        const bool isOwn = std::holds_alternative<OwnShip>(object.content);
        showsOwnShip_ = showsOwnShip_ || isOwn;

        const Bounds world = placedBounds(isOwn ? ownBounds_ : local->second, object.placement);
        if (world.empty()) {
            octree_.remove(i);
        } else {
            bounds_ = bounds_.united(world);
            if (isOwn || std::holds_alternative<std::shared_ptr<const Ship>>(object.content))
                shipBounds_ = shipBounds_.united(world);
            if (object.selected)
                selectedBounds_.push_back(world);
            if (world.low != worldBounds_[i].low || world.high != worldBounds_[i].high)
                octree_.place(i, world);
        }
        worldBounds_[i] = world;
    }
}

std::vector<ObjectIndex::Visible> ObjectIndex::visibleIn(const View& view, std::uint64_t& boxTests) const {
    const SceneOctree::Culled culled = octree_.cull(Frustum(view));
    boxTests += culled.boxTests;
    std::vector<std::pair<double, SceneOctree::Id>> order;
    order.reserve(culled.visible.size());
    for (const SceneOctree::Id id : culled.visible)
        order.emplace_back((view.toClip * glm::dvec4(worldBounds_[id].center(), 1)).z, id);
    std::sort(order.begin(), order.end());
    std::vector<Visible> visible;
    visible.reserve(order.size());
    for (const auto& [depth, id] : order)
        visible.push_back({&(*objects_)[id], worldBounds_[id]});
    return visible;
}

std::vector<const SceneObject*> ObjectIndex::around(const glm::dvec3& point) const {
    std::vector<const SceneObject*> found;
    for (const auto& [enter, id] : octree_.along({point, glm::dvec3(0)}))
        found.push_back(&(*objects_)[id]);
    return found;
}

std::optional<double> ObjectIndex::distanceTo(const SceneObject& object, const Ray& ray) const {
    const Ray local = object.placement.inverse()(ray);
    if (const auto* mesh = std::get_if<std::shared_ptr<const SceneMesh>>(&object.content))
        return distanceToMesh(**mesh, local);
    if (std::holds_alternative<std::shared_ptr<const QImage>>(object.content)) {
        const double distance = -local.origin.z / local.direction.z;
        const glm::dvec3 point = glm::abs(local.at(distance));
        return distance >= 0 && point.x <= 0.5 && point.y <= 0.5 ? std::optional(distance) : std::nullopt;
    }
    const auto* ship = std::get_if<std::shared_ptr<const Ship>>(&object.content);
    const std::optional<BodyHit> found = pickBody(ship ? **ship : own_, local);
    return found ? std::optional(found->hit.distance) : std::nullopt;
}

std::optional<ObjectHit> ObjectIndex::pick(const Ray& ray) const {
    std::optional<ObjectHit> nearest;
    for (const auto& [enter, id] : octree_.along(ray)) {
        if (nearest && nearest->distance < enter)
            break;
        const SceneObject& object = (*objects_)[id];
        if (const std::optional<double> distance = distanceTo(object, ray);
            distance && (!nearest || *distance < nearest->distance))
            nearest = ObjectHit{object.id, *distance};
    }
    return nearest;
}

} // namespace hw
