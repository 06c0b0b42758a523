#pragma once

#include "core/mesh/export/manifold.h"
#include "tests/support/ships.h"

#include <QString>

// What an exported surface must be, worked out without the exporter. Lengths are in cells.

namespace hw::test {

struct SoupTriangle {
    std::array<glm::dvec3, 3> corners;
    /// As the mesh or the file states it.
    glm::dvec3 normal;
};
using TriangleSoup = std::vector<SoupTriangle>;

TriangleSoup surfaceOf(const ExportMesh& mesh);
double areaOf(const TriangleSoup& surface);
double volumeOf(const TriangleSoup& surface);

/// Empty for a surface that is closed once equal points are welded, with right normals and no corner within
/// an edge. Each coordinate may be off by `rounding`.
QString faultOf(const TriangleSoup& surface, double rounding = 1e-12);
/// Empty where each edge has two triangles and each vertex one fan.
QString faultOf(const ManifoldMesh& mesh);

/// The volume and the exposed area, block by block.
std::pair<double, double> measuresOf(const Octree& blocks);
/// How many bodies the blocks make, joined where their sides overlap.
std::size_t pieceCountOf(const Octree& blocks);
/// Whether a small circle around some block's edge passes through two separate bodies of matter.
bool hasEdgeJoint(const Octree& blocks);

/// Like Dice::block, but a cube or one of `shapes`.
Block blockAmong(Dice& dice, std::span<const Shape> shapes, double cubeChance);
/// Boxes of one block among single blocks, so that large faces meet small ones.
Octree mixOf(unsigned seed, std::span<const Shape> shapes, const Box& space);

} // namespace hw::test
