#include "core/mesh/export/junctions.h"

#include "core/base/parallel.h"
#include "core/mesh/export/point_index.h"

#include <numeric>

namespace hw {
namespace {

class JunctionCutter {
public:
    explicit JunctionCutter(const std::vector<std::vector<Face>>& batches) {
        for (const std::vector<Face>& batch : batches) {
            for (const Face& face : batch) {
                const Facet facet = face.facet();
                for (int i = 0; i < facet.cornerCount; ++i) {
                    corners_.add(facet.corners[i]);
                    anyOffGrid_ |= isOffGrid(facet.corners[i]);
                }
            }
        }
    }

    void cut(const Facet& facet, std::vector<Facet>& out) const {
        const auto& [a, b, c, d] = facet.corners;
        cutTriangle(facet, {a, b, c}, 0, out);
        if (facet.cornerCount == 4)
            cutTriangle(facet, {a, c, d}, 0, out);
    }

private:
    static bool isOffGrid(const glm::ivec3& point) { return ((point.x | point.y | point.z) & 1) != 0; }

    /// The corner within the edge that is nearest to its middle, which keeps the recursion shallow.
    std::optional<glm::ivec3> cornerWithin(const glm::ivec3& from, const glm::ivec3& to) const {
        const glm::ivec3 edge = to - from;
        const int steps = std::gcd(std::gcd(edge.x, edge.y), edge.z) / (anyOffGrid_ ? 1 : 2);
        const glm::ivec3 step = edge / steps;
        for (int i = 0; i < steps - 1; ++i) {
            const glm::ivec3 point = from + step * (steps / 2 + (i % 2 == 0 ? -i / 2 : i / 2 + 1));
            if (corners_.contains(point))
                return point;
        }
        return std::nullopt;
    }

    /// The first `cleanEdges` edges are known to be free. New edges are checked like the rest, as the tip of
    /// a shape may touch a face anywhere.
    void cutTriangle(const Facet& whole, const std::array<glm::ivec3, 3>& corners, int cleanEdges,
                     std::vector<Facet>& out) const {
        for (int edge = cleanEdges; edge < 3; ++edge) {
            const glm::ivec3& from = corners[edge];
            const glm::ivec3& to = corners[(edge + 1) % 3];
            const glm::ivec3& apex = corners[(edge + 2) % 3];
            if (const std::optional<glm::ivec3> point = cornerWithin(from, to)) {
                cutTriangle(whole, {apex, from, *point}, edge >= 1 ? 1 : 0, out);
                cutTriangle(whole, {to, apex, *point}, edge == 2 ? 1 : 0, out);
                return;
            }
        }
        out.push_back({{corners[0], corners[1], corners[2], corners[2]}, whole.paint, whole.normal, 3});
    }

    PointIndex corners_;
    bool anyOffGrid_ = false;
};

} // namespace

std::vector<std::vector<Facet>> withoutJunctions(const std::vector<std::vector<Face>>& batches,
                                                 Progress progress) {
    const JunctionCutter cutter(batches);
    std::vector<std::vector<Facet>> triangles(batches.size());
    const auto work = [&](std::size_t batch) {
        for (const Face& face : batches[batch]) {
            progress.throwIfCancelled();
            cutter.cut(face.facet(), triangles[batch]);
        }
        triangles[batch].shrink_to_fit();
    };
    parallelFor(batches.size(), work, progress, 1);
    return triangles;
}

} // namespace hw
