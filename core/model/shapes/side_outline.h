#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace hw {

/// The corners of shapes lie on a lattice of 48ths of a cell, which holds halves, thirds and quarters.
inline constexpr int latticeSteps = 48;

/// The part of a cell's side that a solid covers. Points are (u, v) on the lattice, where u and v are the
/// axes (axis + 1) % 3 and (axis + 2) % 3, so the facing sides of two neighbours compare directly.
/// Equal outlines are one object, which lives as long as the program.
struct SideOutline {
    using Polygon = std::vector<glm::ivec2>;
    static constexpr int maxCount = 2048;

    /// Convex, anticlockwise and not overlapping. Only round panels have more than one.
    std::vector<Polygon> pieces;
    /// As a share of the side.
    double area = 0;
    /// Below `maxCount`. Outlines are numbered as they are met, so no result may depend on this order.
    int number = 0;

    bool empty() const { return area == 0; }
    bool full() const { return area == 1; }

    /// The pieces may be wound either way. Any thread may call this.
    static const SideOutline& of(std::vector<Polygon> pieces);
    static const SideOutline& none();
    static const SideOutline& whole();
};

/// The share of the side that both cover. It is worked out once for each pair.
double sharedArea(const SideOutline& a, const SideOutline& b);

/// Far below the smallest area that lines of the lattice can enclose, and far above rounding.
inline constexpr double noArea = 1e-13;

inline bool overlaps(const SideOutline& a, const SideOutline& b) {
    return sharedArea(a, b) > noArea;
}
/// Whether nothing of `covered` shows past `cover`.
inline bool hides(const SideOutline& cover, const SideOutline& covered) {
    return covered.area - sharedArea(cover, covered) <= noArea;
}
/// Whether the two together leave no gap in the side.
inline bool seals(const SideOutline& a, const SideOutline& b) {
    return a.area + b.area - sharedArea(a, b) >= 1 - noArea;
}

} // namespace hw
