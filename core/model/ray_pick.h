#pragma once

#include "core/model/octree.h"

#include <limits>

namespace hw {

/// In cells. Distances along it are in lengths of `direction`.
struct Ray {
    glm::dvec3 origin{0};
    glm::dvec3 direction{0, 0, -1};

    glm::dvec3 at(double distance) const { return origin + direction * distance; }
};

/// The stretch of a ray that lies within something.
struct RaySpan {
    double enter = 0;
    double exit = std::numeric_limits<double>::infinity();

    bool empty() const { return enter > exit; }
};

/// The part of `span` within the box from the point `low` to the point `high`.
RaySpan clipToBox(const Ray& ray, const glm::dvec3& low, const glm::dvec3& high, RaySpan span = {});

struct Hit {
    Cell cell{0};
    Block block;
    double distance = 0;
    /// Of the face that was hit. It is not of unit length.
    glm::ivec3 normal{0};
    /// Where a block placed on this face goes. For a slanted face, the side that it leans to.
    Direction side = Direction::Up;

    Cell neighbor() const { return cell + vectorOf(side); }
};

/// The first face that the ray meets, among the true shapes of the blocks in `shown`. A solid that holds
/// the ray's origin is passed through, as it is on the screen.
std::optional<Hit> pick(const Octree& tree, const Ray& ray, const Box& shown = Box::world());

/// The same test for one block.
std::optional<Hit> pickBlock(const Cell& cell, Block block, const Ray& ray);

/// Whether the point lies in the true solid of a block.
bool isInsideBlock(OctreeReader& blocks, const glm::dvec3& point);

} // namespace hw
