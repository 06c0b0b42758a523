#include "core/mesh/export/face.h"

#include <limits>

namespace hw {
namespace {

/// Sorts by `keyOf`, and lets each face take in those after it for as long as `absorb` agrees.
template <class KeyOf, class Absorb>
void joinRuns(std::vector<Face>& faces, KeyOf keyOf, Absorb absorb) {
    std::sort(faces.begin(), faces.end(), [&](const Face& a, const Face& b) { return keyOf(a) < keyOf(b); });
    std::size_t kept = 0;
    for (const Face& face : faces) {
        Face& last = faces[kept == 0 ? 0 : kept - 1];
        if (kept == 0 || last.offset != face.offset || last.paint != face.paint || !absorb(last, face))
            faces[kept++] = face;
    }
    faces.resize(kept);
}

/// The lines that a face's left and right edges lie in. They lean by -1, 0 or 1.
std::array<int, 4> sidesOf(const Face& face) {
    const auto lean = [](int bottom, int top) { return (top > bottom ? 1 : 0) - (top < bottom ? 1 : 0); };
    const int left = lean(face.bottomLeft, face.topLeft);
    const int right = lean(face.bottomRight, face.topRight);
    return {face.bottomLeft - left * face.bottom, face.bottomRight - right * face.bottom, left, right};
}

/// Packs values of under 20 bits and a sign so that the numbers sort as the values do.
std::int64_t packed(std::int64_t first, std::int64_t second, std::int64_t third) {
    return (first * (1 << 21) + second) * (1 << 21) + third;
}

} // namespace

Facet Face::facet() const {
    const int w = viewAxisOf(normal);
    const int u = (w + 1) % 3;
    const int v = (w + 2) % 3;
    const std::array<int, 3> n{normal.x, normal.y, normal.z};
    Facet result{{}, paint, normal, 0};
    const auto add = [&](int across, int height) {
        int* corner = &result.corners[result.cornerCount++].x;
        corner[u] = across;
        corner[v] = height;
        corner[w] = (offset - n[u] * across - n[v] * height) * n[w];
    };
    add(bottomLeft, bottom);
    if (bottomRight != bottomLeft)
        add(bottomRight, bottom);
    add(topRight, top);
    if (topLeft != topRight)
        add(topLeft, top);
    if (n[w] < 0)
        std::swap(result.corners[1], result.corners[result.cornerCount - 1]);
    return result;
}

void appendPolygon(std::vector<Face>& faces, const std::vector<glm::ivec3>& corners, const FaceNormal& normal,
                   Paint paint) {
    const int u = (Face::viewAxisOf(normal) + 1) % 3;
    const int v = (u + 1) % 3;
    constexpr int beyond = std::numeric_limits<int>::max();
    const auto heightAbove = [&](int height) {
        int next = beyond;
        for (const glm::ivec3& corner : corners)
            if (corner[v] > height)
                next = std::min(next, corner[v]);
        return next;
    };
    const auto spanAt = [&](int height) {
        std::pair span(beyond, -beyond);
        for (std::size_t i = 0, before = corners.size() - 1; i < corners.size(); before = i++) {
            const glm::ivec3& a = corners[before];
            const glm::ivec3& b = corners[i];
            if (a[v] == b[v] || (a[v] - height) * (b[v] - height) > 0)
                continue;
            const int across = a[u] + (b[u] - a[u]) * (height - a[v]) / (b[v] - a[v]);
            span = {std::min(span.first, across), std::max(span.second, across)};
        }
        return span;
    };
    const int offset = normal.x * corners[0].x + normal.y * corners[0].y + normal.z * corners[0].z;
    for (int bottom = heightAbove(-beyond); heightAbove(bottom) != beyond; bottom = heightAbove(bottom)) {
        const int top = heightAbove(bottom);
        const auto [bottomLeft, bottomRight] = spanAt(bottom);
        const auto [topLeft, topRight] = spanAt(top);
        faces.push_back({offset, bottom, top, bottomLeft, bottomRight, topLeft, topRight, paint, normal});
    }
}

void joinFaces(std::vector<Face>& faces) {
    const auto byRow = [](const Face& face) {
        return std::pair(packed(face.offset, face.bottom, face.top), face.bottomLeft + face.topLeft);
    };
    joinRuns(faces, byRow, [](Face& left, const Face& right) {
        if (left.bottom != right.bottom || left.top != right.top || left.bottomRight != right.bottomLeft ||
            left.topRight != right.topLeft)
            return false;
        left.bottomRight = right.bottomRight;
        left.topRight = right.topRight;
        return true;
    });

    const auto byColumn = [](const Face& face) {
        const std::array<int, 4> sides = sidesOf(face);
        return std::pair(packed(face.offset, sides[0], sides[1]), packed(sides[2], sides[3], face.bottom));
    };
    joinRuns(faces, byColumn, [](Face& lower, const Face& upper) {
        if (lower.top != upper.bottom || sidesOf(lower) != sidesOf(upper))
            return false;
        lower.top = upper.top;
        lower.topLeft = upper.topLeft;
        lower.topRight = upper.topRight;
        return true;
    });
}

} // namespace hw
