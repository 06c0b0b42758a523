#pragma once

#include "core/model/axis_map.h"
#include "core/model/bounds.h"
#include "core/model/ray_pick.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace hw {

/// A turn or reflection about the origin, then a shift: it takes cells to cells.
struct Motion {
    AxisMap map;
    glm::ivec3 offset{0};

    Cell operator()(const Cell& cell) const { return map.mapCell(cell) + offset; }
    Box operator()(const Box& box) const {
        return box.empty() ? box : Box::spanning((*this)(box.min), (*this)(box.max));
    }
    Motion inverse() const { return {map.inverse(), -map.inverse()(offset)}; }

    /// `second * first` applies `first`, then `second`.
    friend Motion operator*(const Motion& second, const Motion& first) {
        return {second.map * first.map, second.map(first.offset) + second.offset};
    }
    friend bool operator==(const Motion&, const Motion&) = default;
};

/// Takes a thing's own point p to `position + basis * p`.
struct Placement {
    glm::dvec3 position{0};
    /// A rotation or a reflection, times a scale.
    glm::dmat3 basis{1};

    static Placement of(const Motion& motion);
    static Placement scaling(const glm::dvec3& factors);

    glm::dvec3 operator()(const glm::dvec3& point) const { return position + basis * point; }
    /// Distances along the ray keep their numbers.
    Ray operator()(const Ray& ray) const { return {(*this)(ray.origin), basis * ray.direction}; }
    /// The box around the placed box.
    Bounds operator()(const Bounds& bounds) const;

    Placement inverse() const;
    double scale() const { return glm::length(basis[0]); }
    bool isReflection() const { return glm::determinant(basis) < 0; }
    /// Nothing unless it takes cells to cells, but for rounding.
    std::optional<Motion> asMotion() const;
    /// Equal but for rounding.
    bool isNear(const Placement& other) const;

    /// `second * first` applies `first`, then `second`.
    friend Placement operator*(const Placement& second, const Placement& first) {
        return {second(first.position), second.basis * first.basis};
    }
    friend bool operator==(const Placement&, const Placement&) = default;
};

/// A turn is degrees about X, Y and Z. Z is applied first, then X, then Y. Quarter turns are exact.
glm::dmat3 rotationOf(const glm::dvec3& turn);
/// By the right-hand rule.
glm::dmat3 rotationAbout(Direction axis, double degrees);
glm::dvec3 turnOf(const glm::dmat3& rotation);

/// Without the last digits, which hold the rounding of turns and scales: 0.30000000000000004 becomes 0.3.
double tidied(double value);
glm::dvec3 tidied(const glm::dvec3& values);

} // namespace hw
