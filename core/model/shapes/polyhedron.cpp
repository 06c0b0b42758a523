#include "core/model/shapes/polyhedron.h"

#include <numeric>

namespace hw {
namespace {

constexpr int whole = latticeSteps;

glm::ivec3 crossOf(const glm::ivec3& a, const glm::ivec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

glm::ivec3 shortest(const glm::ivec3& vector) {
    return vector / std::max(1, std::gcd(std::gcd(vector.x, vector.y), vector.z));
}

/// The convex outline of points that lie in one plane, by gift wrapping.
LatticePolygon wrapped(const std::vector<glm::ivec3>& points, const glm::ivec3& normal) {
    LatticePolygon polygon;
    glm::ivec3 at = *std::min_element(points.begin(), points.end(), CellLess());
    do {
        polygon.push_back(at);
        glm::ivec3 step(0);
        for (const glm::ivec3& point : points) {
            const int turn = dotOf(crossOf(step, point - at), normal);
            if (turn < 0 || (turn == 0 && dotOf(point - at, point - at) > dotOf(step, step)))
                step = point - at;
        }
        at += step;
    } while (at != polygon.front());
    return polygon;
}

/// Adds the points as a face that looks along `normal`, unless they lie in a line.
void addFace(Polyhedron& faces, const std::vector<glm::ivec3>& points, const glm::ivec3& normal) {
    if (LatticePolygon polygon = wrapped(points, normal); polygon.size() >= 3)
        faces.push_back(std::move(polygon));
}

bool liesInSide(const LatticePolygon& polygon) {
    const glm::ivec3 normal = normalOf(polygon);
    return dotOf(normal, normal) == 1 && dotOf(normal, polygon[0]) % whole == 0;
}

using Arc = std::array<glm::ivec2, 5>;
constexpr Arc outerArc{{{48, 0}, {44, 18}, {34, 34}, {18, 44}, {0, 48}}};
constexpr Arc innerArc{{{44, 0}, {41, 17}, {31, 31}, {17, 41}, {0, 44}}};

glm::ivec3 onSide(int axis, int height, const glm::ivec2& point) {
    glm::ivec3 placed(height);
    placed[(axis + 1) % 3] = point.x;
    placed[(axis + 2) % 3] = point.y;
    return placed;
}

/// The hull of the origin and of an arc on each of three sides. `bulge` adds points between the arcs.
Polyhedron roundSolid(const Arc& arc, int height, std::optional<glm::ivec2> bulge) {
    std::vector<glm::ivec3> points{{0, 0, 0}};
    for (int axis = 0; axis < 3; ++axis) {
        points.push_back(onSide(axis, height, {0, 0}));
        for (const glm::ivec2& point : arc)
            points.push_back(onSide(axis, height, point));
        if (bulge)
            points.push_back(onSide(axis, bulge->x, glm::ivec2(bulge->y)));
    }
    return polyhedra::hull(points);
}

/// The curved faces of both, without the rims that join them.
Polyhedron skins(const Polyhedron& outer, const Polyhedron& inner) {
    Polyhedron faces;
    for (const LatticePolygon& face : outer)
        if (!liesInSide(face))
            faces.push_back(face);
    for (const LatticePolygon& face : inner)
        if (!liesInSide(face))
            faces.emplace_back(face.rbegin(), face.rend());
    return faces;
}

void addRim(Polyhedron& faces, int axis, int height) {
    for (std::size_t i = 0; i + 1 < outerArc.size(); ++i)
        addFace(faces,
                {onSide(axis, height, outerArc[i]), onSide(axis, height, outerArc[i + 1]),
                 onSide(axis, height, innerArc[i + 1]), onSide(axis, height, innerArc[i])},
                vectorOf(directionAlong(axis, height > 0)));
}

std::vector<glm::ivec2> discWithin(const Arc& arc) {
    std::vector<glm::ivec2> points(arc.begin(), arc.end());
    points.emplace_back(0, 0);
    return points;
}

} // namespace

glm::ivec3 normalOf(const LatticePolygon& polygon) {
    return shortest(crossOf(polygon[1] - polygon[0], polygon[2] - polygon[0]));
}

Polyhedron mapped(Polyhedron polyhedron, const AxisMap& map) {
    for (LatticePolygon& face : polyhedron) {
        for (glm::ivec3& corner : face)
            corner = map(corner - whole / 2) + whole / 2;
        if (map.isReflection())
            std::reverse(face.begin(), face.end());
    }
    return polyhedron;
}

namespace polyhedra {

Polyhedron hull(const std::vector<glm::ivec3>& points) {
    Polyhedron faces;
    std::vector<glm::ivec3> normals;
    const auto tryPlane = [&](const glm::ivec3& normal, const glm::ivec3& through) {
        const auto height = [&](const glm::ivec3& point) { return dotOf(normal, point - through); };
        if (normal == glm::ivec3(0) || std::ranges::count(normals, normal) > 0 ||
            std::ranges::any_of(points, [&](const glm::ivec3& point) { return height(point) > 0; }))
            return;
        normals.push_back(normal);
        std::vector<glm::ivec3> inPlane = points;
        std::erase_if(inPlane, [&](const glm::ivec3& point) { return height(point) < 0; });
        addFace(faces, inPlane, normal);
    };
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            for (std::size_t c = 0; c < b; ++c) {
                const glm::ivec3 normal = normalOf({points[a], points[b], points[c]});
                tryPlane(normal, points[a]);
                tryPlane(-normal, points[a]);
            }
        }
    }
    return faces;
}

Polyhedron hull(std::string_view corners) {
    std::vector<glm::ivec3> points;
    for (std::size_t i = 0; i < corners.size(); i += 4)
        points.push_back((glm::ivec3(corners[i], corners[i + 1], corners[i + 2]) - int{'0'}) * (whole / 2));
    return hull(points);
}

Polyhedron cut(const glm::ivec3& normal, int offset) {
    std::vector<glm::ivec3> points;
    Box{Cell(0), Cell(1)}.forEachCell([&](const Cell& unit) {
        const int room = offset - dotOf(normal, unit * whole);
        if (room >= 0)
            points.push_back(unit * whole);
        for (int axis = 0; axis < 3; ++axis) {
            if (unit[axis] == 0 && room > 0 && room < normal[axis] * whole) {
                points.push_back(unit * whole);
                points.back()[axis] = room / normal[axis];
            }
        }
    });
    return hull(points);
}

Polyhedron prism(int fromX, int toX, const std::vector<glm::ivec2>& outline) {
    std::vector<glm::ivec3> points;
    for (const glm::ivec2& point : outline)
        for (const int x : {fromX, toX})
            points.push_back(onSide(0, x, point));
    return hull(points);
}

Polyhedron roof(const std::array<int, 4>& heights, int fold) {
    const auto floorAt = [](int i) { return glm::ivec3((i + 1) / 2 % 2, 0, i / 2 % 2) * whole; };
    const auto topAt = [&](int i) { return floorAt(i) + glm::ivec3(0, heights[i % 4], 0); };
    const auto isBare = [&](int first) {
        return topAt(first).y + topAt(first + 1).y + topAt(first + 2).y == 0;
    };
    Polyhedron faces;
    std::vector<glm::ivec3> floor;
    for (const int first : {fold, fold + 2}) {
        if (isBare(first))
            continue;
        addFace(faces, {topAt(first), topAt(first + 1), topAt(first + 2)}, {0, 1, 0});
        floor.insert(floor.end(), {floorAt(first), floorAt(first + 1), floorAt(first + 2)});
    }
    addFace(faces, floor, {0, -1, 0});
    for (int i = 0; i < 4; ++i)
        addFace(faces, {floorAt(i), floorAt(i + 1), topAt(i + 1), topAt(i)},
                (floorAt(i) - floorAt(i + 3)) / whole);
    return faces;
}

std::vector<glm::ivec2> quarterDisc() {
    return discWithin(outerArc);
}

Polyhedron roundCorner() {
    return roundSolid(outerArc, 0, glm::ivec2(39, 20));
}

Polyhedron roundInverseCorner() {
    return roundSolid(outerArc, whole, std::nullopt);
}

Polyhedron tubeShell() {
    Polyhedron faces = skins(prism(0, whole, quarterDisc()), prism(0, whole, discWithin(innerArc)));
    addRim(faces, 0, 0);
    addRim(faces, 0, whole);
    for (const auto& [end, normal] : {std::pair(0, glm::ivec3(0, 0, -1)), {4, glm::ivec3(0, -1, 0)}})
        addFace(faces,
                {onSide(0, 0, outerArc[end]), onSide(0, 0, innerArc[end]), onSide(0, whole, outerArc[end]),
                 onSide(0, whole, innerArc[end])},
                normal);
    return faces;
}

Polyhedron roundCornerShell() {
    Polyhedron faces = skins(roundCorner(), roundSolid(innerArc, 0, glm::ivec2(36, 18)));
    for (int axis = 0; axis < 3; ++axis)
        addRim(faces, axis, 0);
    return faces;
}

Polyhedron roundInverseCornerShell() {
    Polyhedron faces = skins(roundInverseCorner(), roundSolid(innerArc, whole, std::nullopt));
    for (int axis = 0; axis < 3; ++axis) {
        addRim(faces, axis, whole);
        const int inner = innerArc[0].x;
        addFace(faces,
                {onSide(axis, 0, {whole, whole}), onSide(axis, 0, {whole, inner}),
                 onSide(axis, 0, {inner, whole})},
                vectorOf(directionAlong(axis, false)));
    }
    return faces;
}

} // namespace polyhedra
} // namespace hw
