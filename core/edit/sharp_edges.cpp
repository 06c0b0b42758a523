#include "core/edit/sharp_edges.h"

#include "core/model/ray_pick.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace hw {
namespace {

/// In degrees, inside the material. A chamfer's own edges have 135.
constexpr double sharpAngle = 121;
constexpr double bluntAngle = 140;
/// An edge runs on through a bend of up to 50 degrees.
constexpr double leastStraightness = 0.64;

double angleOf(const SharpEdge& edge) {
    return glm::degrees(std::acos(std::clamp(glm::dot(edge.faces[0], edge.faces[1]), -1.0, 1.0)));
}

/// Finds edges by probing round each edge of a block's shape, so it needs no mesh.
class EdgeFinder {
public:
    explicit EdgeFinder(const Octree& blocks) : blocks_(blocks) {}

    /// Those of the block in that cell, but for the ones that were taken.
    std::vector<SharpEdge> in(const Cell& cell, double widestAngle) {
        std::vector<SharpEdge> edges;
        const Block block = blocks_.get(cell);
        if (!block || isFlat(cell, block))
            return edges;
        for (const SolidFace& face : block.solid().faces) {
            for (std::size_t i = 0, before = face.corners.size() - 1; i < face.corners.size(); before = i++) {
                SharpEdge edge{glm::dvec3(cell) + glm::dvec3(face.corners[before]) / double{latticeSteps},
                               glm::dvec3(cell) + glm::dvec3(face.corners[i]) / double{latticeSteps}};
                // Its other face has it the other way round.
                if (CellLess()(face.corners[before], face.corners[i]) && !taken_.contains(keyOf(edge)) &&
                    findFaces(edge) && angleOf(edge) <= widestAngle && hasBroadFaces(edge))
                    edges.push_back(edge);
            }
        }
        return edges;
    }

    /// Two blocks may share an edge.
    void take(const SharpEdge& edge) { taken_.insert(keyOf(edge)); }

    /// The edge that carries on straightest from `end`.
    std::optional<SharpEdge> onwards(const glm::dvec3& start, const glm::dvec3& end, double widestAngle) {
        std::optional<SharpEdge> best;
        double straightest = leastStraightness;
        Box{glm::floor(end - 1e-3), glm::floor(end + 1e-3)}.forEachCell([&](const Cell& cell) {
            for (SharpEdge edge : in(cell, widestAngle)) {
                if (glm::distance(edge.to, end) < 1e-3)
                    std::swap(edge.from, edge.to);
                const double straightness =
                    glm::dot(glm::normalize(end - start), glm::normalize(edge.to - edge.from));
                if (glm::distance(edge.from, end) < 1e-3 && straightness > straightest) {
                    straightest = straightness;
                    best = edge;
                }
            }
        });
        return best;
    }

private:
    /// Its middle.
    static Cell keyOf(const SharpEdge& edge) {
        return glm::round((edge.from + edge.to) * double{latticeSteps});
    }

    /// Whether it is a cube with no two open sides that meet.
    bool isFlat(const Cell& cell, Block block) {
        unsigned openAxes = 0;
        for (const Direction side : allDirections)
            if (!blocks_.get(cell + vectorOf(side)).outline(opposite(side)).full())
                openAxes |= 1U << axisOf(side);
        return block.shape() == Shape::Cube && std::popcount(openAxes) < 2;
    }

    /// A fitted hull has many a tiny ledge, which is no edge of its form.
    bool hasBroadFaces(const SharpEdge& edge) {
        const glm::dvec3 middle = glm::mix(edge.from, edge.to, 0.49);
        for (int i = 0; i < 2; ++i) {
            const glm::dvec3 point = middle + edge.faces[i] * 0.45;
            if (!isInsideBlock(blocks_, point + edge.faces[1 - i] * 0.2) ||
                isInsideBlock(blocks_, point - edge.faces[1 - i] * 0.2))
                return false;
        }
        return true;
    }

    /// False unless the material around the edge's middle is one wedge.
    bool findFaces(SharpEdge& edge) {
        const glm::dvec3 along = glm::normalize(edge.to - edge.from);
        const glm::dvec3 first = glm::normalize(
            glm::cross(along, std::abs(along.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0)));
        constexpr int probes = 32;
        const auto wayOf = [&](double probe) {
            const double angle = glm::radians(360 * (probe + 0.37) / probes);
            return first * std::cos(angle) + glm::cross(along, first) * std::sin(angle);
        };
        const auto isInside = [&](double probe) {
            return isInsideBlock(blocks_, glm::mix(edge.from, edge.to, 0.49) + wayOf(probe) * 0.02);
        };
        std::uint32_t inside = 0;
        for (int probe = 0; probe < probes && std::popcount(inside) < probes / 2 - 1; ++probe)
            inside |= isInside(probe) ? 1U << probe : 0;
        std::uint32_t changes = inside ^ std::rotr(inside, 1);
        if (std::popcount(inside) >= probes / 2 - 1 || std::popcount(changes) != 2)
            return false;
        for (glm::dvec3& face : edge.faces) {
            const int probe = std::countr_zero(changes);
            changes &= changes - 1;
            double at = probe + 0.5;
            for (int halving = 2; halving < 14; ++halving)
                at += std::ldexp(isInside(at) == ((inside >> probe & 1) != 0) ? 1.0 : -1.0, -halving);
            face = wayOf(at);
        }
        return true;
    }

    OctreeReader blocks_;
    std::set<Cell, CellLess> taken_;
};

} // namespace

double SharpEdge::distanceTo(const glm::dvec3& point) const {
    const glm::dvec3 along = to - from;
    return glm::distance(
        point, from + along * std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0, 1.0));
}

std::optional<SharpEdge> edgeNear(const Octree& blocks, const glm::dvec3& point, double reach) {
    EdgeFinder finder(blocks);
    std::optional<SharpEdge> nearest;
    Box{glm::floor(point - reach), glm::floor(point + reach)}.forEachCell([&](const Cell& cell) {
        for (const SharpEdge& edge : finder.in(cell, bluntAngle))
            if (edge.distanceTo(point) < (nearest ? nearest->distanceTo(point) : reach))
                nearest = edge;
    });
    return nearest;
}

std::vector<SharpEdge> wholeEdge(const Octree& blocks, const SharpEdge& first) {
    EdgeFinder finder(blocks);
    std::vector run{first};
    finder.take(first);
    const double widestAngle = std::max(sharpAngle, angleOf(first) + 5);
    for (const SharpEdge& start : {first, SharpEdge{first.to, first.from}})
        for (auto next = finder.onwards(start.from, start.to, widestAngle); next;
             next = finder.onwards(next->from, next->to, widestAngle))
            finder.take(run.emplace_back(*next));
    return run;
}

std::vector<SharpEdge> edgesWithin(const Octree& blocks, const Octree& cells, Progress progress) {
    EdgeFinder finder(blocks);
    std::vector<SharpEdge> edges;
    const std::vector<PlacedBrick> bricks = cells.bricks();
    for (std::size_t i = 0; i < bricks.size(); ++i) {
        progress.report(i, bricks.size());
        bricks[i].brick->mask().forEach([&](int index) {
            for (const SharpEdge& edge :
                 finder.in(originOf(bricks[i].coord) + cellInBrick(index), sharpAngle))
                finder.take(edges.emplace_back(edge));
        });
    }
    return edges;
}

} // namespace hw
