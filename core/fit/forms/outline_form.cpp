#include "core/fit/forms/outline_form.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace hw {
namespace {

/// Twice that of the triangle from the first corner to the edge that ends at corner `i`, along its normal.
glm::dvec3 areaUpTo(const Ring& outline, std::size_t i) {
    return glm::cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
}

glm::dvec3 centerOfArea(const Ring& outline) {
    glm::dvec3 normal(0);
    Bounds bounds{outline[0], outline[0]};
    for (std::size_t i = 1; i < outline.size(); ++i) {
        normal += areaUpTo(outline, i);
        bounds.add(outline[i]);
    }
    // The halves of a bow tie cancel.
    if (glm::length(normal) < 1e-6)
        return bounds.center();
    glm::dvec3 sum(0);
    for (std::size_t i = 2; i < outline.size(); ++i)
        sum += glm::dot(areaUpTo(outline, i), normal) * (outline[0] + outline[i - 1] + outline[i]) / 3.0;
    return bounds.nearestTo(sum / glm::dot(normal, normal));
}

} // namespace

bool spansArea(const Ring& outline) {
    for (std::size_t i = 2; i < outline.size(); ++i)
        if (glm::length(areaUpTo(outline, i)) > 1e-6)
            return true;
    return false;
}

Ring farEndOf(const Ring& outline, const glm::dvec3& reach, double taper) {
    const glm::dvec3 center = centerOfArea(outline);
    Ring far = outline;
    for (glm::dvec3& corner : far)
        corner += reach + (center - corner) * (1 - taper);
    return far;
}

Form revolvedForm(const Ring& outline, double degrees) {
    const glm::dvec3 axis = glm::normalize(outline.back() - outline.front());
    const auto armOf = [&](const glm::dvec3& corner) {
        const glm::dvec3 arm = corner - outline.front() - axis * glm::dot(corner - outline.front(), axis);
        return glm::length(arm) < 1e-9 ? glm::dvec3(0) : arm;
    };
    double radius = 0;
    for (const glm::dvec3& corner : outline)
        radius = std::max(radius, glm::length(armOf(corner)));
    const bool isWhole = std::abs(degrees) >= 360;
    const double sweep = isWhole ? 360 : degrees;
    const int steps =
        std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / 90 * piecesInQuarter(2 * radius))));
    std::vector<Ring> rings(steps + 1, outline);
    for (int step = 1; step < steps + (isWhole ? 0 : 1); ++step) {
        const double angle = glm::radians(sweep * step / steps);
        for (glm::dvec3& corner : rings[step]) {
            const glm::dvec3 arm = armOf(corner);
            corner += arm * (std::cos(angle) - 1) + glm::cross(axis, arm) * std::sin(angle);
        }
    }
    if (!isWhole)
        return cappedForm(rings);
    Form form;
    form.addSkin(rings);
    return form;
}

} // namespace hw
