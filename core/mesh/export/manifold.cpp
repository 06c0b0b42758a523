#include "core/mesh/export/manifold.h"

#include "core/base/disjoint_sets.h"
#include "core/mesh/export/point_index.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_map>

namespace hw {
namespace {

/// A corner is three times its triangle plus 0, 1 or 2. It also stands for the edge that starts there.
class ManifoldBuilder {
public:
    ManifoldBuilder(const ExportMesh& surface, const std::optional<Octree>& blocks)
        : surface_(surface), facets_(surface.facets()), blocks_(blocks), fans_(facets_.size() * 3),
          shells_(facets_.size()) {}

    ManifoldMesh build(Progress progress) {
        pairEdges(progress);
        progress.report(0.8);
        countPieces();
        const auto middleCount = static_cast<std::uint32_t>(mesh_.vertices.size());
        std::uint32_t fanCount = 0;
        std::vector<std::uint32_t> vertexOf = std::move(fans_).numbered(fanCount);
        mesh_.vertices.reserve(middleCount + fanCount);
        for (std::uint32_t corner = 0; corner < vertexOf.size(); ++corner)
            if ((vertexOf[corner] += middleCount) == mesh_.vertices.size())
                addVertex({corner, false});
        // Each middle halves two triangles.
        mesh_.triangles.reserve(facets_.size() + 2 * std::size_t{middleCount});
        for (std::uint32_t first = 0; first < vertexOf.size(); first += 3)
            addTriangle(first, &vertexOf[first]);
        return std::move(mesh_);
    }

private:
    static constexpr std::uint32_t noMiddle = ~0U;

    static std::uint32_t after(std::uint32_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }
    const ExactPoint& pointAt(std::uint32_t corner) const { return facets_[corner / 3].corners[corner % 3]; }
    glm::dvec3 positionAt(std::uint32_t corner) const { return surface_.positionOf(pointAt(corner)); }
    const glm::dvec3& normalAt(std::uint32_t corner) const {
        return surface_.normals().unit(facets_[corner / 3].normal);
    }

    std::uint32_t addVertex(const ManifoldVertex& vertex) {
        mesh_.vertices.push_back(vertex);
        return static_cast<std::uint32_t>(mesh_.vertices.size() - 1);
    }

    /// For each corner. Equal points have one number.
    std::vector<std::uint32_t> pointNumbers() const {
        PointIndex points;
        std::vector<std::uint32_t> numbers(facets_.size() * 3);
        for (std::uint32_t corner = 0; corner < numbers.size(); ++corner)
            numbers[corner] = points.add(pointAt(corner));
        return numbers;
    }

    void pairEdges(Progress progress) {
        const std::vector<std::uint32_t> points = pointNumbers();
        if (points.empty())
            return;
        progress.report(0.2);
        // A counting sort by the lower end needs no room for keys.
        const auto lowEnd = [&](std::uint32_t edge) { return std::min(points[edge], points[after(edge)]); };
        std::vector<std::uint32_t> starts(std::ranges::max(points) + 2);
        for (std::uint32_t edge = 0; edge < points.size(); ++edge)
            ++starts[lowEnd(edge)];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<std::uint32_t> edges(points.size());
        for (std::uint32_t edge = 0; edge < points.size(); ++edge)
            edges[--starts[lowEnd(edge)]] = edge;

        std::vector<std::pair<std::uint32_t, std::uint32_t>> spokes;
        std::vector<std::uint32_t> around;
        for (std::size_t point = 0; point + 1 < starts.size(); ++point) {
            progress.stage(0.3, 0.8).report(point, starts.size());
            spokes.clear();
            for (std::uint32_t i = starts[point]; i < starts[point + 1]; ++i)
                spokes.emplace_back(std::max(points[edges[i]], points[after(edges[i])]), edges[i]);
            std::sort(spokes.begin(), spokes.end());
            for (std::size_t i = 0; i < spokes.size(); ++i) {
                around.push_back(spokes[i].second);
                if (i + 1 < spokes.size() && spokes[i + 1].first == spokes[i].first)
                    continue;
                if (around.size() > 2 || restsOnFace(around[0], around[1]))
                    ++mesh_.edgeJointCount;
                around.size() == 2 ? join(around[0], around[1]) : pairAroundJoint(around);
                around.clear();
            }
        }
    }

