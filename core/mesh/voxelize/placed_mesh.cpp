#include "core/mesh/voxelize/placed_mesh.h"

#include "core/base/parallel.h"
#include "core/mesh/voxelize/holes.h"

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

    /// The lowest and the highest along an axis. It must have corners.
    std::pair<double, double> rangeAlong(int axis) const {
        std::pair range(corners[0][axis], corners[0][axis]);
        for (int i = 1; i < count; ++i)
            range = {std::min(range.first, corners[i][axis]), std::max(range.second, corners[i][axis])};
        return range;
    }
};

/// Far quicker than std::floor, which not every processor has an instruction for.
inline int roundedDown(double value) {
    const int whole = static_cast<int>(value);
    return whole - (value < whole ? 1 : 0);
}

/// The inner layers that a range of coordinates reaches, when each layer is grown by `margin`.
inline std::pair<int, int> layersReached(const std::pair<double, double>& range, int gridSize,
                                         double margin) {
    const double half = gridSize / 2.0;
    return {std::max(1, gridSize - 1 - roundedDown(half - range.first + margin)),
            std::min(gridSize - 2, roundedDown(half + range.second + margin))};
}

} // namespace

int slabShiftOf(int layers) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(layers) / (workerCount() * 16)));
}

PlacedMesh::PlacedMesh(const TriangleMesh& mesh, const GridPlacement& placement)
    : mesh_(mesh), placement_(placement),
      glassIsLoose_(
          std::any_of(mesh.materials.begin(), mesh.materials.end(), std::mem_fn(&MeshMaterial::seeThrough)) &&
          closureOf(mesh) == Closure::ClosedWithoutGlass) {
    const int size = placement.gridSize.z;
    const int shift = slabShiftOf(size);
    for (int first = 0; first < size; first += 1 << shift)
        slabs_.push_back({first, std::min(size, first + (1 << shift)) - 1, {}});
    const PlacedAxis along = placement.along(2);
    for (std::uint32_t index = 0; index < mesh.triangles.size(); ++index) {
        const auto [first, last] = layersReached(along.rangeOf(mesh.triangles[index]), size, 1);
        for (int slab = first >> shift; slab <= last >> shift; ++slab)
            slabs_[slab].triangles.push_back(index);
    }
}

void PlacedMesh::forEachMeeting(const BitGrid& wanted, double margin, const CellVisitor& visit,
                                Progress progress) const {
    const glm::ivec3 size = placement_.gridSize;
    const auto meet = [&](std::uint32_t index, const GridTriangle& triangle, const Box& reach) {
        const CutPolygon whole{{triangle[0], triangle[1], triangle[2]}, 3};
        for (int z = reach.min.z; z <= reach.max.z; ++z) {
            const CutPolygon layer = whole.inLayer(2, z + 0.5 - size.z / 2.0, margin);
            if (layer.count == 0)
                continue;
            const std::pair rows = layersReached(layer.rangeAlong(1), size.y, margin);
            for (int y = rows.first; y <= rows.second; ++y) {
                const CutPolygon row = layer.inLayer(1, y + 0.5 - size.y / 2.0, margin);
                if (row.count == 0)
                    continue;
                const std::pair cells = layersReached(row.rangeAlong(0), size.x, margin);
                if (cells.first <= cells.second)
                    wanted.forEachInRow(y, z, cells.first, cells.second, [&](int x) {
                        visit({x, y, z}, index, triangle);
                    });
            }
        }
    };
    const auto work = [&](std::size_t which) {
        const Slab& slab = slabs_[which];
        if (!wanted.anyIn({{0, 0, slab.first}, {size.x - 1, size.y - 1, slab.last}}))
            return;
        const std::array along{placement_.along(0), placement_.along(1), placement_.along(2)};
        for (const std::uint32_t index : slab.triangles) {
            progress.throwIfCancelled();
            const Triangle& triangle = mesh_.triangles[index];
            Box reach;
            std::tie(reach.min.x, reach.max.x) = layersReached(along[0].rangeOf(triangle), size.x, margin);
            std::tie(reach.min.y, reach.max.y) = layersReached(along[1].rangeOf(triangle), size.y, margin);
            std::tie(reach.min.z, reach.max.z) = layersReached(along[2].rangeOf(triangle), size.z, margin);
            reach.min.z = std::max(reach.min.z, slab.first);
            reach.max.z = std::min(reach.max.z, slab.last);
            if (!reach.empty() && wanted.anyIn(reach))
                meet(index, placement_.place(triangle), reach);
        }
    };
    parallelFor(slabs_.size(), work, progress, 2);
}

BitGrid PlacedMesh::touchedAmong(const BitGrid& wanted, Progress progress, double margin) const {
    BitGrid touched(wanted.size());
    forEachMeeting(
        wanted, margin, [&](const Cell& cell, std::uint32_t, const GridTriangle&) { touched.set(cell); },
        progress);
    return touched;
}

} // namespace hw
