#include "core/mesh/export/manifold.h"

#include "core/base/disjoint_sets.h"
#include "core/mesh/export/point_index.h"
#include "core/model/ray_pick.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numeric>
#include <unordered_map>

namespace hw {
namespace {

/// A corner is three times its triangle plus 0, 1 or 2. It also stands for the edge that starts there.
class ManifoldBuilder {
public:
    ManifoldBuilder(std::span<const Facet> facets, const std::optional<Octree>& blocks)
        : facets_(facets), blocks_(blocks), fans_(facets.size() * 3), shells_(facets.size()) {}

    ManifoldMesh build(Progress progress) {
        pairEdges(progress);
        progress.report(0.8);
        std::vector<std::uint32_t> vertexOf(facets_.size() * 3);
        for (std::uint32_t corner = 0; corner < vertexOf.size(); ++corner) {
            const std::uint32_t root = fans_.rootOf(corner);
            vertexOf[corner] = root == corner ? addVertex(pointAt(corner) * 2) : vertexOf[root];
        }
        mesh_.triangles.reserve(facets_.size());
        for (std::uint32_t first = 0; first < vertexOf.size(); first += 3)
            addTriangle(first, &vertexOf[first]);
        countPieces();
        return std::move(mesh_);
    }

private:
    static std::uint32_t after(std::uint32_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }
    const glm::ivec3& pointAt(std::uint32_t corner) const { return facets_[corner / 3].corners[corner % 3]; }
    glm::dvec3 normalAt(std::uint32_t corner) const {
        return glm::normalize(glm::dvec3(facets_[corner / 3].normal));
    }

    std::uint32_t addVertex(const glm::ivec3& quarterCells) {
        mesh_.vertices.push_back(quarterCells);
        return static_cast<std::uint32_t>(mesh_.vertices.size() - 1);
    }

    void pairEdges(Progress progress) {
        PointIndex points;
        std::vector<std::pair<std::uint64_t, std::uint32_t>> edges;
        edges.reserve(facets_.size() * 3);
        for (std::uint32_t corner = 0; corner < facets_.size() * 3; ++corner) {
            const std::uint64_t from = points.add(pointAt(corner));
            const std::uint64_t to = points.add(pointAt(after(corner)));
            edges.emplace_back(std::min(from, to) << 32 | std::max(from, to), corner);
        }
        progress.report(0.2);
        std::sort(edges.begin(), edges.end());
        progress.report(0.6);
        std::vector<std::uint32_t> around;
        for (std::size_t i = 0; i < edges.size(); ++i) {
            around.push_back(edges[i].second);
            if (i + 1 < edges.size() && edges[i + 1].first == edges[i].first)
                continue;
            if (around.size() > 2 || restsOnFace(around[0], around[1]))
                ++mesh_.edgeJointCount;
            around.size() == 2 ? join(around[0], around[1]) : pairAroundJoint(around);
            around.clear();
        }
    }

    /// An edge that touches the middle of a merged face shares no vertex with it, so the blocks must be
    /// asked.
    bool restsOnFace(std::uint32_t edge, std::uint32_t reverse) {
        if (!blocks_ || facets_[edge / 3].normal == facets_[reverse / 3].normal)
            return false;
        const glm::dvec3 outward = glm::normalize(normalAt(edge) + normalAt(reverse)) / 100.0;
        const glm::ivec3 along = pointAt(after(edge)) - pointAt(edge);
        const int steps = std::gcd(std::gcd(along.x, along.y), along.z);
        for (int step = 0; step < steps; ++step) {
            const glm::dvec3 halfCells =
                glm::dvec3(pointAt(edge)) + glm::dvec3(along) * ((step + 0.5) / steps);
            if (isInsideBlock(*blocks_, halfCells / 2.0 + outward))
                return true;
        }
        return false;
    }

    void join(std::uint32_t edge, std::uint32_t reverse) {
        fans_.join(edge, after(reverse));
        fans_.join(after(edge), reverse);
        shells_.join(edge / 3, reverse / 3);
    }

    /// Pairs each triangle with the next that is met by turning about the edge through the solid behind it.
    /// Both ends of the edge may still be shared, so each pair also gets a vertex of its own in the middle.
    void pairAroundJoint(const std::vector<std::uint32_t>& around) {
        for (const std::uint32_t edge : around) {
            if (pointAt(edge) != pointAt(around[0]))
                continue;
            const glm::dvec3 along = glm::normalize(glm::dvec3(pointAt(after(edge)) - pointAt(edge)));
            const auto turnTo = [&](std::uint32_t other) {
                if (pointAt(other) == pointAt(edge))
                    return 100.0;
                const glm::dvec3 toward = glm::cross(along, normalAt(other));
                const double angle = std::atan2(-glm::dot(toward, normalAt(edge)),
                                                glm::dot(toward, glm::cross(normalAt(edge), along)));
                return angle > 0 ? angle : angle + 2 * M_PI;
            };
            const std::uint32_t partner =
                *std::min_element(around.begin(), around.end(),
                                  [&](std::uint32_t a, std::uint32_t b) { return turnTo(a) < turnTo(b); });
            join(edge, partner);
            middles_[edge] = middles_[partner] = addVertex(pointAt(edge) + pointAt(partner));
        }
    }

    void addTriangle(std::uint32_t firstCorner, const std::uint32_t* vertices) {
        const Paint paint = facets_[firstCorner / 3].paint;
        const std::size_t firstPart = mesh_.triangles.size();
        mesh_.triangles.push_back({{vertices[0], vertices[1], vertices[2]}, paint});
        for (std::uint32_t edge = 0; edge < 3; ++edge) {
            const auto middle = middles_.find(firstCorner + edge);
            if (middle != middles_.end())
                splitEdge(firstPart, vertices[edge], vertices[(edge + 1) % 3], middle->second);
        }
    }

    /// Halves the one triangle, from `first` on, that has this edge.
    void splitEdge(std::size_t first, std::uint32_t from, std::uint32_t to, std::uint32_t middle) {
        for (std::size_t i = first; i < mesh_.triangles.size(); ++i) {
            IndexedTriangle half = mesh_.triangles[i];
            for (int corner = 0; corner < 3; ++corner) {
                if (half.vertices[corner] != from || half.vertices[(corner + 1) % 3] != to)
                    continue;
                mesh_.triangles[i].vertices[corner] = middle;
                half.vertices[(corner + 1) % 3] = middle;
                mesh_.triangles.push_back(half);
                return;
            }
        }
    }

    /// A shell of positive volume is the outside of a body; one of negative volume is a room.
    void countPieces() {
        std::unordered_map<std::uint32_t, double> volumes;
        for (std::uint32_t i = 0; i < facets_.size(); ++i) {
            const std::uint32_t shell = shells_.rootOf(i);
            const auto corner = [&](int which) {
                return glm::dvec3(facets_[i].corners[which] - facets_[shell].corners[0]);
            };
            volumes[shell] += glm::dot(corner(0), glm::cross(corner(1), corner(2)));
        }
        mesh_.pieceCount =
            std::count_if(volumes.begin(), volumes.end(), [](const auto& entry) { return entry.second > 0; });
    }

    std::span<const Facet> facets_;
    std::optional<OctreeReader> blocks_;
    DisjointSets fans_;
    DisjointSets shells_;
    std::unordered_map<std::uint32_t, std::uint32_t> middles_;
    ManifoldMesh mesh_;
};

} // namespace

ManifoldMesh manifoldOf(std::span<const Facet> facets, const std::optional<Octree>& blocks,
                        Progress progress) {
    return ManifoldBuilder(facets, blocks).build(progress);
}

} // namespace hw
