#include "core/mesh/export/face.h"

#include <functional>
#include <limits>
#include <utility>

namespace hw {
namespace {

/// Sorts the faces, and lets each take in those after it for as long as `absorb` agrees.
template <class Before, class Absorb>
void joinRuns(std::vector<Face>& faces, Before before, Absorb absorb) {
    std::sort(faces.begin(), faces.end(), before);
    std::size_t kept = 0;
    for (const Face& face : faces) {
        Face& last = faces[kept == 0 ? 0 : kept - 1];
        if (kept == 0 || last.offset != face.offset || last.material != face.material || !absorb(last, face))
            faces[kept++] = face;
    }
    faces.resize(kept);
}

/// Where the line of a left or right edge meets the height zero. One division of whole numbers gives the same
/// for all edges of a line.
double interceptOf(const Face& face, int atBottom, int atTop) {
    if (atBottom == atTop)
        return atBottom;
    return static_cast<double>(std::int64_t{atBottom} * face.top - std::int64_t{atTop} * face.bottom) /
           (face.top - face.bottom);
}

/// How far the left and the right edge move across for each step up.
std::pair<double, double> leansOf(const Face& face) {
    const double height = face.top - face.bottom;
    return {(face.topLeft - face.bottomLeft) / height, (face.topRight - face.bottomRight) / height};
}

bool beforeInRows(const Face& a, const Face& b) {
    const auto keyOf = [](const Face& face) {
        constexpr std::int64_t high = std::int64_t{1} << 32;
        return std::pair(face.offset * high + face.bottom, face.top * high + face.bottomLeft + face.topLeft);
    };
    return keyOf(a) < keyOf(b);
}

/// Brings together the faces that lie between the same two lines.
bool beforeInColumns(const Face& a, const Face& b) {
    if (a.offset != b.offset)
        return a.offset < b.offset;
    const double left = interceptOf(a, a.bottomLeft, a.topLeft) - interceptOf(b, b.bottomLeft, b.topLeft);
    if (left != 0)
        return left < 0;
    const double right =
        interceptOf(a, a.bottomRight, a.topRight) - interceptOf(b, b.bottomRight, b.topRight);
    if (right != 0)
        return right < 0;
    return std::pair(leansOf(a), a.bottom) < std::pair(leansOf(b), b.bottom);
}

/// The axis of left and right. The plane gives the third coordinate, so the normal must lean along that one.
int acrossAxisOf(const glm::ivec3& normal, int heightAxis) {
    return heightAxis == 0   ? (normal.y != 0 ? 2 : 1)
           : heightAxis == 1 ? (normal.z != 0 ? 0 : 2)
                             : (normal.x != 0 ? 1 : 0);
}

/// Along the axis that a plane leans to least, each of its pieces spans its whole cell, so they make rows.
int bestHeightAxisOf(const glm::ivec3& normal) {
    int best = normal.x != 0 ? 2 : normal.y != 0 ? 0 : 1;
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(normal[best]) > std::max(1, std::abs(normal[axis])))
            best = axis;
    return best;
}

/// `face` lacks only its lengths. Appends nothing where a cut would need a new corner.
bool appendTrapezia(std::span<const ExactPoint> corners, int acrossAxis, Face face,
                    std::vector<Face>& faces) {
    constexpr int beyond = std::numeric_limits<int>::max();
    const auto riseToNextCorners = [&] {
        face.bottom = std::exchange(face.top, beyond);
        face.bottomLeft = face.topLeft;
        face.bottomRight = face.topRight;
        for (const ExactPoint& corner : corners) {
            const int height = corner.steps()[face.heightAxis];
            const int across = corner.steps()[acrossAxis];
            if (height <= face.bottom || height > face.top)
                continue;
            face.topLeft = height < face.top ? across : std::min(face.topLeft, across);
            face.topRight = height < face.top ? across : std::max(face.topRight, across);
            face.top = height;
        }
        return face.top != beyond;
    };
    const std::size_t first = faces.size();
    face.top = -beyond;
    riseToNextCorners();
    while (riseToNextCorners()) {
        if (faces.size() > first && face.bottomLeft == face.bottomRight) {
            faces.resize(first);
            return false;
        }
        faces.push_back(face);
    }
    return true;
}

} // namespace

