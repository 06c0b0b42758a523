#include "core/model/bodies/posed.h"

#include <algorithm>

namespace hw {

Bounds boundsOf(const Ship& ship, BodyId id) {
    return ship.bodies().node(id).placement(Bounds::of(ship.blocksOf(id).bounds()));
}

Bounds boundsOf(const Ship& ship) {
    return boundsOfBranch(ship, mainBody);
}

Bounds boundsOfBranch(const Ship& ship, BodyId id) {
    Bounds bounds;
    for (const Body& body : ship.bodies().branch(id))
        bounds = bounds.united(boundsOf(ship, body.id));
    return bounds;
}

Box cellsAround(const Bounds& bounds) {
    if (bounds.empty())
        return {};
    const auto cellOf = [](const glm::dvec3& point) {
        return Cell(glm::clamp(glm::floor(point), -1e9, 1e9));
    };
    return Box::spanning(cellOf(bounds.low + 1e-6), cellOf(bounds.high - 1e-6));
}

Box shownIn(const Placement& placement, const Box& blocks, const Box& shown) {
    if (shown == Box::world() || placement == Placement())
        return shown;
    Box cells = Box::world();
    for (const Direction side : allDirections) {
        const int axis = axisOf(side);
        const int last = (isPositive(side) ? shown.max : shown.min)[axis];
        if (last == (isPositive(side) ? limits::maxCoordinate : limits::minCoordinate))
            continue;
        // A point p of the grid is hidden where dot(normal, p) > limit.
        const double sign = isPositive(side) ? 1 : -1;
        const glm::dvec3 normal = glm::transpose(placement.basis) * glm::dvec3(vectorOf(side));
        const double limit = sign * (last + (isPositive(side) ? 1 : 0) - placement.position[axis]);
        const Direction own = nearestDirection(normal);
        const int along = axisOf(own);
        const double beyond = glm::dot(normal, blocks.center()) - limit;
        const bool isSquare = std::abs(normal[along]) > (1 - 1e-12) * glm::length(normal);
        if (!isSquare && std::abs(beyond) >= glm::dot(glm::abs(normal), glm::dvec3(blocks.size()) / 2.0)) {
            if (beyond > 0 && !blocks.empty())
                return {};
            continue;
        }
        const double cut = std::clamp<double>(blocks.center()[along] - beyond / normal[along] - 0.5,
                                              limits::minCoordinate - 1, limits::maxCoordinate + 1);
        if (isPositive(own))
            cells.max[along] = std::min(cells.max[along], static_cast<int>(std::floor(cut + 1e-6)));
        else
            cells.min[along] = std::max(cells.min[along], static_cast<int>(std::ceil(cut - 1e-6)));
    }
    return cells;
}

Box shownIn(const Ship& ship, BodyId id, const Box& shown) {
    return shownIn(ship.bodies().node(id).placement, ship.blocksOf(id).bounds(), shown);
}

std::optional<BodyHit> pickBody(const Ship& ship, const Ray& ray, const Box& shown) {
    std::optional<BodyHit> nearest;
    for (const Body& body : ship.bodies().all()) {
        const BodyTree::Node& node = ship.bodies().node(body.id);
        const Octree& blocks = ship.ownedBlocks(node.owner);
        if (!node.visible || blocks.empty())
            continue;
        // A ball around the body rules most out, for less than it takes to turn the ray.
        const Bounds cells = Bounds::of(blocks.bounds());
        const glm::dvec3 aside = glm::cross(node.placement(cells.center()) - ray.origin, ray.direction);
        const glm::dvec3 half = cells.halfSize() * body.scale;
        if (glm::dot(aside, aside) > 1.001 * glm::dot(half, half) * glm::dot(ray.direction, ray.direction))
            continue;
        const std::optional<Hit> hit =
            pick(blocks, node.placement.inverse()(ray), shownIn(ship, body.id, shown));
        if (hit && (!nearest || hit->distance <= nearest->hit.distance + 1e-7))
            nearest = BodyHit{body.id, *hit};
    }
    return nearest;
}

} // namespace hw
