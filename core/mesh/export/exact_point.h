#pragma once

#include "core/model/shapes/side_outline.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <mutex>

namespace hw {

/// A corner of an exported face, exactly, in twelve bytes: a point of the lattice, and the number of a
/// fraction of a step beyond it. Only a point where two outlines cross has a fraction. See Fractions.
class ExactPoint {
public:
    ExactPoint() = default;
    explicit ExactPoint(const glm::ivec3& steps, int fraction = 0)
        : x_(steps.x << spareBits | (fraction & spareMask)),
          y_(steps.y << spareBits | (fraction >> spareBits & spareMask)),
          z_(steps.z << spareBits | fraction >> 2 * spareBits) {}

    glm::ivec3 steps() const { return {x_ >> spareBits, y_ >> spareBits, z_ >> spareBits}; }
    bool isOnLattice() const { return ((x_ | y_ | z_) & spareMask) == 0; }
    int fraction() const {
        return (x_ & spareMask) | (y_ & spareMask) << spareBits | (z_ & spareMask) << 2 * spareBits;
    }

    /// Its high bits are the well mixed ones.
    std::uint64_t hash() const {
        return x_ * 0x9E3779B97F4A7C15 + y_ * 0xC2B2AE3D27D4EB4F + z_ * 0xD6E8FEB86659FD93;
    }
    friend bool operator==(const ExactPoint&, const ExactPoint&) = default;

private:
    /// The world's steps take 22 bits of each coordinate.
    static constexpr int spareBits = 10;
    static constexpr int spareMask = (1 << spareBits) - 1;

    int x_;
    int y_;
    int z_;
};

/// The fractions of one mesh's points. They are numbered as threads meet them, so no result may depend on
/// their order.
class Fractions {
public:
    /// The number of (u, v) / denominator, which is in its lowest terms, on a side across the x axis. The
    /// next two numbers are the same across y and z. Threads may call this at once.
    int add(const glm::ivec2& numerators, int denominator);

    /// In steps. No thread may be adding.
    glm::dvec3 stepsOf(const ExactPoint& point) const {
        return point.isOnLattice() ? glm::dvec3(point.steps())
                                   : glm::dvec3(point.steps()) + values_[point.fraction()];
    }
    /// The same in cells. Whole and half cells come out exact.
    glm::dvec3 cellsOf(const ExactPoint& point) const { return stepsOf(point) * (1.0 / latticeSteps); }

private:
    std::mutex mutex_;
    std::map<std::array<int, 3>, int> numbers_;
    std::vector<glm::dvec3> values_{glm::dvec3(0)};
};

} // namespace hw