Facet Face::facet(const Normals& normals) const {
    const glm::ivec3& n = normals[normal];
    const int v = heightAxis;
    const int u = acrossAxisOf(n, v);
    const int w = 3 - u - v;
    const bool isSlanted = n[u] != 0 || n[v] != 0;
    Facet result{{}, material, normal, 0, false};
    const auto add = [&](int across, int height) {
        const int depth = isSlanted  ? (offset - n[u] * across - n[v] * height) / n[w]
                          : n[w] < 0 ? -offset
                                     : offset;
        const auto along = [&](int axis) { return axis == u ? across : axis == v ? height : depth; };
        result.corners[result.cornerCount++] = ExactPoint({along(0), along(1), along(2)});
    };
    add(bottomLeft, bottom);
    if (bottomRight != bottomLeft)
        add(bottomRight, bottom);
    add(topRight, top);
    if (topLeft != topRight)
        add(topLeft, top);
    if ((n[w] < 0) == (u == w + 1 || u == w - 2))
        std::swap(result.corners[1], result.corners[result.cornerCount - 1]);
    return result;
}

void appendPolygon(std::span<const ExactPoint> corners, FaceMaterial material, NormalNumber normal,
                   const Normals& normals, std::vector<Face>& faces, std::vector<Facet>& facets) {
    // A longer normal, as on a round corner, could overflow the offset.
    constexpr int longestNormal = 256;
    const glm::ivec3& n = normals[normal];
    const int length = std::abs(n.x) + std::abs(n.y) + std::abs(n.z);
    if (length <= longestNormal &&
        std::all_of(corners.begin(), corners.end(), std::mem_fn(&ExactPoint::isOnLattice))) {
        const glm::ivec3 products = n * corners[0].steps();
        Face face{products.x + products.y + products.z, 0, 0, 0, 0, 0, 0, material, normal, 0};
        for (const int later : {0, 1, 2}) {
            face.heightAxis = static_cast<std::uint8_t>((bestHeightAxisOf(n) + later) % 3);
            if (std::abs(n[face.heightAxis]) != length &&
                appendTrapezia(corners, acrossAxisOf(n, face.heightAxis), face, faces))
                return;
        }
    }
    for (std::size_t i = 2; i < corners.size(); i += 2) {
        const bool isQuad = i + 1 < corners.size();
        facets.push_back({{corners[0], corners[i - 1], corners[i], corners[isQuad ? i + 1 : i]},
                          material,
                          normal,
                          static_cast<std::uint8_t>(isQuad ? 4 : 3),
                          i > 2});
    }
}

void joinFaces(std::vector<Face>& faces) {
    const auto byRow = [](const Face& a, const Face& b) { return beforeInRows(a, b); };
    joinRuns(faces, byRow, [](Face& left, const Face& right) {
        if (left.bottom != right.bottom || left.top != right.top || left.bottomRight != right.bottomLeft ||
            left.topRight != right.topLeft)
            return false;
        left.bottomRight = right.bottomRight;
        left.topRight = right.topRight;
        return true;
    });

    const auto byColumn = [](const Face& a, const Face& b) { return beforeInColumns(a, b); };
    joinRuns(faces, byColumn, [](Face& lower, const Face& upper) {
        if (lower.top != upper.bottom || lower.topLeft != upper.bottomLeft ||
            lower.topRight != upper.bottomRight || leansOf(lower) != leansOf(upper))
            return false;
        lower.top = upper.top;
        lower.topLeft = upper.topLeft;
        lower.topRight = upper.topRight;
        return true;
    });
}

} // namespace hw
