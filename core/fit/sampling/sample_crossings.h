#pragma once

#include "core/base/parallel.h"
#include "core/fit/surface.h"
#include "core/mesh/voxelize/placed_mesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace hw::fit {

/// Where a triangle passes between two neighbouring samples. A sample is the middle of a subcell.
struct SampleCrossing {
    /// The lower of the two, in subcells from the grid's corner.
    Cell sample;
    int axis;
    /// From 0 at that sample to 1 at the next.
    float along;
    std::uint32_t triangle;
    /// Of unit length, to the side of the higher sample.
    glm::vec3 normal;
    /// Of the triangle's corners.
    glm::dvec3 weights;
    /// The share of the triangle that it stands for, in cells.
    float area;
};

/// In the samples' own coordinates, moved by a hair so that no line of samples meets a tidy mesh's edge.
inline GridTriangle amongSamples(const PlacedMesh& placed, std::uint32_t triangle) {
    const glm::dvec3 shift = glm::dvec3(placed.placement().gridSize) * (subcellsAlong / 2.0) -
                             glm::dvec3(0.500113, 0.500271, 0.500179);
    GridTriangle corners = placed.placement().place(placed.mesh().triangles[triangle]);
    for (glm::dvec3& corner : corners)
        corner = corner * double{subcellsAlong} + shift;
    return corners;
}

/// The crossings of one triangle along the axis W, among the samples of `reach`.
template <int W, class Visitor>
void castSamples(const GridTriangle& t, const glm::dvec3& normal, SampleCrossing crossing, const Box& reach,
                 Visitor&& visit) {
    constexpr int u = (W + 1) % 3;
    constexpr int v = (W + 2) % 3;
    crossing.axis = W;
    crossing.normal = normal[W] > 0 ? normal : -normal;
    for (int row = reach.min[v]; row <= reach.max[v]; ++row) {
        // Each edge, and the reach along W, leaves part of the row. One sample is kept to spare at each end.
        double low = reach.min[u];
        double high = reach.max[u];
        const auto keep = [&](double atZero, double slope) {
            if (slope > 0)
                low = std::max(low, -atZero / slope - 1);
            else if (slope < 0)
                high = std::min(high, -atZero / slope + 1);
        };
        if (high - low > 6) {
            const double sign = normal[W] > 0 ? 1 : -1;
            for (int i = 0, before = 2; i < 3; before = i++)
                keep(sign * (t[before][u] * (t[i][v] - row) - (t[before][v] - row) * t[i][u]),
                     sign * (t[before][v] - t[i][v]));
            const double height = (glm::dot(normal, t[0]) - normal[v] * row) / normal[W];
            keep(height - (reach.min[W] - 2), -normal[u] / normal[W]);
            keep(reach.max[W] + 2 - height, normal[u] / normal[W]);
            if (low > high)
                continue;
        }
        for (int column = static_cast<int>(std::ceil(low)); column <= high; ++column) {
            // Swapping an edge's ends flips its sign exactly, so no line slips between two triangles.
            const auto weight = [&](const glm::dvec3& a, const glm::dvec3& b) {
                return (a[u] - column) * (b[v] - row) - (a[v] - row) * (b[u] - column);
            };
            const glm::dvec3 areas(weight(t[1], t[2]), weight(t[2], t[0]), weight(t[0], t[1]));
            const double area = areas.x + areas.y + areas.z;
            if (area == 0 ||
                (std::min({areas.x, areas.y, areas.z}) < 0 && std::max({areas.x, areas.y, areas.z}) > 0))
                continue;
            crossing.weights = areas / area;
            const double height = glm::dot(crossing.weights, glm::dvec3(t[0][W], t[1][W], t[2][W]));
            crossing.sample[u] = column;
            crossing.sample[v] = row;
            crossing.sample[W] = static_cast<int>(height);
            crossing.along = static_cast<float>(height - crossing.sample[W]);
            visit(crossing);
        }
    }
}

/// All, or for each triangle those that it faces most.
enum class CastAxes { All, Steepest };

/// Calls `visit(crossing)` for at least all that touch the slab's layers, in the order of the triangles.
template <class Visitor>
void forEachSampleCrossing(const PlacedMesh& placed, const Slab& slab, CastAxes axes, Progress progress,
                           Visitor&& visit) {
    for (const std::uint32_t index : slab.triangles) {
        progress.throwIfCancelled();
        const GridTriangle t = amongSamples(placed, index);
        const glm::dvec3 area = glm::cross(t[1] - t[0], t[2] - t[0]);
        if (area == glm::dvec3(0))
            continue;
        Box reach;
        for (int axis = 0; axis < 3; ++axis) {
            // The grid has an empty layer all round, so these are positive.
            reach.min[axis] = static_cast<int>(std::min({t[0][axis], t[1][axis], t[2][axis]})) + 1;
            reach.max[axis] = static_cast<int>(std::max({t[0][axis], t[1][axis], t[2][axis]}));
        }
        reach.min.z = std::max(reach.min.z, slab.first * subcellsAlong);
        reach.max.z = std::min(reach.max.z, slab.last * subcellsAlong + subcellsAlong - 1);
        if (reach.min.z > reach.max.z + 1)
            continue;
        SampleCrossing crossing{{}, 0, 0, index, {}, {}, 0};
        const glm::dvec3 normal = glm::normalize(area);
        const glm::dvec3 size = glm::abs(normal);
        const double least = axes == CastAxes::All ? 1e-9 : std::max({size.x, size.y, size.z}) - 1e-4;
        const glm::dvec3 used = glm::step(least, size);
        crossing.area = static_cast<float>(1 / (subcellsAlong * subcellsAlong * glm::dot(size, used)));
        if (used.x > 0)
            castSamples<0>(t, normal, crossing, reach, visit);
        if (used.y > 0)
            castSamples<1>(t, normal, crossing, reach, visit);
        if (used.z > 0)
            castSamples<2>(t, normal, crossing, reach, visit);
    }
}

} // namespace hw::fit
