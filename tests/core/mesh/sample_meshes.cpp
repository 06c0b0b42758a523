#include "tests/core/mesh/sample_meshes.h"

#include "core/model/octree_algebra.h"

#include <QString>

#include <cmath>
#include <numbers>

namespace hw::test {

Triangles boxTriangles(const glm::vec3& low, const glm::vec3& high) {
    Triangles triangles;
    for (const SolidFace& face : solidOf(Shape::Cube, {}).faces) {
        const auto corner = [&](int i) {
            const glm::vec3 unit = face.corners[i] / latticeSteps;
            return unit * high + (1.0F - unit) * low;
        };
        triangles.push_back({corner(0), corner(1), corner(2)});
        triangles.push_back({corner(0), corner(2), corner(3)});
    }
    return triangles;
}

Triangles roundTriangles(float ring, float tube, int segments) {
    const bool sphere = ring == 0;
    const auto point = [&](int around, int up) {
        const double turn = 2 * std::numbers::pi * (around % segments) / segments;
        const double rise = sphere ? std::numbers::pi * up / segments - std::numbers::pi / 2
                                   : 2 * std::numbers::pi * (up % segments) / segments;
        const double radius = sphere && up % segments == 0 ? 0 : ring + tube * std::cos(rise);
        return glm::vec3(radius * std::sin(turn), tube * std::sin(rise), radius * std::cos(turn));
    };
    Triangles triangles;
    for (int i = 0; i < segments; ++i) {
        for (int j = 0; j < segments; ++j) {
            triangles.push_back({point(i, j), point(i + 1, j), point(i + 1, j + 1)});
            triangles.push_back({point(i, j), point(i + 1, j + 1), point(i, j + 1)});
        }
    }
    return triangles;
}

Triangles operator+(Triangles first, const Triangles& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

QByteArray meshText(const Triangles& triangles, const QByteArray& format) {
    const auto number = [](std::size_t value) { return QByteArray::number(static_cast<qint64>(value)); };
    const auto point = [](const glm::vec3& p) {
        return QByteArray::number(p.x) + ' ' + QByteArray::number(p.y) + ' ' + QByteArray::number(p.z) + '\n';
    };
    QByteArray points;
    QByteArray faces;
    QByteArray facets;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const bool obj = format == "obj";
        facets += "facet normal 0 0 0\nouter loop\n";
        faces += obj ? "f" : "3";
        for (std::size_t corner = 0; corner < 3; ++corner) {
            points += (obj ? "v " : "") + point(triangles[i][corner]);
            facets += "vertex " + point(triangles[i][corner]);
            faces += ' ' + number(3 * i + corner + (obj ? 1 : 0));
        }
        facets += "endloop\nendfacet\n";
        faces += '\n';
    }
    if (format == "stl")
        return "solid sample\n" + facets + "endsolid sample\n";
    if (format == "off")
        return "OFF\n" + number(3 * triangles.size()) + ' ' + number(triangles.size()) + " 0\n" + points +
               faces;
    if (format == "ply")
        return "ply\nformat ascii 1.0\nelement vertex " + number(3 * triangles.size()) +
               "\nproperty float x\nproperty float y\nproperty float z\nelement face " +
               number(triangles.size()) + "\nproperty list uchar int vertex_indices\nend_header\n" + points +
               faces;
    return points + faces;
}

QByteArray binaryStl(const Triangles& triangles) {
    // Many programs start a binary file as if it were text.
    QByteArray bytes = QByteArray("solid binary").leftJustified(80, ' ');
    const auto count = static_cast<std::uint32_t>(triangles.size());
    bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
    for (const Triangle& triangle : triangles)
        bytes.append(12, '\0')
            .append(reinterpret_cast<const char*>(&triangle), sizeof triangle)
            .append(2, '\0');
    return bytes;
}

QByteArray objOfObjects(const std::vector<std::pair<QByteArray, Triangles>>& objects) {
    QByteArray text;
    for (const auto& [name, triangles] : objects) {
        text += "o " + name + '\n';
        for (const Triangle& triangle : triangles) {
            for (const glm::vec3& at : triangle)
                text += QString::asprintf("v %g %g %g\n", at.x, at.y, at.z).toUtf8();
            text += "f -3 -2 -1\n";
        }
    }
    return text;
}

QByteArray quadGltf(const QByteArray& picture) {
    return R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"children":[1],"scale":[-1,1,1]},{"mesh":0,"scale":[-2,1,1],"translation":[9,9,9]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1,"TEXCOORD_1":2},"material":0}]}],
"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0,"texCoord":1}}}],"textures":[{"source":0}],
"accessors":[{"bufferView":0,"componentType":5126,"count":6,"type":"VEC3"},
{"bufferView":0,"byteOffset":72,"componentType":5126,"count":6,"type":"VEC2"},
{"bufferView":0,"byteOffset":120,"componentType":5126,"count":6,"type":"VEC2"}],
"bufferViews":[{"buffer":0,"byteLength":168}],"buffers":[{"byteLength":168,"uri":"my%20quad.bin"}],
"images":[{"uri":"data:image/png;base64,)" +
           picture.toBase64() + "\"}]}";
}

QByteArray quadGltfBuffer() {
    const std::array<float, 42> numbers{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0,
                                        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0};
    return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
}

std::set<Cell, CellLess> cellSet(const Octree& blocks) {
    std::set<Cell, CellLess> cells;
    blocks.forEach(Box::world(), [&](const Cell& cell, Block) { cells.insert(cell); });
    return cells;
}

std::set<Color> colorSet(const Octree& blocks) {
    std::set<Color> colors;
    for (const BlockTally& tally : tallyBlocks(blocks))
        colors.insert(tally.block.color());
    return colors;
}

} // namespace hw::test
