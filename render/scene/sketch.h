#pragma once

#include "core/model/block.h"
#include "core/model/placement.h"

#include <functional>
#include <vector>

namespace hw {

/// Of x, y and z, wherever an axis is drawn.
inline constexpr std::array<Color, 3> axisColors{0xE8594F, 0x6CC24F, 0x4F94F0};

struct Ink {
    Color color = 0xFFFFFF;
    float opacity = 1;
    /// Of lines, in logical pixels.
    float width = 1.5F;
    /// Whether it shows through the ship.
    bool onTop = false;

    friend bool operator==(const Ink&, const Ink&) = default;
};

/// Guides drawn among the blocks, in cells: gizmos, planes, arrows. Plain data, so that tools and
/// checks can describe them without knowing the renderer.
struct Sketch {
    struct Line {
        glm::dvec3 from;
        glm::dvec3 to;
        Ink ink;

        friend bool operator==(const Line&, const Line&) = default;
    };
    struct Triangle {
        std::array<glm::dvec3, 3> corners;
        Ink ink;

        friend bool operator==(const Triangle&, const Triangle&) = default;
    };

    /// A handle, drawn over all else. The ink's width is its radius.
    struct Dot {
        glm::dvec3 point;
        Ink ink;
        /// The normal of the plane in which it is dragged, if any. It is hidden where that is seen edge on.
        glm::dvec3 normal{0};
        /// Another handle, from which it keeps clear on the screen however near that is.
        std::optional<glm::dvec3> clearOf = {};

        using Projection = std::function<std::optional<glm::dvec2>(const glm::dvec3&)>;
        /// Nothing where it is hidden.
        std::optional<glm::dvec2> pixelIn(const Projection& project, const glm::dvec3& forward) const;
        friend bool operator==(const Dot&, const Dot&) = default;
    };

    std::vector<Line> lines;
    /// Seen from both sides, and unlit.
    std::vector<Triangle> triangles;
    std::vector<Dot> dots;

    bool empty() const { return lines.empty() && triangles.empty() && dots.empty(); }

    void addLine(const glm::dvec3& from, const glm::dvec3& to, const Ink& ink) {
        lines.push_back({from, to, ink});
    }
    /// Through the points, and back to the first.
    void addLoop(const std::vector<glm::dvec3>& points, const Ink& ink);
    void addQuad(const std::array<glm::dvec3, 4>& corners, const Ink& ink);
    /// The twelve edges around the cells.
    void addOutline(const Box& box, const Ink& ink);
    /// `headLength` is in cells.
    void addArrow(const glm::dvec3& from, const glm::dvec3& to, double headLength, const Ink& ink);
    void addCone(const glm::dvec3& base, const glm::dvec3& tip, double radius, const Ink& ink);
    void add(const Sketch& other, const Placement& placement = {});

    friend bool operator==(const Sketch&, const Sketch&) = default;
};

} // namespace hw
