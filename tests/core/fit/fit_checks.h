#pragma once

#include "core/analysis/components/components.h"
#include "core/catalog/catalog_file.h"
#include "core/model/transform.h"
#include "tests/core/mesh/surface_checks.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace hw::test {

inline TriangleSoup skinOf(const Octree& blocks) {
    return surfaceOf(ExportMesh(shipOf(blocks), {}));
}

/// The area of the skin that faces exactly this way.
inline double areaFacing(const Octree& blocks, const glm::dvec3& normal) {
    TriangleSoup skin = skinOf(blocks);
    std::erase_if(skin, [&](const SoupTriangle& triangle) {
        return glm::dot(glm::normalize(triangle.normal), glm::normalize(normal)) < 0.99999;
    });
    return areaOf(skin);
}

/// In degrees, over the skin: how far it faces from `normalAt(point)`.
inline double meanAngleTo(const Octree& blocks,
                          const std::function<glm::dvec3(const glm::dvec3&)>& normalAt) {
    const TriangleSoup skin = skinOf(blocks);
    double sum = 0;
    for (const SoupTriangle& triangle : skin) {
        const glm::dvec3 middle = (triangle.corners[0] + triangle.corners[1] + triangle.corners[2]) / 3.0;
        const double cosine = glm::dot(glm::normalize(triangle.normal), glm::normalize(normalAt(middle)));
        sum += areaOf({triangle}) * glm::degrees(std::acos(std::min(cosine, 1.0)));
    }
    return sum / areaOf(skin);
}

inline bool isSymmetric(const Octree& blocks, int axis) {
    const MirrorPlane plane{true, blocks.bounds().min[axis] + blocks.bounds().max[axis] + 1};
    return mirrored(blocks, *builtInCatalog(), axis, plane) == blocks;
}

inline std::size_t roomCountOf(const Octree& blocks) {
    return Components(blocks, Medium::Air).all().size() - 1;
}

inline bool usesOnly(const Octree& blocks, ShapeSet set) {
    bool only = true;
    blocks.forEach(Box::world(), [&](const Cell&, Block block) { only = only && isIn(set, block.shape()); });
    return only;
}

} // namespace hw::test
