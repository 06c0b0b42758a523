#include "tests/core/mesh/surface_checks.h"

#include "core/catalog/catalog_file.h"
#include "core/model/octree_algebra.h"
#include "core/model/ray_pick.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

namespace hw::test {
namespace {

using Coordinates = std::array<double, 3>;

glm::dvec3 doubledAreaOf(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
    return glm::cross(b - a, c - a);
}

/// `corners` are sorted.
bool anyLiesWithin(const std::vector<Coordinates>& corners, const Coordinates& from, const Coordinates& to) {
    const glm::dvec3 edge(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
    const auto first = std::upper_bound(corners.begin(), corners.end(), from);
    return std::any_of(first, std::lower_bound(first, corners.end(), to), [&](const Coordinates& corner) {
        const glm::dvec3 way(corner[0] - from[0], corner[1] - from[1], corner[2] - from[2]);
        const glm::dvec3 aside = glm::cross(way, edge);
        return glm::dot(aside, aside) < 1e-18 * glm::dot(edge, edge) && glm::dot(way, edge) > 0 &&
               glm::dot(way, edge) < glm::dot(edge, edge);
    });
}

/// `point` lies on an edge that runs `along`. Matter can only begin or end at the plane of a face.
bool isJointAt(OctreeReader& blocks, const glm::dvec3& point, const glm::ivec3& along,
               const glm::dvec3& out) {
    const glm::dvec3 sideways = glm::cross(glm::normalize(glm::dvec3(along)), out);
    std::vector<double> angles;
    int blockCount = 0;
    Box{Cell(glm::floor(point - 1e-9)), Cell(glm::floor(point + 1e-9))}.forEachCell([&](const Cell& cell) {
        const Block block = blocks.get(cell);
        if (!block)
            return;
        ++blockCount;
        for (const SolidFace& face : block.solid().faces) {
            const glm::dvec3 normal = face.normal;
            if (glm::dot(normal, glm::dvec3(along)) != 0)
                continue;
            const double angle = std::atan2(glm::dot(normal, sideways), glm::dot(normal, out));
            for (const double turn : {1.5 * std::numbers::pi, 2.5 * std::numbers::pi})
                angles.push_back(std::fmod(angle + turn, 2 * std::numbers::pi));
        }
    });
    if (blockCount < 2)
        return false;
    std::sort(angles.begin(), angles.end());
    angles.push_back(angles.front() + 2 * std::numbers::pi);
    std::vector<bool> filled;
    for (std::size_t i = 1; i < angles.size(); ++i)
        if (const double angle = (angles[i - 1] + angles[i]) / 2; angles[i] - angles[i - 1] > 1e-9)
            filled.push_back(
                isInsideBlock(blocks, point + 1e-6 * (std::cos(angle) * out + std::sin(angle) * sideways)));
    int bodies = 0;
    for (std::size_t i = 0; i < filled.size(); ++i)
        bodies += filled[i] && !filled[(i + 1) % filled.size()] ? 1 : 0;
    return bodies > 1;
}

} // namespace

TriangleSoup surfaceOf(const ExportMesh& mesh) {
    TriangleSoup surface;
    for (const Facet& facet : mesh.facets())
        for (int i = 2; i < facet.cornerCount; ++i)
            surface.push_back({{mesh.positionOf(facet.corners[0]), mesh.positionOf(facet.corners[i - 1]),
                                mesh.positionOf(facet.corners[i])},
                               mesh.normals().unit(facet.normal)});
    return surface;
}

double areaOf(const TriangleSoup& surface) {
    double area = 0;
    for (const auto& [corners, normal] : surface)
        area += glm::length(doubledAreaOf(corners[0], corners[1], corners[2])) / 2;
    return area;
}

double volumeOf(const TriangleSoup& surface) {
    double volume = 0;
    for (const auto& [corners, normal] : surface)
        volume += glm::dot(corners[0] - surface.front().corners[0],
                           doubledAreaOf(corners[0], corners[1], corners[2]));
    return volume / 6;
}

QString faultOf(const TriangleSoup& surface, double rounding) {
    std::vector<Coordinates> points;
    std::map<std::pair<Coordinates, Coordinates>, int> balance;
    for (const auto& [corners, normal] : surface) {
        if (glm::dot(doubledAreaOf(corners[0], corners[1], corners[2]), normal) <= 0)
            return "a triangle that is flat or turned over";
        for (int i = 0; i < 3; ++i) {
            const glm::dvec3& a = corners[i];
            const glm::dvec3& b = corners[(i + 1) % 3];
            if (std::abs(glm::dot(b - a, normal)) > 4 * rounding * (1 + glm::length(b - a)) ||
                std::abs(glm::length(normal) - 1) > 1e-6)
                return "a wrong normal";
            const Coordinates from{a.x, a.y, a.z};
            const Coordinates to{b.x, b.y, b.z};
            points.push_back(from);
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    std::sort(points.begin(), points.end());
    points.erase(std::unique(points.begin(), points.end()), points.end());
    for (const auto& [edge, surplus] : balance) {
        if (anyLiesWithin(points, edge.first, edge.second))
            return "a T-junction";
        if (surplus != 0)
            return "open";
    }
    return {};
}

QString faultOf(const ManifoldMesh& mesh) {
    std::vector<std::map<std::uint32_t, std::uint32_t>> fans(mesh.vertices.size());
    for (const IndexedTriangle& triangle : mesh.triangles)
        for (int i = 0; i < 3; ++i)
            if (!fans[triangle.vertices[i]]
                     .emplace(triangle.vertices[(i + 1) % 3], triangle.vertices[(i + 2) % 3])
                     .second)
                return "an edge with more than two triangles";
    for (auto& fan : fans) {
        if (fan.empty())
            return "an unused vertex";
        std::size_t steps = 1;
        auto step = fan.find(fan.begin()->second);
        for (; step != fan.begin() && step != fan.end(); step = fan.find(step->second))
            ++steps;
        if (step == fan.end() || steps != fan.size())
            return "a vertex without exactly one closed fan";
    }
    return {};
}

std::pair<double, double> measuresOf(const Octree& blocks) {
    std::int64_t units = 0;
    double area = 0;
    blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
        units += block.solid().volumeUnits;
        for (const Direction side : allDirections)
            area +=
                block.outline(side).area -
                sharedArea(block.outline(side), blocks.get(cell + vectorOf(side)).outline(opposite(side)));
        for (const SolidFace& face : block.solid().faces)
            for (std::size_t i = 2; i < face.corners.size() && !face.side; ++i)
                area += glm::length(doubledAreaOf(face.corners[0], face.corners[i - 1], face.corners[i])) /
                        (2 * latticeSteps * latticeSteps);
    });
    return {static_cast<double>(units) / Solid::cellUnits, area};
}

std::size_t pieceCountOf(const Octree& blocks) {
    std::set<Cell, CellLess> seen;
    std::size_t count = 0;
    blocks.forEach(Box::world(), [&](const Cell& start, Block) {
        if (!seen.insert(start).second)
            return;
        ++count;
        for (std::vector<Cell> open{start}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Direction side : allDirections) {
                const Cell next = cell + vectorOf(side);
                if (overlaps(blocks.get(cell).outline(side), blocks.get(next).outline(opposite(side))) &&
                    seen.insert(next).second)
                    open.push_back(next);
            }
        }
    });
    return count;
}

bool hasEdgeJoint(const Octree& blocks) {
    OctreeReader reader(blocks);
    bool found = false;
    blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
        for (const SolidFace& face : block.solid().faces) {
            for (std::size_t i = 0, before = face.corners.size() - 1; i < face.corners.size(); before = i++) {
                const glm::ivec3 from = cell * latticeSteps + face.corners[before];
                const glm::ivec3 edge = face.corners[i] - face.corners[before];
                const int steps = std::gcd(std::gcd(edge.x, edge.y), edge.z);
                // No part of a block is under three steps thick. Each edge belongs to two faces.
                for (int step = 0; step < steps && !found && CellLess()(edge, Cell(0)); step += 3)
                    found = isJointAt(
                        reader,
                        (glm::dvec3(from) + glm::dvec3(edge) * ((step + std::numbers::inv_pi) / steps)) /
                            double{latticeSteps},
                        edge, glm::normalize(glm::dvec3(face.normal)));
            }
        }
    });
    return found;
}

Block blockAmong(Dice& dice, std::span<const Shape> shapes, double cubeChance) {
    const Block block = dice.block();
    const Shape shape =
        dice.chance(cubeChance) ? Shape::Cube : shapes[dice.between(0, static_cast<int>(shapes.size()) - 1)];
    return builtInCatalog()->normalized(
        block.withPose({shape, Orientation::fromIndex(dice.between(0, Orientation::count - 1))}));
}

Octree mixOf(unsigned seed, std::span<const Shape> shapes, const Box& space) {
    Dice dice(seed);
    const double density = dice.real(0.02, 0.9);
    const double cubeChance = dice.real(0, 0.6);
    Octree blocks;
    space.forEachCell([&](const Cell& cell) {
        if (dice.chance(density))
            blocks.set(cell, blockAmong(dice, shapes, cubeChance));
    });
    for (int i = dice.between(1, 5); i > 0; --i) {
        const Box box = dice.boxIn(space);
        blocks = overlaid(blocks, filledBox(box, blockAmong(dice, shapes, cubeChance)));
    }
    return blocks;
}

} // namespace hw::test