    /// An edge that touches the middle of a merged face shares no vertex with it, so the blocks must be
    /// asked.
    bool restsOnFace(std::uint32_t edge, std::uint32_t reverse) {
        if (!blocks_ || facets_[edge / 3].normal == facets_[reverse / 3].normal)
            return false;
        const glm::dvec3 from = positionAt(edge);
        const glm::dvec3 along = positionAt(after(edge)) - from;
        int sides = 0;
        for (int axis = 0; axis < 3; ++axis)
            sides += along[axis] == 0 && from[axis] == std::floor(from[axis]) ? 1 : 0;
        if (sides == 0)
            return false;

        // Narrower than any gap between two blocks.
        constexpr double reach = 1e-7;
        const glm::dvec3 beside = from + glm::normalize(normalAt(edge) + normalAt(reverse)) * reach;
        // Along a cell's edge, the face may be as narrow as a panel's rim.
        const double length = glm::length(along);
        const auto samples =
            static_cast<int>(sides == 2 ? std::round(length * latticeSteps) : std::ceil(length * 2));
        for (int sample = 0; sample < samples; ++sample) {
            const glm::dvec3 point = beside + along * ((sample + 0.5) / samples);
            const glm::dvec3 corner = glm::floor(point);
            const Block block = blocks_->get(Cell(corner));
            if (block && block.solid().contains(point - corner))
                return true;
            if (!block && sides == 2)
                sample += stepsLeftInCell(point - corner, along / length);
        }
        return false;
    }

    /// How many whole steps a point of a cell can take along an axis, either way, and stay in it.
    static int stepsLeftInCell(const glm::dvec3& point, const glm::dvec3& direction) {
        return static_cast<int>((0.5 - glm::dot(point - 0.5, direction)) * latticeSteps);
    }

    void join(std::uint32_t edge, std::uint32_t reverse) {
        fans_.join(edge, after(reverse));
        fans_.join(after(edge), reverse);
        shells_.join(edge / 3, reverse / 3);
    }

    /// Pairs each triangle with the next that is met by turning about the edge through the solid behind it.
    /// Both ends of the edge may still be shared, so each pair also gets a vertex of its own in the middle.
    void pairAroundJoint(const std::vector<std::uint32_t>& around) {
        middles_.resize(facets_.size() * 3, noMiddle);
        for (const std::uint32_t edge : around) {
            if (pointAt(edge) != pointAt(around[0]))
                continue;
            const glm::dvec3 along = glm::normalize(positionAt(after(edge)) - positionAt(edge));
            const auto turnTo = [&](std::uint32_t other) {
                if (pointAt(other) == pointAt(edge))
                    return 100.0;
                const glm::dvec3 toward = glm::cross(along, normalAt(other));
                const double angle = std::atan2(-glm::dot(toward, normalAt(edge)),
                                                glm::dot(toward, glm::cross(normalAt(edge), along)));
                return angle > 0 ? angle : angle + 2 * std::numbers::pi;
            };
            const std::uint32_t partner =
                *std::min_element(around.begin(), around.end(),
                                  [&](std::uint32_t a, std::uint32_t b) { return turnTo(a) < turnTo(b); });
            join(edge, partner);
            middles_[edge] = middles_[partner] = addVertex({edge, true});
        }
    }

    void addTriangle(std::uint32_t firstCorner, const std::uint32_t* vertices) {
        const FaceMaterial material = facets_[firstCorner / 3].material;
        const std::size_t firstPart = mesh_.triangles.size();
        mesh_.triangles.push_back({{vertices[0], vertices[1], vertices[2]}, material});
        for (std::uint32_t edge = 0; edge < 3 && !middles_.empty(); ++edge)
            if (const std::uint32_t middle = middles_[firstCorner + edge]; middle != noMiddle)
                splitEdge(firstPart, vertices[edge], vertices[(edge + 1) % 3], middle);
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
            const auto corner = [&](int which) { return positionAt(i * 3 + which) - positionAt(shell * 3); };
            volumes[shell] += glm::dot(corner(0), glm::cross(corner(1), corner(2)));
        }
        mesh_.pieceCount =
            std::count_if(volumes.begin(), volumes.end(), [](const auto& entry) { return entry.second > 0; });
    }

    const ExportMesh& surface_;
    std::span<const Facet> facets_;
    std::optional<OctreeReader> blocks_;
    DisjointSets fans_;
    DisjointSets shells_;
    /// The vertex in the middle of each edge. Empty until an edge needs one.
    std::vector<std::uint32_t> middles_;
    ManifoldMesh mesh_;
};

} // namespace

glm::dvec3 ManifoldVertex::positionIn(const ExportMesh& surface) const {
    const Facet& facet = surface.facets()[corner / 3];
    const glm::dvec3 start = surface.positionOf(facet.corners[corner % 3]);
    return halfway ? (start + surface.positionOf(facet.corners[(corner + 1) % 3])) / 2.0 : start;
}

ManifoldMesh manifoldOf(const ExportMesh& surface, const std::optional<Octree>& blocks, Progress progress) {
    return ManifoldBuilder(surface, blocks).build(progress);
}

} // namespace hw
