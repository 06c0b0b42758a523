#include "core/model/ray_pick.h"

#include "core/platform/compiler.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace hw {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// In a large ship a pick mostly waits for memory. This has all of an object's cache lines come at once.
template <class Object>
void prefetch(const Object& object) {
    constexpr std::size_t cacheLine = 64;
    const auto bytes = std::as_bytes(std::span(&object, 1));
    for (std::size_t offset = 0; offset < bytes.size(); offset += cacheLine)
        platform::prefetch(&bytes[offset]);
    platform::prefetch(&bytes.back());
}

class Picker {
public:
    Picker(const Ray& ray, const Box& shown) : ray_(ray), shown_(shown), perCell_(1.0 / ray.direction) {
        for (int axis = 0; axis < 3; ++axis)
            nearestChild_ |= (ray.direction[axis] < 0 ? 1 : 0) << axis;
    }

    /// `half` is half of the side of the node's cube. `span` is where the ray may meet it.
    std::optional<Hit> visit(const OctreeNode& node, int half, RaySpan span) const {
        const Box box = node.bounds.intersected(shown_);
        if (box.empty())
            return std::nullopt;
        for (int axis = 0; axis < 3; ++axis) {
            const double low = crossing(axis, box.min[axis]);
            const double high = crossing(axis, box.max[axis] + 1);
            span = {std::max(span.enter, std::min(low, high)), std::min(span.exit, std::max(low, high))};
        }
        if (span.empty() || span.enter == never)
            return std::nullopt;
        if (node.brick) {
            prefetch(*node.brick);
            return march(*node.brick, box, span.enter);
        }

        // The ray steps from child to child at the middle planes, so those that it misses are never read.
        const Cell middle = ((box.min - limits::minCoordinate) & -(2 * half)) + limits::minCoordinate + half;
        const std::array times{crossing(0, middle.x), crossing(1, middle.y), crossing(2, middle.z)};
        int passed = 0;
        for (int axis = 0; axis < 3; ++axis)
            passed |= (times[axis] < span.enter ? 1 : 0) << axis;
        std::array<const OctreeNode*, 4> crossed{};
        std::size_t count = 0;
        for (int next = 0; next >= 0;) {
            if (const OctreeNode* const child = node.children[passed ^ nearestChild_].get()) {
                prefetch(*child);
                crossed[count++] = child;
            }
            next = -1;
            for (int axis = 0; axis < 3; ++axis)
                if ((passed >> axis & 1) == 0 && times[axis] <= span.exit &&
                    (next < 0 || times[axis] < times[next]))
                    next = axis;
            if (next >= 0)
                passed |= 1 << next;
        }
        for (const OctreeNode* const child : std::span(crossed).first(count))
            if (auto hit = visit(*child, half / 2, span))
                return hit;
        return std::nullopt;
    }

private:
    /// The distance at which the ray crosses a plane. A parallel ray lies before it or beyond it for ever.
    double crossing(int axis, int plane) const {
        if (ray_.direction[axis] == 0)
            return ray_.origin[axis] < plane ? never : -never;
        return (plane - ray_.origin[axis]) * perCell_[axis];
    }

    std::optional<Hit> march(const Brick& brick, const Box& box, double start) const {
        Cell cell(0);
        glm::dvec3 nextCrossing(never);
        glm::dvec3 stride(0);
        for (int axis = 0; axis < 3; ++axis) {
            const double along = ray_.direction[axis];
            cell[axis] = static_cast<int>(
                std::clamp<double>(std::floor(ray_.at(start)[axis]), box.min[axis], box.max[axis]));
            if (along != 0) {
                nextCrossing[axis] = (cell[axis] + (along > 0 ? 1 : 0) - ray_.origin[axis]) / along;
                stride[axis] = 1 / std::abs(along);
            }
        }
        while (box.contains(cell)) {
            if (const Block block = brick.at(indexInBrick(cell)))
                if (auto hit = pickBlock(cell, block, ray_))
                    return hit;
            int axis = nextCrossing.x <= nextCrossing.y ? 0 : 1;
            axis = nextCrossing[axis] <= nextCrossing.z ? axis : 2;
            cell[axis] += ray_.direction[axis] > 0 ? 1 : -1;
            nextCrossing[axis] += stride[axis];
        }
        return std::nullopt;
    }

