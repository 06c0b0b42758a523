#pragma once

#include "core/model/box.h"

#include <glm/common.hpp>

#include <limits>

namespace hw {

/// A box between two points. The default is empty.
struct Bounds {
    glm::dvec3 low{std::numeric_limits<double>::max()};
    glm::dvec3 high{std::numeric_limits<double>::lowest()};

    static Bounds of(const Box& cells) { return cells.empty() ? Bounds() : Bounds{cells.min, cells.max + 1}; }

    bool empty() const { return !(low.x <= high.x && low.y <= high.y && low.z <= high.z); }
    glm::dvec3 center() const { return (low + high) / 2.0; }
    glm::dvec3 halfSize() const { return (high - low) / 2.0; }
    /// By x + 2y + 4z.
    glm::dvec3 corner(int bits) const {
        return {(bits & 1) != 0 ? high.x : low.x, (bits & 2) != 0 ? high.y : low.y,
                (bits & 4) != 0 ? high.z : low.z};
    }
    bool intersects(const Bounds& other) const {
        return !Bounds{glm::max(low, other.low), glm::min(high, other.high)}.empty();
    }
    glm::dvec3 nearestTo(const glm::dvec3& point) const { return glm::clamp(point, low, high); }

    Bounds united(const Bounds& other) const {
        return {glm::min(low, other.low), glm::max(high, other.high)};
    }

    void add(const glm::dvec3& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

} // namespace hw
