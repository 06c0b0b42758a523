#include "core/model/basic_solid.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace hw {
namespace {

struct ShapeRow {
    std::string_view name;
    std::uint8_t cornerMask;
};

// The only statement of the shapes' geometry, in the default orientation; all else is derived from it.
constexpr std::array<ShapeRow, basicShapeCount> shapeTable{{
    {"cube", 0b11111111},
    {"slope", 0b00111111},
    {"corner", 0b00101011},
    {"inverse-corner", 0b11111101},
}};

glm::ivec3 cornerAt(int bit) {
    return {bit & 1, bit >> 1 & 1, bit >> 2 & 1};
}

int dotOf(const glm::ivec3& a, const glm::ivec3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

glm::dvec3 doubledArea(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
    return glm::cross(b - a, c - a);
}

std::uint8_t mapCorners(std::uint8_t cornerMask, const AxisMap& map) {
    unsigned mapped = 0;
    for (int bit = 0; bit < 8; ++bit) {
        const glm::ivec3 corner = (map(cornerAt(bit) * 2 - 1) + 1) / 2;
        mapped |= (cornerMask >> bit & 1U) << (corner.x + 2 * corner.y + 4 * corner.z);
    }
    return static_cast<std::uint8_t>(mapped);
}

/// The corners farthest along `normal`; they make a face if there are at least three.
BasicFace farthestCorners(std::uint8_t cornerMask, const glm::ivec3& normal) {
    BasicFace face{{}, normal, -3, std::nullopt};
    for (int bit = 0; bit < 8; ++bit) {
        const int height = dotOf(normal, cornerAt(bit));
        if ((cornerMask >> bit & 1) == 0 || height < face.offset)
            continue;
        if (height > face.offset)
            face.corners.clear();
        face.offset = height;
        face.corners.push_back(cornerAt(bit));
    }
    return face;
}

void windAnticlockwise(BasicFace& face) {
    const glm::ivec3 first = face.corners.front();
    std::sort(face.corners.begin() + 1, face.corners.end(), [&](const glm::ivec3& a, const glm::ivec3& b) {
        return glm::dot(doubledArea(first, a, b), glm::dvec3(face.normal)) > 0;
    });
}

/// A triangle of the side is covered where the face has both ends of that triangle's outer edge.
Cover coverOf(const BasicFace& face, int axis) {
    unsigned cover = 0;
    for (int edge = 0; edge < 4; ++edge) {
        const int across = (axis + 1 + edge / 2) % 3;
        const auto onEdge = [&](const glm::ivec3& corner) { return corner[across] == edge % 2; };
        if (std::count_if(face.corners.begin(), face.corners.end(), onEdge) == 2)
            cover |= 1U << edge;
    }
    return static_cast<Cover>(cover);
}

BasicSolid makeSolid(std::uint8_t cornerMask) {
    BasicSolid solid;
    solid.cornerMask = cornerMask;
    Box{Cell(-1), Cell(1)}.forEachCell([&](const glm::ivec3& normal) {
        BasicFace face = farthestCorners(cornerMask, normal);
        if (normal == glm::ivec3(0) || face.corners.size() < 3)
            return;
        windAnticlockwise(face);
        if (dotOf(normal, normal) == 1) {
            face.side = nearestDirection(normal);
            solid.covers[indexOf(*face.side)] = coverOf(face, axisOf(*face.side));
        }
        for (std::size_t i = 2; i < face.corners.size(); ++i) {
            const glm::dvec3 area = doubledArea(face.corners[0], face.corners[i - 1], face.corners[i]);
            solid.volumeSixths += static_cast<int>(std::lround(glm::dot(area, glm::dvec3(face.corners[0]))));
        }
        solid.faces.push_back(std::move(face));
    });
    return solid;
}

struct ShapeTables {
    std::array<std::array<BasicSolid, Orientation::count>, basicShapeCount> solids;
    std::array<std::optional<Pose>, 256> poses;

    ShapeTables() {
        for (const Shape shape : basicShapes) {
            for (int index = 0; index < Orientation::count; ++index) {
                const Orientation orientation = Orientation::fromIndex(index);
                const std::uint8_t mask =
                    mapCorners(shapeTable[indexOf(shape)].cornerMask, orientation.rotation());
                if (!poses[mask])
                    poses[mask] = Pose{shape, orientation};
                BasicSolid& solid = solids[indexOf(shape)][index];
                solid = makeSolid(mask);
                solid.canonical = poses[mask]->orientation;
            }
        }
    }
};

const ShapeTables& shapeTables() {
    static const ShapeTables tables;
    return tables;
}

} // namespace

const BasicSolid& basicSolidOf(Shape shape, Orientation orientation) {
    return shapeTables().solids[isIn(ShapeSet::Basic, shape) ? indexOf(shape) : 0][orientation.index()];
}

std::optional<Pose> poseWithCorners(std::uint8_t cornerMask) {
    return shapeTables().poses[cornerMask];
}

} // namespace hw
