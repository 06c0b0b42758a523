#include "editor/tools/aim.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"

#include <QLocale>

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
    const std::optional<glm::dvec3>& workPlane = input.view.workPlane;
    const bool seesGrid = !workPlane && std::abs(input.view.forward.y) > edgeOn;
    Aim ground;
    ground.side =
        seesGrid ? directionAlong(1, input.ray.direction.y < 0) : nearestDirection(-input.view.forward);
    const int axis = axisOf(ground.side);
    const double level = std::clamp<double>(workPlane ? (*workPlane)[axis] : 0, limits::minCoordinate + 1,
                                            limits::maxCoordinate);
    // What is drawn starts in the layer that the plane passes through, or else in the one before it.
    if (workPlane)
        ground.cell[axis] =
            static_cast<int>(isPositive(ground.side) ? std::floor(level) : std::ceil(level) - 1);
    ground.cell -= vectorOf(ground.side);
    const std::optional<Cell> cell = ground.slide(input.ray);
    if (!cell)
        return std::nullopt;
    ground.cell = *cell;
    return ground;
}

std::optional<glm::dvec3> pointOnPlane(const Ray& ray, const glm::dvec3& origin, const glm::dvec3& normal) {
    const double closing = glm::dot(ray.direction, normal);
    const double distance = glm::dot(origin - ray.origin, normal) / closing;
    if (std::abs(closing) < 0.01 || distance < 0)
        return std::nullopt;
    const glm::dvec3 point = ray.at(distance);
    return Bounds::of(Box::world()).nearestTo(point) == point ? std::optional(point) : std::nullopt;
}

glm::dvec3 snappedInView(const glm::dvec3& point, const ToolView& view, const Symmetry& symmetry) {
    constexpr double pixelsForHalves = 14;
    const double step = view.cellsPerPixel(point) * pixelsForHalves < 1 ? 0.5 : 1;
    glm::dvec3 snapped = glm::round(point / step) * step + 0.0;
    for (int axis = 0; axis < 3; ++axis)
        if (const double plane = symmetry[axis].halfCells / 2.0;
            symmetry[axis].enabled && std::abs(point[axis] - plane) < 0.6 * step)
            snapped[axis] = plane;
    return snapped;
}

std::optional<PlanePoint> planePointAt(const Document& document, const ToolInput& input) {
    Direction side = nearestDirection(-input.view.forward);
    std::optional<glm::dvec3> origin = input.view.workPlane;
    if (const std::optional<Aim> aim = origin ? std::nullopt : aimAt(document, input)) {
        side = aim->side;
        origin = highest(aim->cell, aim->outer());
    }
    const glm::dvec3 normal = vectorOf(side);
    const std::optional<glm::dvec3> point = origin ? pointOnPlane(input.ray, *origin, normal) : std::nullopt;
    if (!point)
        return std::nullopt;
    PlanePoint found{snappedInView(*point, input.view, document.committedGrid().symmetry), normal};
    found.point[axisOf(side)] = tidied((*point)[axisOf(side)]);
    return found;
}

QString figureText(double length) {
    return QLocale().toString(std::round(length * 100) / 100 + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString sizeText(const glm::dvec3& lengths) {
    return QStringLiteral("%1 × %2 × %3")
        .arg(figureText(lengths.x), figureText(lengths.y), figureText(lengths.z));
}

QString sizeText(const glm::ivec3& size) {
    return QStringLiteral("%1 × %2 × %3").arg(size.x).arg(size.y).arg(size.z);
}

} // namespace hw
