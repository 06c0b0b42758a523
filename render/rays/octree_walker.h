#pragma once

#include "core/model/ray_pick.h"

#include <cmath>
#include <utility>

namespace hw {

/// A ray, made ready for many tests against boxes.
struct PreparedRay {
    explicit PreparedRay(const Ray& ray) {
        for (int axis = 0; axis < 3; ++axis) {
            origin[axis] = ray.origin[axis];
            along[axis] = ray.direction[axis];
            // A parallel ray is taken to creep upward, which agrees with rounding its origin down.
            perCell[axis] = along[axis] == 0 ? 1e30 : 1 / along[axis];
            rises[axis] = along[axis] >= 0 ? 1 : 0;
        }
    }

    double crossing(int axis, double plane) const { return (plane - origin[axis]) * perCell[axis]; }
    /// The part of `span` within the box between the two corners.
    template <class Corner>
    RaySpan clipped(RaySpan span, const Corner& low, const Corner& high) const {
        const auto narrow = [&](double first, double second) {
            span = {std::max(span.enter, std::min(first, second)),
                    std::min(span.exit, std::max(first, second))};
        };
        narrow(crossing(0, low.x), crossing(0, high.x));
        narrow(crossing(1, low.y), crossing(1, high.y));
        narrow(crossing(2, low.z), crossing(2, high.z));
        return span;
    }

    std::array<double, 3> origin{};
    std::array<double, 3> along{};
    std::array<double, 3> perCell{};
    std::array<int, 3> rises{};
};

/// Walks rays through an octree's blocks. It lays the tree's nodes side by side, without those that have one
/// child, so a ray pays for the ship's depth and not for the world's. It shares the bricks.
class OctreeWalker {
public:
    /// A filled cell that a ray passes through.
    struct Step {
        Cell cell;
        Block block;
        double distance;
        /// Across which the ray enters the cell, or -1 where it starts within.
        int axis;
    };

    explicit OctreeWalker(const Octree& tree = {}, const Box& shown = Box::world()) { follow(tree, shown); }

    /// Takes another tree, at the cost of the branches that differ.
    void follow(const Octree& tree, const Box& shown);

    const Octree& tree() const { return tree_; }
    Box bounds() const { return root_ == none ? Box() : Box{nodes_[root_].low, nodes_[root_].high - 1}; }

    /// Calls `visit(step)` for each, the nearest first, until it gives true. Returns whether it did.
    template <class Visitor>
    bool walk(const Ray& ray, const RaySpan& span, Visitor&& visit) const {
        return root_ != none && walkNode(nodes_[root_], PreparedRay(ray), span, visit);
    }

private:
    static constexpr int none = -1;
    /// Empty cubes of this side are crossed in one step.
    static constexpr int stride = 4;

    struct Node {
        /// Corners around the cells that are shown.
        Cell low{0};
        Cell high{0};
        Cell middle{0};
        std::array<int, 8> children{};
        const Brick* brick = nullptr;
        /// A bit for each cube of `stride` cells a side that holds any block.
        std::uint64_t occupied = 0;
    };

    /// A ray's way through the cells along one axis.
    struct Stepper {
        /// At that distance, between the planes `low` and `high`.
        Stepper(const PreparedRay& ray, int axis, double distance, int low, int high)
            : origin(ray.origin[axis]), along(ray.along[axis]), perCell(ray.perCell[axis]),
              rises(ray.rises[axis]), entry(crossing(rises != 0 ? low : high)) {
            moveTo(distance, low, high - 1);
        }

        double crossing(int plane) const { return (plane - origin) * perCell; }
        void moveTo(double distance, int first, int last) {
            // Counted from `first`, so that cutting off the fraction rounds down.
            cell = first + std::clamp(static_cast<int>(origin + along * distance - first), 0, last - first);
            next = crossing(cell + rises);
        }
        double exitOfCube() const { return crossing((cell & -stride) + stride * rises); }
        /// Never backward, which rounding could otherwise do.
        void skipTo(double distance) {
            moveTo(distance, rises != 0 ? cell : cell & -stride, rises != 0 ? cell | (stride - 1) : cell);
        }
        /// Returns the distance at which it enters the next cell.
        double step() {
            cell += 2 * rises - 1;
            return std::exchange(next, crossing(cell + rises));
        }

        double origin;
        double along;
        double perCell;
        int rises;
        double entry;
        int cell = 0;
        double next = 0;
    };

    int add(const OctreeNode* node, int half, const OctreeNode* before, int placeBefore);

    template <class Visitor>
    bool walkNode(const Node& node, const PreparedRay& ray, RaySpan span, Visitor& visit) const {
        span = ray.clipped(span, node.low, node.high);
        if (span.enter >= span.exit)
            return false;
        if (node.brick)
            return walkBrick(node, ray, span, visit);
        // The ray steps from child to child at the middle planes.
        std::array times{ray.crossing(0, node.middle.x), ray.crossing(1, node.middle.y),
                         ray.crossing(2, node.middle.z)};
        int child = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const bool isPast = times[axis] <= span.enter;
            child |= (isPast ? ray.rises[axis] : 1 - ray.rises[axis]) << axis;
            times[axis] = isPast ? RaySpan().exit : times[axis];
        }
        for (;;) {
            if (node.children[child] != none && walkNode(nodes_[node.children[child]], ray, span, visit))
                return true;
            const int axis = earliestOf(times);
            if (times[axis] >= span.exit)
                return false;
            child ^= 1 << axis;
            times[axis] = RaySpan().exit;
        }
    }

    template <class Visitor>
    static bool walkBrick(const Node& node, const PreparedRay& ray, const RaySpan& span, Visitor& visit) {
        Stepper x(ray, 0, span.enter, node.low.x, node.high.x);
        Stepper y(ray, 1, span.enter, node.low.y, node.high.y);
        Stepper z(ray, 2, span.enter, node.low.z, node.high.z);
        int entered = span.enter > 0 ? earliestOf({-x.entry, -y.entry, -z.entry}) : -1;
        for (double distance = span.enter; distance < span.exit;) {
            const int index = (x.cell & 15) | (y.cell & 15) << 4 | (z.cell & 15) << 8;
            if ((node.occupied >> ((index >> 2 & 3) | (index >> 4 & 12) | (index >> 6 & 48)) & 1) == 0) {
                // To the last cell of the empty cube.
                const double leaves = std::min({x.exitOfCube(), y.exitOfCube(), z.exitOfCube()});
                x.skipTo(leaves);
                y.skipTo(leaves);
                z.skipTo(leaves);
            } else if (node.brick->mask().test(index) &&
                       visit(Step{{x.cell, y.cell, z.cell}, node.brick->at(index), distance, entered})) {
                return true;
            }
            entered = earliestOf({x.next, y.next, z.next});
            distance = entered == 0 ? x.step() : entered == 1 ? y.step() : z.step();
        }
        return false;
    }

    static int earliestOf(const std::array<double, 3>& times) {
        const int axis = times[0] <= times[1] ? 0 : 1;
        return times[axis] <= times[2] ? axis : 2;
    }

    Octree tree_;
    Box shown_;
    /// Some are left over from earlier trees, until there are twice as many as were laid out afresh.
    std::vector<Node> nodes_;
    std::size_t freshNodes_ = 0;
    int root_ = none;
};

} // namespace hw
