#include "core/model/placement.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace hw {

Placement Placement::of(const Motion& motion) {
    const auto& images = motion.map.images;
    return {motion.offset, {vectorOf(images[0]), vectorOf(images[1]), vectorOf(images[2])}};
}

Placement Placement::scaling(const glm::dvec3& factors) {
    return {glm::dvec3(0), {factors.x, 0, 0, 0, factors.y, 0, 0, 0, factors.z}};
}

Bounds Placement::operator()(const Bounds& bounds) const {
    if (bounds.empty())
        return {};
    const glm::dvec3 half = bounds.halfSize();
    const glm::dvec3 reach =
        glm::abs(basis[0]) * half.x + glm::abs(basis[1]) * half.y + glm::abs(basis[2]) * half.z;
    const glm::dvec3 center = (*this)(bounds.center());
    return {center - reach, center + reach};
}

Placement Placement::inverse() const {
    const glm::dmat3 back = glm::inverse(basis);
    return {back * -position, back};
}

std::optional<Motion> Placement::asMotion() const {
    Motion motion;
    for (int axis = 0; axis < 3; ++axis) {
        if (!(std::abs(position[axis]) <= limits::maxCoordinate))
            return std::nullopt;
        motion.offset[axis] = static_cast<int>(std::lround(position[axis]));
        motion.map.images[axis] = nearestDirection(basis[axis]);
    }
    return isNear(of(motion)) ? std::optional(motion) : std::nullopt;
}

bool Placement::isNear(const Placement& other) const {
    const double size = scale();
    bool near = glm::distance(position, other.position) <= 1e-5 * size;
    // Times the width of the world, this is still a small part of a cell.
    for (int axis = 0; axis < 3; ++axis)
        near = near && glm::distance(basis[axis], other.basis[axis]) <= 1e-7 * size;
    return near;
}

glm::dmat3 rotationAbout(Direction axis, double degrees) {
    const int u = (axisOf(axis) + 1) % 3;
    const int v = (axisOf(axis) + 2) % 3;
    const double radians = glm::radians(isPositive(axis) ? degrees : -degrees);
    // Rounded, so that quarter turns keep blocks exactly on the lattice.
    const auto exact = [](double value) { return std::abs(value) < 1e-12 ? 0 : value; };
    glm::dmat3 rotation(1);
    rotation[u][u] = rotation[v][v] = exact(std::cos(radians));
    rotation[u][v] = exact(std::sin(radians));
    rotation[v][u] = -rotation[u][v];
    return rotation;
}

glm::dmat3 rotationOf(const glm::dvec3& turn) {
    glm::dmat3 rotation(1);
    for (const int axis : {1, 0, 2})
        if (turn[axis] != 0)
            rotation *= rotationAbout(directionAlong(axis, true), turn[axis]);
    return rotation;
}

glm::dvec3 turnOf(const glm::dmat3& rotation) {
    const double level = std::hypot(rotation[2].x, rotation[2].z);
    // With its nose straight up or down, Y and Z turn it about one line, and Y takes all.
    const bool upright = level < 1e-9;
    // Adding zero drops the sign of minus zero, which would make a half turn -180 degrees.
    const auto angle = [](double y, double x) { return std::atan2(y + 0.0, x); };
    const glm::dvec3 radians(angle(-rotation[2].y, level),
                             upright ? angle(-rotation[0].z, rotation[0].x)
                                     : angle(rotation[2].x, rotation[2].z),
                             upright ? 0 : angle(rotation[0].y, rotation[1].y));
    return tidied(glm::degrees(radians));
}

double tidied(double value) {
    return std::abs(value) < 1e6 ? std::round(value * 1e9) / 1e9 + 0.0 : value;
}

glm::dvec3 tidied(const glm::dvec3& values) {
    return {tidied(values.x), tidied(values.y), tidied(values.z)};
}

} // namespace hw
