#include "core/mesh/voxelize/placed_mesh.h"

#include "core/base/parallel.h"
#include "core/mesh/voxelize/holes.h"

#include <cmath>

namespace hw {
namespace {

/// A triangle cut by up to four planes.
struct CutPolygon {
    std::array<glm::dvec3, 12> corners;
    int count = 0;

    /// The part where `side * (coordinate - bound)` is not negative.
    CutPolygon cut(int axis, double bound, double side) const {
        CutPolygon kept;
        for (int i = 0, before = count - 1; i < count && kept.count < 10; before = i++) {
            const double from = side * (corners[before][axis] - bound);
            const double to = side * (corners[i][axis] - bound);
            if ((from < 0) != (to < 0))
                kept.corners[kept.count++] = (corners[i] * from - corners[before] * to) / (from - to);
            if (to >= 0)
                kept.corners[kept.count++] = corners[i];
        }
        return kept;
    }

    CutPolygon inLayer(int axis, double middle, double margin) const {
        return cut(axis, middle - 0.5 - margin, 1).cut(axis, middle + 0.5 + margin, -1);
    }
};

/// The inner layers across `axis` that the points reach, when each layer is grown by `margin`.
inline std::pair<int, int> layersReached(std::span<const glm::dvec3> points, int axis, int gridSize,
                                         double margin) {
    if (points.empty())
        return {1, 0};
    double low = (&points[0].x)[axis];
    double high = low;
    for (const glm::dvec3& point : points.subspan(1)) {
        low = std::min(low, (&point.x)[axis]);
        high = std::max(high, (&point.x)[axis]);
    }
    const double half = gridSize / 2.0;
    return {std::max(1, gridSize - 1 - static_cast<int>(std::floor(half - low + margin))),
            std::min(gridSize - 2, static_cast<int>(std::floor(half + high + margin)))};
}

} // namespace

PlacedMesh::PlacedMesh(const TriangleMesh& mesh, const GridPlacement& placement)
    : mesh_(mesh), placement_(placement),
      glassIsLoose_(
          std::any_of(mesh.materials.begin(), mesh.materials.end(), std::mem_fn(&MeshMaterial::seeThrough)) &&
          closureOf(mesh) == Closure::ClosedWithoutGlass) {
    const auto sortAlong = [&](std::size_t which) {
        const int axis = static_cast<int>(which) + 1;
        const int size = placement.gridSize[axis];
        const int shift =
            static_cast<int>(std::bit_width(static_cast<unsigned>(size) / (workerCount() * 16)));
        std::vector<Slab>& slabs = slabs_[which];
        for (int first = 0; first < size; first += 1 << shift)
            slabs.push_back({first, std::min(size, first + (1 << shift)) - 1, {}});
        for (std::uint32_t index = 0; index < mesh.triangles.size(); ++index) {
            const auto [first, last] = layersReached(placement.place(mesh.triangles[index]), axis, size, 1);
            for (int slab = first >> shift; slab <= last >> shift; ++slab)
                slabs[slab].triangles.push_back(index);
        }
    };
    parallelFor(2, sortAlong, {}, 1);
}

void PlacedMesh::forEachMeeting(const BitGrid& wanted, double margin, const CellVisitor& visit,
                                Progress progress) const {
    const glm::ivec3 size = placement_.gridSize;
    const auto meet = [&](std::uint32_t index, const GridTriangle& triangle, const Box& reach) {
        const CutPolygon whole{{triangle[0], triangle[1], triangle[2]}, 3};
        for (int z = reach.min.z; z <= reach.max.z; ++z) {
            const CutPolygon layer = whole.inLayer(2, z + 0.5 - size.z / 2.0, margin);
            const std::pair rows = layersReached(
                {layer.corners.data(), static_cast<std::size_t>(layer.count)}, 1, size.y, margin);
            for (int y = rows.first; y <= rows.second; ++y) {
                const CutPolygon row = layer.inLayer(1, y + 0.5 - size.y / 2.0, margin);
                const std::pair cells = layersReached(
                    {row.corners.data(), static_cast<std::size_t>(row.count)}, 0, size.x, margin);
                if (cells.first <= cells.second)
                    wanted.forEachInRow(y, z, cells.first, cells.second, [&](int x) {
                        visit({x, y, z}, index, triangle);
                    });
            }
        }
    };
    const auto work = [&](std::size_t which) {
        const Slab& slab = slabsAlong(2)[which];
        if (!wanted.anyIn({{0, 0, slab.first}, {size.x - 1, size.y - 1, slab.last}}))
            return;
        for (const std::uint32_t index : slab.triangles) {
            progress.throwIfCancelled();
            const GridTriangle triangle = placement_.place(mesh_.triangles[index]);
            Box reach;
            std::tie(reach.min.x, reach.max.x) = layersReached(triangle, 0, size.x, margin);
            std::tie(reach.min.y, reach.max.y) = layersReached(triangle, 1, size.y, margin);
            std::tie(reach.min.z, reach.max.z) = layersReached(triangle, 2, size.z, margin);
            reach.min.z = std::max(reach.min.z, slab.first);
            reach.max.z = std::min(reach.max.z, slab.last);
            if (!reach.empty() && wanted.anyIn(reach))
                meet(index, triangle, reach);
        }
    };
    parallelFor(slabsAlong(2).size(), work, progress, 2);
}

BitGrid PlacedMesh::touchedAmong(const BitGrid& wanted, Progress progress, double margin) const {
    BitGrid touched(wanted.size());
    forEachMeeting(
        wanted, margin, [&](const Cell& cell, std::uint32_t, const GridTriangle&) { touched.set(cell); },
        progress);
    return touched;
}

} // namespace hw
