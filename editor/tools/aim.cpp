#include "editor/tools/aim.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"

#include <cmath>

namespace hw {

Cell Aim::cornerFor(const glm::ivec3& size) const {
    const int axis = axisOf(side);
    Cell corner = outer() - (size - 1) / 2;
    corner[axis] = isPositive(side) ? outer()[axis] : outer()[axis] - size[axis] + 1;
    return corner;
}

std::optional<Cell> Aim::slide(const Ray& ray) const {
    // Near the horizon one pixel would span the whole world.
    constexpr double grazing = 0.01;
    const int axis = axisOf(side);
    if (std::abs(ray.direction[axis]) < grazing)
        return std::nullopt;
    const double distance = (std::max(cell[axis], outer()[axis]) - ray.origin[axis]) / ray.direction[axis];
    if (distance < 0)
        return std::nullopt;
    Cell found;
    for (int other = 0; other < 3; ++other) {
        const double position = std::floor(ray.at(distance)[other]);
        if (other != axis && (position < limits::minCoordinate || position > limits::maxCoordinate))
            return std::nullopt;
        found[other] = other == axis ? cell[axis] : static_cast<int>(position);
    }
    return found;
}

std::optional<Aim> aimAt(const Document& document, const ToolInput& input) {
    const Ship& ship = document.committedShip();
    const BodyTree::Node& active = ship.bodies().node(document.activeBody());
    const std::optional<Hit> own =
        active.visible ? pick(document.committedGrid().blocks, input.ray, document.shown()) : std::nullopt;
    const std::optional<BodyHit> seen =
        ship.hasBodies() ? pickBody(ship, active.placement(input.ray), document.section().shown())
                         : std::nullopt;
    if (own && (!seen || own->distance <= seen->hit.distance + 1e-6))
        return Aim{own->cell, own->side, own->block};
    if (!seen)
        return aimAtGround(input);

    const Placement toActive = active.placement.inverse() * ship.bodies().node(seen->body).placement;
    const Direction side = nearestDirection(toActive.basis * glm::dvec3(vectorOf(seen->hit.side)));
    // On the same lattice, a slope counts as its cell. Otherwise the block goes where the surface is.
    const glm::dvec3 behind = toActive.asMotion()
                                  ? toActive(Box::of(seen->hit.cell).center())
                                  : input.ray.at(seen->hit.distance) - 0.499 * glm::dvec3(vectorOf(side));
    const Box cell = cellsAround({behind, behind + 1e-5});
    return Box::world().contains(cell.grown(1)) ? std::optional(Aim{cell.min, side, {}}) : std::nullopt;
}

std::optional<Aim> aimAtGround(const ToolInput& input) {
    constexpr double edgeOn = 0.02;
    const bool seesGrid = std::abs(input.view.forward.y) > edgeOn;
    Aim ground;
    ground.side =
        seesGrid ? directionAlong(1, input.ray.direction.y < 0) : nearestDirection(-input.view.forward);
    ground.cell = -vectorOf(ground.side);
    const std::optional<Cell> cell = ground.slide(input.ray);
    if (!cell)
        return std::nullopt;
    ground.cell = *cell;
    return ground;
}

QString sizeText(const glm::ivec3& size) {
    return QStringLiteral("%1 × %2 × %3").arg(size.x).arg(size.y).arg(size.z);
}

} // namespace hw