    const Ray& ray_;
    const Box& shown_;
    glm::dvec3 perCell_;
    int nearestChild_ = 0;
};

/// The side that a face leans to most. Where it leans to two alike, the one that faces the ray.
Direction sideFacingRay(const glm::ivec3& normal, const glm::dvec3& direction) {
    const auto rank = [&](int axis) {
        return std::pair(std::abs(normal[axis]), -normal[axis] * direction[axis]);
    };
    const int best = std::ranges::max(std::array{0, 1, 2}, {}, rank);
    return directionAlong(best, normal[best] > 0);
}

/// The face through which a ray enters a solid, if it does, and how far along it.
using Entry = std::pair<const SolidFace*, double>;

Entry entryOfConvex(const Solid& solid, const Ray& ray) {
    RaySpan span{-never, never};
    const SolidFace* entered = nullptr;
    for (const SolidFace& face : solid.faces) {
        const double approach = glm::dot(glm::dvec3(face.normal), ray.direction);
        const double room = face.offset - glm::dot(glm::dvec3(face.normal), ray.origin);
        if (approach == 0) {
            if (room < 0)
                return {};
        } else if (approach > 0) {
            span.exit = std::min(span.exit, room / approach);
        } else if (room / approach > span.enter) {
            span.enter = room / approach;
            entered = &face;
        }
    }
    return span.empty() || span.enter < 0 ? Entry() : Entry(entered, span.enter);
}

Entry entryOfAny(const Solid& solid, const Ray& ray) {
    Entry nearest(nullptr, never);
    for (const SolidFace& face : solid.faces) {
        const double approach = glm::dot(glm::dvec3(face.normal), ray.direction);
        if (approach >= 0)
            continue;
        const double distance = (face.offset - glm::dot(glm::dvec3(face.normal), ray.origin)) / approach;
        if (distance >= 0 && distance < nearest.second && face.holds(ray.at(distance)))
            nearest = {&face, distance};
    }
    return nearest;
}

} // namespace

RaySpan clipToBox(const Ray& ray, const glm::dvec3& low, const glm::dvec3& high, RaySpan span) {
    for (int axis = 0; axis < 3; ++axis) {
        const double along = ray.direction[axis];
        if (along == 0) {
            if (ray.origin[axis] < low[axis] || ray.origin[axis] >= high[axis])
                return {1, 0};
            continue;
        }
        const double first = (low[axis] - ray.origin[axis]) / along;
        const double second = (high[axis] - ray.origin[axis]) / along;
        span.enter = std::max(span.enter, std::min(first, second));
        span.exit = std::min(span.exit, std::max(first, second));
    }
    return span;
}

std::optional<Hit> pickBlock(const Cell& cell, Block block, const Ray& ray) {
    const Ray onLattice{(ray.origin - glm::dvec3(cell)) * double{latticeSteps}, ray.direction};
    const Solid& solid = block.solid();
    const auto [face, distance] =
        solid.convex ? entryOfConvex(solid, onLattice) : entryOfAny(solid, onLattice);
    if (!face)
        return std::nullopt;
    return Hit{cell, block, distance / latticeSteps, face->normal,
               sideFacingRay(face->normal, ray.direction)};
}

bool isInsideBlock(OctreeReader& blocks, const glm::dvec3& point) {
    const Cell cell(glm::floor(point));
    const Block block = blocks.get(cell);
    return block && block.solid().contains(point - glm::dvec3(cell));
}

std::optional<Hit> pick(const Octree& tree, const Ray& ray, const Box& shown) {
    return tree.empty() ? std::nullopt : Picker(ray, shown).visit(*tree.root(), -limits::minCoordinate, {});
}

} // namespace hw
