#include "core/mesh/export/outline_clip.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace hw {
namespace {

using RationalPolygon = std::vector<RationalPoint>;

/// The inside is on its left.
struct ClipEdge {
    RationalPoint from;
    RationalPoint to;

    ClipEdge reversed() const { return {to, from}; }
    friend bool operator==(const ClipEdge&, const ClipEdge&) = default;
};

/// Positive where `c` is left of the line from `a` to `b`. Denominators are below 2^13, so it is exact.
std::int64_t turnOf(const RationalPoint& a, const RationalPoint& b, const RationalPoint& c) {
    return (a.v * b.denominator - b.v * a.denominator) * c.u +
           (b.u * a.denominator - a.u * b.denominator) * c.v + (a.u * b.v - b.u * a.v) * c.denominator;
}

/// Whether each passes through the other, and not just through an end.
bool edgesCross(const ClipEdge& a, const ClipEdge& b) {
    const auto parts = [](const ClipEdge& line, const ClipEdge& edge) {
        const std::int64_t from = turnOf(line.from, line.to, edge.from);
        const std::int64_t to = turnOf(line.from, line.to, edge.to);
        return std::min(from, to) < 0 && std::max(from, to) > 0;
    };
    return parts(a, b) && parts(b, a);
}

/// Of two edges that cross and end on the lattice.
RationalPoint crossingOf(const ClipEdge& a, const ClipEdge& b) {
    const std::int64_t before = std::abs(turnOf(b.from, b.to, a.from));
    const std::int64_t after = std::abs(turnOf(b.from, b.to, a.to));
    const std::int64_t u = a.from.u * after + a.to.u * before;
    const std::int64_t v = a.from.v * after + a.to.v * before;
    const std::int64_t common = std::gcd(std::gcd(u, v), before + after);
    return {u / common, v / common, (before + after) / common};
}

template <class Item>
void appendOnce(std::vector<Item>& items, const Item& item) {
    if (std::find(items.begin(), items.end(), item) == items.end())
        items.push_back(item);
}

void appendEdgesOf(const SideOutline& outline, std::vector<ClipEdge>& edges) {
    for (const SideOutline::Polygon& piece : outline.pieces)
        for (std::size_t i = 0, before = piece.size() - 1; i < piece.size(); before = i++)
            edges.push_back({{piece[before].x, piece[before].y}, {piece[i].x, piece[i].y}});
}

/// Whether the outline lies just left of an edge that none of its own edges cross.
bool liesLeftOf(const SideOutline& outline, const ClipEdge& edge) {
    const RationalPoint& a = edge.from;
    const RationalPoint& b = edge.to;
    const RationalPoint middle{a.u * b.denominator + b.u * a.denominator,
                               a.v * b.denominator + b.v * a.denominator, 2 * a.denominator * b.denominator};
    return std::any_of(outline.pieces.begin(), outline.pieces.end(), [&](const SideOutline::Polygon& piece) {
        for (std::size_t i = 0, before = piece.size() - 1; i < piece.size(); before = i++) {
            const std::int64_t turn =
                turnOf({piece[before].x, piece[before].y}, {piece[i].x, piece[i].y}, middle);
            if (turn < 0 ||
                (turn == 0 && glm::dot(glm::dvec2(piece[i] - piece[before]), b.value() - a.value()) < 0))
                return false;
        }
        return true;
    });
}

/// The edges of both outlines, cut wherever they meet.
std::vector<ClipEdge> overlaidEdges(const SideOutline& a, const SideOutline& b) {
    std::vector<ClipEdge> edges;
    appendEdgesOf(a, edges);
    appendEdgesOf(b, edges);
    std::vector<ClipEdge> parts;
    RationalPolygon cuts;
    for (const ClipEdge& edge : edges) {
        const auto placeOf = [&](const RationalPoint& point) {
            return glm::dot(point.value() - edge.from.value(), edge.to.value() - edge.from.value());
        };
        cuts = {edge.from, edge.to};
        for (const ClipEdge& other : edges) {
            if (edgesCross(edge, other))
                appendOnce(cuts, crossingOf(edge, other));
            else if (turnOf(edge.from, edge.to, other.from) == 0 && placeOf(other.from) > 0 &&
                     placeOf(other.from) < placeOf(edge.to))
                appendOnce(cuts, other.from);
        }
        std::sort(cuts.begin(), cuts.end(), [&](const RationalPoint& one, const RationalPoint& other) {
            return placeOf(one) < placeOf(other);
        });
        for (std::size_t i = 1; i < cuts.size(); ++i)
            parts.push_back({cuts[i - 1], cuts[i]});
    }
    return parts;
}

/// Drops each point at which a border only runs straight on.
void straighten(std::vector<ClipEdge>& border) {
    for (std::size_t i = border.size(); i-- > 0;) {
        const ClipEdge edge = border[i];
        const auto leadsHere = [&](const ClipEdge& other) { return other.to == edge.from; };
        const auto before = std::find_if(border.begin(), border.end(), leadsHere);
        if (turnOf(before->from, edge.from, edge.to) == 0 &&
            std::none_of(before + 1, border.end(), leadsHere)) {
            before->to = edge.to;
            border.erase(border.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
}

/// The third corner of the constrained Delaunay triangle on `base`, which leaves the fewest slivers.
RationalPoint apexOver(const ClipEdge& base, const std::vector<ClipEdge>& border) {
    const RationalPoint* best = nullptr;
    double lowestCotangent = INFINITY;
    for (const ClipEdge& candidate : border) {
        const RationalPoint& apex = candidate.from;
        if (turnOf(base.from, base.to, apex) <= 0)
            continue;
        const glm::dvec2 a = base.from.value() - apex.value();
        const glm::dvec2 b = base.to.value() - apex.value();
        const double cotangent = glm::dot(a, b) / std::abs(a.x * b.y - a.y * b.x);
        const auto isInTheWay = [&](const ClipEdge& edge) {
            const RationalPoint& point = edge.from;
            return edgesCross(edge, {base.from, apex}) || edgesCross(edge, {base.to, apex}) ||
                   (point != base.from && point != base.to && point != apex &&
                    turnOf(base.from, base.to, point) >= 0 && turnOf(base.to, apex, point) >= 0 &&
                    turnOf(apex, base.from, point) >= 0);
        };
        if (cotangent < lowestCotangent && std::none_of(border.begin(), border.end(), isInTheWay)) {
            lowestCotangent = cotangent;
            best = &apex;
        }
    }
    if (!best)
        throw std::logic_error("an outline is not closed");
    return *best;
}

/// Adds the triangle to one before it, where the two make a convex quadrilateral.
void appendTriangle(std::vector<RationalPolygon>& polygons, const RationalPolygon& triangle) {
    for (RationalPolygon& other : polygons) {
        for (int edge = 0; edge < 3 && other.size() == 3; ++edge) {
            const RationalPoint& far = other[(edge + 2) % 3];
            if (other[edge] == triangle[1] && other[(edge + 1) % 3] == triangle[0] &&
                turnOf(far, triangle[1], triangle[2]) > 0 && turnOf(triangle[2], triangle[0], far) > 0) {
                other = RationalPolygon{triangle[0], far, triangle[1], triangle[2]};
                return;
            }
        }
    }
    polygons.push_back(triangle);
}

} // namespace

std::vector<std::vector<RationalPoint>> clipOutline(const SideOutline& outline, const SideOutline& cover,
                                                    Clip kept) {
    const auto isKeptLeftOf = [&](const ClipEdge& edge) {
        return liesLeftOf(outline, edge) && liesLeftOf(cover, edge) == (kept == Clip::Covered);
    };
    std::vector<ClipEdge> border;
    for (const ClipEdge& edge : overlaidEdges(outline, cover))
        if (const bool left = isKeptLeftOf(edge); left != isKeptLeftOf(edge.reversed()))
            appendOnce(border, left ? edge : edge.reversed());
    straighten(border);

    // Each triangle moves the border inwards, until nothing is left.
    std::vector<RationalPolygon> polygons;
    while (!border.empty()) {
        const ClipEdge base = border.back();
        const RationalPoint apex = apexOver(base, border);
        border.pop_back();
        for (const ClipEdge& edge : {ClipEdge{base.to, apex}, ClipEdge{apex, base.from}})
            if (std::erase(border, edge) == 0)
                border.push_back(edge.reversed());
        appendTriangle(polygons, {base.from, base.to, apex});
    }
    return polygons;
}

} // namespace hw
