#pragma once

#include "core/mesh/voxelize/triangle_mesh.h"
#include "core/model/octree.h"

#include <QByteArray>

#include <set>

namespace hw::test {

using Triangles = std::vector<Triangle>;

// These are closed and wound outwards.
Triangles boxTriangles(const glm::vec3& low, const glm::vec3& high);
/// A ring of tube radius `tube` about the y axis; a sphere where `ring` is zero.
Triangles roundTriangles(float ring, float tube, int segments);

Triangles operator+(Triangles first, const Triangles& second);

/// A text file in the format "obj", "stl", "ply" or "off".
QByteArray meshText(const Triangles& triangles, const QByteArray& format);
QByteArray binaryStl(const Triangles& triangles);
QByteArray objOfObjects(const std::vector<std::pair<QByteArray, Triangles>>& objects);

/// A textured square under two mirroring nodes, one of which doubles its width. The texture is embedded and
/// uses the second set of coordinates. The buffer is expected in "my quad.bin".
QByteArray quadGltf(const QByteArray& picture);
QByteArray quadGltfBuffer();

std::set<Cell, CellLess> cellSet(const Octree& blocks);
std::set<Color> colorSet(const Octree& blocks);

} // namespace hw::test
