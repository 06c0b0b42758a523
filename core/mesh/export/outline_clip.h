#pragma once

#include "core/model/shapes/side_outline.h"

#include <cstdint>

namespace hw {

/// The point (u, v) / denominator of a cell's side, in steps and in its lowest terms.
struct RationalPoint {
    std::int64_t u = 0;
    std::int64_t v = 0;
    std::int64_t denominator = 1;

    glm::dvec2 value() const { return glm::dvec2(u, v) / static_cast<double>(denominator); }
    friend bool operator==(const RationalPoint&, const RationalPoint&) = default;
};

/// Which part of an outline is kept: what another one leaves exposed, or what it covers.
enum class Clip : std::uint8_t { Exposed, Covered };

/// That part exactly, as anticlockwise triangles and convex quadrilaterals. Their corners are the part's own,
/// so each is a corner of an outline or a point where the two cross.
std::vector<std::vector<RationalPoint>> clipOutline(const SideOutline& outline, const SideOutline& cover,
                                                    Clip kept);

} // namespace hw
