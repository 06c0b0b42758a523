#pragma once

#include "core/model/block.h"
#include "core/model/placement.h"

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
};

/// Guides drawn among the blocks, in cells: gizmos, planes, arrows. Plain data, so that tools and
/// checks can describe them without knowing the renderer.
struct Sketch {
    struct Line {
        glm::dvec3 from;
        glm::dvec3 to;
        Ink ink;
    };
    struct Triangle {
        std::array<glm::dvec3, 3> corners;
        Ink ink;
    };

    std::vector<Line> lines;
    /// Seen from both sides, and unlit.
    std::vector<Triangle> triangles;

    void addLine(const glm::dvec3& from, const glm::dvec3& to, const Ink& ink) {
        lines.push_back({from, to, ink});
    }
    void addQuad(const std::array<glm::dvec3, 4>& corners, const Ink& ink);
    /// The twelve edges around the cells.
    void addOutline(const Box& box, const Ink& ink);
    /// `headLength` is in cells.
    void addArrow(const glm::dvec3& from, const glm::dvec3& to, double headLength, const Ink& ink);
    void addCone(const glm::dvec3& base, const glm::dvec3& tip, double radius, const Ink& ink);
    void add(const Sketch& other, const Placement& placement = {});
};

} // namespace hw
