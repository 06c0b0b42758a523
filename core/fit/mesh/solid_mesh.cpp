#include "core/fit/mesh/solid_mesh.h"

#include <cmath>
#include <numbers>

namespace hw::fit {
namespace {

using Ring = std::vector<glm::dvec3>;

/// A ball or a cone that is one layer thick is meant as a plate.
SolidSpec withPlatesAsCylinders(SolidSpec spec) {
    for (int axis = 0; axis < 3; ++axis) {
        const bool flattens =
            spec.kind == SolidKind::Ellipsoid || (spec.kind == SolidKind::Cone && axis == axisOf(spec.up));
        if (flattens && spec.box.size()[axis] == 1) {
            spec.kind = SolidKind::Cylinder;
            spec.up = directionAlong(axis, true);
        }
    }
    return spec;
}

/// Cross-sections from the base to the top, within the cube from -1 to 1. Each has as many corners.
std::vector<Ring> ringsOf(const SolidSpec& spec) {
    const int axis = axisOf(spec.up);
    const glm::dvec3 up = vectorOf(spec.up);
    const bool isWedge = spec.kind == SolidKind::Wedge;
    const int firstAxis = isWedge ? axisOf(spec.thinEnd) : (axis + 1) % 3;
    const glm::dvec3 first = vectorOf(isWedge ? spec.thinEnd : directionAlong(firstAxis, true));
    const glm::dvec3 second = vectorOf(directionAlong(3 - axis - firstAxis, true));
    const auto oblong = [&](double height, double reach) {
        return Ring{up * height - first - second, up * height + first * reach - second,
                    up * height + first * reach + second, up * height - first + second};
    };
    const glm::ivec3 size = spec.box.size();
    const int quarter = 4 * static_cast<int>(std::ceil(std::sqrt(std::max({size.x, size.y, size.z, 16}))));
    const double step = std::numbers::pi / 2 / quarter;
    const auto circle = [&](double height, double radius) {
        Ring ring;
        for (int i = 0; i < 4 * quarter; ++i)
            ring.push_back(up * height + radius * (first * std::cos(i * step) + second * std::sin(i * step)));
        return ring;
    };
    std::vector<Ring> rings;
    switch (spec.kind) {
    case SolidKind::Box:
    case SolidKind::Wedge:
        return {Ring(4, -up), oblong(-1, 1), oblong(1, isWedge ? -1 : 1), Ring(4, up - first)};
    case SolidKind::Cylinder:
        return {circle(-1, 0), circle(-1, 1), circle(1, 1), circle(1, 0)};
    case SolidKind::Cone:
        return {circle(-1, 0), circle(-1, 1), circle(1, 0)};
    case SolidKind::Ellipsoid:
        for (int i = -quarter; i <= quarter; ++i)
            rings.push_back(circle(std::sin(i * step), std::abs(i) == quarter ? 0 : std::cos(i * step)));
    }
    return rings;
}

} // namespace

TriangleMesh meshOfSolid(const SolidSpec& spec) {
    const std::vector<Ring> rings = ringsOf(withPlatesAsCylinders(spec));
    const glm::dvec3 half = glm::dvec3(spec.box.size()) / 2.0;
    TriangleMesh mesh;
    const auto add = [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        if (a != b && b != c && c != a)
            mesh.triangles.push_back({a * half, b * half, c * half});
    };
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
        const Ring& low = rings[ring - 1];
        const Ring& high = rings[ring];
        for (std::size_t i = 0, before = low.size() - 1; i < low.size(); before = i++) {
            add(low[before], low[i], high[i]);
            add(low[before], high[i], high[before]);
        }
    }
    return mesh;
}

} // namespace hw::fit
