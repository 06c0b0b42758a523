#include "core/base/parallel.h"
#include "core/mesh/voxelize/unseen_faces.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hw {
namespace {

/// A triangle's height over its length; zero for a point.
double squaredFlatnessOf(const Triangle& triangle) {
    const glm::dvec3 one = glm::dvec3(triangle[1]) - glm::dvec3(triangle[0]);
    const glm::dvec3 other = glm::dvec3(triangle[2]) - glm::dvec3(triangle[0]);
    const glm::dvec3 area = glm::cross(one, other);
    const double length = std::max(glm::dot(one, one), glm::dot(other, other));
    return length > 0 ? glm::dot(area, area) / (length * length) : 0;
}

/// A line, but for the rounding of its corners.
bool isSliver(const Triangle& triangle) {
    return squaredFlatnessOf(triangle) < 1e-11;
}

bool hasSlivers(const std::vector<Triangle>& triangles) {
    constexpr std::size_t batch = 4096;
    std::atomic<bool> found{false};
    parallelFor((triangles.size() + batch - 1) / batch, [&](std::size_t part) {
        const Triangle* const end = triangles.data() + std::min(triangles.size(), (part + 1) * batch);
        if (!found && std::any_of(triangles.data() + part * batch, end, isSliver))
            found = true;
    });
    return found;
}

} // namespace

void removeFacesWithoutArea(TriangleMesh& mesh) {
    if (!hasSlivers(mesh.triangles))
        return;
    std::vector<std::size_t> slivers;
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle& triangle = mesh.triangles[i];
        if (isSliver(triangle)) {
            slivers.push_back(i);
            continue;
        }
        low = glm::min(glm::min(low, triangle[0]), glm::min(triangle[1], triangle[2]));
        high = glm::max(glm::max(high, triangle[0]), glm::max(triangle[1], triangle[2]));
    }
    const auto isOutside = [&](const glm::vec3& corner) {
        return glm::min(corner, low) != low || glm::max(corner, high) != high;
    };
    std::vector<bool> removed(mesh.triangles.size());
    for (const std::size_t i : slivers) {
        const Triangle& triangle = mesh.triangles[i];
        removed[i] =
            squaredFlatnessOf(triangle) == 0 || std::any_of(triangle.begin(), triangle.end(), isOutside);
    }
    mesh.remove(removed);
}

} // namespace hw
