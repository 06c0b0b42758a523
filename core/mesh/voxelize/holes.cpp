#include "core/mesh/voxelize/holes.h"

#include "core/base/parallel.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hw {
namespace {

std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ value >> 31) * 0x9E3779B97F4A7C15;
    return value ^ value >> 29;
}

std::uint64_t hashOfPoint(const glm::vec3& point, float scale) {
    const auto snapped = [&](float value) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(value * scale + 0x1p19F + 0.375F));
    };
    return scrambled(snapped(point.x) ^ snapped(point.y) << 21 ^ snapped(point.z) << 42);
}

/// Equal for an edge, its reverse and its parts.
std::uint64_t hashOfLine(const glm::vec3& along) {
    const float longest = std::max({std::abs(along.x), std::abs(along.y), std::abs(along.z)});
    if (longest == 0)
        return 0;
    const glm::ivec3 steps(along * (60.5F / longest));
    return static_cast<std::uint64_t>(std::abs(steps.x + 128 * steps.y + 16384 * steps.z));
}

/// Corners that differ by rounding alone are one, as at the seam of a generated sphere.
float snapScaleOf(const std::vector<Triangle>& triangles) {
    float reach = 0;
    for (const Triangle& triangle : triangles)
        for (const glm::vec3& corner : triangle)
            reach = std::max({reach, std::abs(corner.x), std::abs(corner.y), std::abs(corner.z)});
    return reach > 1e-30F ? 0x1p18F / reach : 1;
}

/// An edge with no twin. Corners are three times their triangle plus 0, 1 or 2.
struct RimEdge {
    std::size_t corner;
    std::uint64_t end;
};

/// By the hash of the point where each starts.
std::unordered_multimap<std::uint64_t, RimEdge> rimEdgesOf(const std::vector<Triangle>& triangles) {
    const float scale = snapScaleOf(triangles);
    const auto endsOf = [&](std::size_t corner) {
        const Triangle& triangle = triangles[corner / 3];
        return std::pair(hashOfPoint(triangle[corner % 3], scale),
                         hashOfPoint(triangle[(corner + 1) % 3], scale));
    };
    std::vector<std::pair<std::uint64_t, std::size_t>> edges;
    edges.reserve(triangles.size() * 3);
    for (std::size_t corner = 0; corner < triangles.size() * 3; ++corner)
        if (const auto [from, to] = endsOf(corner); from != to)
            edges.emplace_back(scrambled(from) + scrambled(to), corner);
    std::sort(edges.begin(), edges.end());

    std::unordered_multimap<std::uint64_t, RimEdge> rim;
    for (std::size_t first = 0, end = 0; first < edges.size(); first = end) {
        while (end < edges.size() && edges[end].first == edges[first].first)
            ++end;
        if (const auto [from, to] = endsOf(edges[first].second); (end - first) % 2 == 1)
            rim.emplace(from, RimEdge{edges[first].second, to});
    }
    return rim;
}

/// Appends a triangle to one of a mesh's lists, made of what that list has at three corners.
template <class Triple>
void appendFromCorners(std::vector<Triple>& list, std::size_t a, std::size_t b, std::size_t c) {
    if (!list.empty())
        list.push_back({list[a / 3][a % 3], list[b / 3][b % 3], list[c / 3][c % 3]});
}

void addPatch(TriangleMesh& mesh, const std::vector<std::size_t>& loop) {
    for (std::size_t i = 2; i < loop.size(); ++i) {
        appendFromCorners(mesh.triangles, loop[0], loop[i], loop[i - 1]);
        appendFromCorners(mesh.cornerColors, loop[0], loop[0], loop[0]);
        // Its neighbours may lie far apart in a texture.
        for (auto& list : mesh.textureCoordinates)
            appendFromCorners(list, loop[0], loop[0], loop[0]);
        if (!mesh.materialIndices.empty())
            mesh.materialIndices.push_back(mesh.materialIndices[loop[0] / 3]);
    }
}

/// The rim of a loose card is no hole: there a patch would face away from the triangles beside it.
bool isSmallHole(const TriangleMesh& mesh, const std::vector<std::size_t>& loop, float longestRim) {
    const auto point = [&](std::size_t i) { return mesh.triangles[loop[i] / 3][loop[i] % 3]; };
    const glm::vec3 patch = glm::cross(point(2) - point(0), point(1) - point(0));
    float rim = 0;
    float agreement = 0;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Triangle& beside = mesh.triangles[loop[i] / 3];
        rim += glm::distance(point(i), point((i + 1) % loop.size()));
        agreement += glm::dot(patch, glm::cross(beside[1] - beside[0], beside[2] - beside[0]));
    }
    return rim < longestRim && agreement > 0;
}

} // namespace

Closure closureOf(const TriangleMesh& mesh) {
    const std::vector<Triangle>& triangles = mesh.triangles;
    const float scale = snapScaleOf(triangles);

    // Each end of each edge is hashed with the edge's direction. Where every edge is met by others, all
    // hashes cancel, with no table of edges. Panes of glass may stand on a closed hull, so that is summed
    // too.
    std::atomic<std::uint64_t> all{0};
    std::atomic<std::uint64_t> opaque{0};
    std::atomic<bool> anyOpaque{false};
    constexpr std::size_t batch = 4096;
    parallelFor((triangles.size() + batch - 1) / batch, [&](std::size_t part) {
        std::array<std::uint64_t, 2> sums{};
        bool sawOpaque = false;
        for (std::size_t i = part * batch; i < std::min(triangles.size(), (part + 1) * batch); ++i) {
            const Triangle& corners = triangles[i];
            const std::array points{hashOfPoint(corners[0], scale), hashOfPoint(corners[1], scale),
                                    hashOfPoint(corners[2], scale)};
            const bool clear = mesh.isSeeThrough(i);
            sawOpaque |= !clear;
            for (int from = 0, to = 2; from < 3; to = from++) {
                const std::uint64_t line = hashOfLine(corners[to] - corners[from]);
                sums[clear] ^= scrambled(points[from] + line) ^ scrambled(points[to] + line);
            }
        }
        all ^= sums[0] ^ sums[1];
        opaque ^= sums[0];
        if (sawOpaque)
            anyOpaque = true;
    });
    if (all == 0)
        return Closure::Closed;
    return opaque == 0 && anyOpaque ? Closure::ClosedWithoutGlass : Closure::Open;
}

void patchSmallHoles(TriangleMesh& mesh) {
    glm::vec3 low = mesh.triangles[0][0];
    glm::vec3 high = low;
    for (const Triangle& triangle : mesh.triangles) {
        low = glm::min(low, triangle[0]);
        high = glm::max(high, triangle[0]);
    }
    const auto rim = rimEdgesOf(mesh.triangles);
    for (const auto& [start, firstEdge] : rim) {
        std::vector<std::size_t> loop{firstEdge.corner};
        std::uint64_t end = firstEdge.end;
        for (auto next = rim.find(end); end != start && loop.size() < 4 && next != rim.end();
             next = rim.find(end)) {
            loop.push_back(next->second.corner);
            end = next->second.end;
        }
        // Each loop is met from all of its edges, and patched from the lowest.
        if (end == start && loop.size() > 2 && loop[0] == *std::min_element(loop.begin(), loop.end()) &&
            isSmallHole(mesh, loop, glm::distance(low, high) / 2))
            addPatch(mesh, loop);
    }
}

} // namespace hw
