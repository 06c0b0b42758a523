#include "core/fit/forms/solid_form.h"

#include <cmath>
#include <numbers>

namespace hw {
namespace {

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
    const int quarter = piecesInQuarter(std::max({size.x, size.y, size.z}));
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

Form formOf(const SolidSpec& spec) {
    std::vector<Ring> rings = ringsOf(withPlatesAsCylinders(spec));
    for (Ring& ring : rings)
        for (glm::dvec3& corner : ring)
            corner = spec.box.center() + corner * glm::dvec3(spec.box.size()) / 2.0;
    Form form;
    form.addSkin(rings);
    return form;
}

} // namespace hw
