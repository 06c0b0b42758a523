#pragma once

#include "core/base/limits.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>

namespace hw {

/// Cell (x, y, z) spans x..x+1, y..y+1, z..z+1.
using Cell = glm::ivec3;

struct CellHash {
    std::size_t operator()(const Cell& cell) const {
        const auto bits = [](int value) { return static_cast<std::uint64_t>(value) & 0x1FFFFF; };
        const std::uint64_t mixed =
            (bits(cell.x) | bits(cell.y) << 21 | bits(cell.z) << 42) * 0x9E3779B97F4A7C15;
        return mixed ^ mixed >> 32;
    }
};

/// By x, then y, then z.
struct CellLess {
    bool operator()(const Cell& a, const Cell& b) const {
        return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
    }
};

/// By z, then y, then x, which is the order of `Box::forEachCell`.
struct ScanOrder {
    bool operator()(const Cell& a, const Cell& b) const {
        return std::tie(a.z, a.y, a.x) < std::tie(b.z, b.y, b.x);
    }
};

inline Cell lowest(const Cell& a, const Cell& b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}
inline Cell highest(const Cell& a, const Cell& b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

/// The cells from `min` to `max`, both included. The default box is empty.
struct Box {
    Cell min{0};
    Cell max{-1};

    static Box of(const Cell& cell) { return {cell, cell}; }
    static Box spanning(const Cell& a, const Cell& b) { return {lowest(a, b), highest(a, b)}; }
    static Box world() { return {Cell(limits::minCoordinate), Cell(limits::maxCoordinate)}; }

    bool empty() const { return max.x < min.x || max.y < min.y || max.z < min.z; }
    glm::ivec3 size() const { return empty() ? glm::ivec3(0) : max - min + 1; }
    std::uint64_t volume() const {
        const glm::ivec3 sides = size();
        return static_cast<std::uint64_t>(sides.x) * sides.y * sides.z;
    }
    glm::dvec3 center() const { return (glm::dvec3(min) + glm::dvec3(max) + 1.0) / 2.0; }

    bool contains(const Cell& cell) const {
        return cell.x >= min.x && cell.y >= min.y && cell.z >= min.z && cell.x <= max.x && cell.y <= max.y &&
               cell.z <= max.z;
    }
    bool contains(const Box& other) const {
        return other.empty() || (contains(other.min) && contains(other.max));
    }
    bool intersects(const Box& other) const { return !intersected(other).empty(); }

    Box intersected(const Box& other) const { return {highest(min, other.min), lowest(max, other.max)}; }
    Box united(const Box& other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return {lowest(min, other.min), highest(max, other.max)};
    }
    Box translated(const glm::ivec3& offset) const { return {min + offset, max + offset}; }
    /// In cells that are 2^`shift` times as large.
    Box coarsened(int shift) const { return empty() ? Box{} : Box{min >> shift, max >> shift}; }
    Box grown(int margin) const { return empty() ? *this : Box{min - margin, max + margin}; }

    template <class Visitor>
    void forEachCell(Visitor&& visit) const {
        for (int z = min.z; z <= max.z; ++z)
            for (int y = min.y; y <= max.y; ++y)
                for (int x = min.x; x <= max.x; ++x)
                    visit(Cell(x, y, z));
    }

    friend bool operator==(const Box& a, const Box& b) {
        return (a.empty() && b.empty()) || (a.min == b.min && a.max == b.max);
    }
};

/// Throws LimitExceeded, naming the farthest coordinate, unless the box lies in the world.
inline void requireInWorld(const Box& box) {
    if (Box::world().contains(box))
        return;
    const int low = std::min({box.min.x, box.min.y, box.min.z});
    const int high = std::max({box.max.x, box.max.y, box.max.z});
    if (low < limits::minCoordinate)
        throw LimitExceeded(LimitExceeded::Kind::Coordinate, low, limits::minCoordinate);
    throw LimitExceeded(LimitExceeded::Kind::Coordinate, high, limits::maxCoordinate);
}

} // namespace hw
