#pragma once

#include "core/model/bounds.h"

#include <glm/vec2.hpp>

#include <array>
#include <vector>

namespace hw {

/// One cross-section of a loft, in the cells of its body.
struct Station {
    static constexpr int cornerCount = 8;

    double z = 0;
    /// As x and y: the upper end of the starboard side, both ends of the deck, both ends of the port side,
    /// and so on round. Corners may coincide, as they do in a box or a diamond.
    std::array<glm::dvec2, cornerCount> corners{};
    /// Whether the four edges that join the sides to the deck and the keel are arcs.
    bool round = false;
    /// Whether the run from here to the next station is curved.
    bool curved = false;

    Bounds bounds() const;
    /// The corner that takes this one's place in the mirror image across x or y.
    static int imageOf(int corner, int axis) { return ((axis == 0 ? 11 : 7) - corner) % cornerCount; }

    friend bool operator==(const Station&, const Station&) = default;
};

/// A hull that is stated by its cross-sections, from fore to aft.
struct Loft {
    std::vector<Station> stations;

    Bounds bounds() const;
    /// Whether it has two stations or more, not too many, in order, and within the world.
    bool isValid() const;
    /// Its image in the planes at zero. `axes` has a bit for each, as a body's `mirror` has.
    Loft mirrored(unsigned axes) const;

    friend bool operator==(const Loft&, const Loft&) = default;
};

} // namespace hw
