#pragma once

#include "core/model/bounds.h"

#include <glm/mat3x3.hpp>

#include <array>

namespace hw {

/// Takes a box to one whose two ends along `axis` have been moved and resized. That covers a scale, a shear
/// and a taper.
struct Warp {
    Bounds from;
    int axis = 0;
    /// The low end and the high one. Each is flat along the axis, and has an area.
    std::array<Bounds, 2> ends;

    /// It changes nothing yet.
    static Warp of(const Bounds& box, int axis);

    glm::dvec3 operator()(const glm::dvec3& point) const;
    /// Around the warped box.
    Bounds operator()(const Bounds& box) const;
    glm::dvec3 inverse(const glm::dvec3& point) const;
    /// Around all that lands in the box.
    Bounds inverse(const Bounds& box) const;
    /// What becomes of a surface's normal at that point of the first box. It has no particular length.
    glm::dvec3 normalAt(const glm::dvec3& point, const glm::dvec3& normal) const;
    Bounds bounds() const { return ends[0].united(ends[1]); }

    friend bool operator==(const Warp&, const Warp&) = default;
};

} // namespace hw
