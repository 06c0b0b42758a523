#include "render/scene/sketch.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace hw {

std::optional<glm::dvec2> Sketch::Dot::pixelIn(const Projection& project, const glm::dvec3& forward) const {
    if (std::abs(glm::dot(normal, forward)) < 0.15 * glm::length(normal))
        return std::nullopt;
    const std::optional<glm::dvec2> pixel = project(point);
    const std::optional<glm::dvec2> other = clearOf ? project(*clearOf) : std::nullopt;
    if (!pixel || !other || *pixel == *other)
        return pixel;
    constexpr double clearPixels = 13;
    return *other + (*pixel - *other) * std::max(1.0, clearPixels / glm::distance(*pixel, *other));
}

void Sketch::addLoop(const std::vector<glm::dvec3>& points, const Ink& ink) {
    for (std::size_t i = 0; i < points.size(); ++i)
        addLine(points[i], points[(i + 1) % points.size()], ink);
}

void Sketch::addQuad(const std::array<glm::dvec3, 4>& corners, const Ink& ink) {
    triangles.push_back({{corners[0], corners[1], corners[2]}, ink});
    triangles.push_back({{corners[0], corners[2], corners[3]}, ink});
}

void Sketch::addOutline(const Box& box, const Ink& ink) {
    if (box.empty())
        return;
    const auto corner = [&](int bits) {
        return glm::dvec3(box.min + box.size() * glm::ivec3(bits & 1, bits >> 1 & 1, bits >> 2));
    };
    for (int bits = 0; bits < 8; ++bits)
        for (const int along : {1, 2, 4})
            if ((bits & along) == 0)
                addLine(corner(bits), corner(bits | along), ink);
}

void Sketch::addArrow(const glm::dvec3& from, const glm::dvec3& to, double headLength, const Ink& ink) {
    if (from == to)
        return;
    const glm::dvec3 neck = to - glm::normalize(to - from) * std::min(headLength, glm::distance(from, to));
    addLine(from, neck, ink);
    addCone(neck, to, headLength * 0.35, ink);
}

void Sketch::addCone(const glm::dvec3& base, const glm::dvec3& tip, double radius, const Ink& ink) {
    if (base == tip)
        return;
    constexpr int sides = 12;
    const glm::dvec3 axis = glm::normalize(tip - base);
    const glm::dvec3 across =
        glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0)));
    const auto rim = [&](int step) {
        const double angle = 2 * std::numbers::pi * step / sides;
        return base + radius * (std::cos(angle) * across + std::sin(angle) * glm::cross(axis, across));
    };
    for (int step = 0; step < sides; ++step)
        triangles.push_back({{rim(step), rim(step + 1), tip}, ink});
}

void Sketch::add(const Sketch& other, const Placement& placement) {
    for (const Line& line : other.lines)
        addLine(placement(line.from), placement(line.to), line.ink);
    for (const auto& [corners, ink] : other.triangles)
        triangles.push_back({{placement(corners[0]), placement(corners[1]), placement(corners[2])}, ink});
    for (const Dot& dot : other.dots)
        dots.push_back({placement(dot.point), dot.ink, placement.basis * dot.normal,
                        dot.clearOf ? std::optional(placement(*dot.clearOf)) : std::nullopt});
}

} // namespace hw
