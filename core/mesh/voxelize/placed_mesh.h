#pragma once

#include "core/base/progress.h"
#include "core/mesh/voxelize/bit_grid.h"
#include "core/mesh/voxelize/triangle_mesh.h"
#include "core/model/placement.h"

#include <functional>
#include <span>

namespace hw {

using GridTriangle = std::array<glm::dvec3, 3>;

/// From a mesh's points to one coordinate of the grid.
struct PlacedAxis {
    int source;
    double center;
    double factor;

    double operator()(const glm::vec3& point) const { return ((&point.x)[source] - center) * factor; }
    /// The lowest and the highest.
    std::pair<double, double> rangeOf(const Triangle& triangle) const {
        const double a = (*this)(triangle[0]);
        const double b = (*this)(triangle[1]);
        const double c = (*this)(triangle[2]);
        return {std::min(std::min(a, b), c), std::max(std::max(a, b), c)};
    }
};

/// How a mesh lies in a grid of cells. The grid has an empty layer all round. Points are measured from its
/// middle, so that mirrored triangles meet exactly mirrored arithmetic.
struct GridPlacement {
    AxisMap turn;
    /// The point of the mesh that lands in the middle.
    glm::dvec3 center{0};
    /// Cells for each unit of the mesh.
    double scale = 1;
    glm::ivec3 gridSize{3};

    PlacedAxis along(int axis) const {
        const int source = axisOf(turn.images[0]) == axis ? 0 : axisOf(turn.images[1]) == axis ? 1 : 2;
        return {source, (&center.x)[source], isPositive(turn.images[source]) ? scale : -scale};
    }
    GridTriangle place(const Triangle& triangle) const {
        const PlacedAxis x = along(0);
        const PlacedAxis y = along(1);
        const PlacedAxis z = along(2);
        const auto placed = [&](const glm::vec3& point) { return glm::dvec3(x(point), y(point), z(point)); };
        return {placed(triangle[0]), placed(triangle[1]), placed(triangle[2])};
    }
    /// From the mesh's points to the cells of a ship, in which the grid starts at `origin`.
    Placement toCells(const Cell& origin) const {
        return Placement{glm::dvec3(origin) + glm::dvec3(gridSize) / 2.0,
                         Placement::of({turn}).basis * scale} *
               Placement{-center};
    }
    Box inner() const { return {Cell(1), gridSize - 2}; }
    glm::dvec3 centerOf(const Cell& cell) const { return glm::dvec3(cell * 2 + 1 - gridSize) / 2.0; }
};

/// Faces this near to a cell's side, in cells, are taken to lie in it.
inline constexpr double onSideTolerance = 0.004;

/// The triangles that reach into, or come near, a few layers across z. A thread owns a slab's rows.
struct Slab {
    int first = 0;
    int last = 0;
    std::vector<std::uint32_t> triangles;
};

/// Two to this power is how many of a grid's `layers` a thread should take at a time.
int slabShiftOf(int layers);

class PlacedMesh {
public:
    PlacedMesh(const TriangleMesh& mesh, const GridPlacement& placement);

    const TriangleMesh& mesh() const { return mesh_; }
    const GridPlacement& placement() const { return placement_; }
    /// Panes that stand on a closed hull say nothing of which side is the inside.
    bool isLoosePane(std::size_t triangle) const { return glassIsLoose_ && mesh_.isSeeThrough(triangle); }
    const std::vector<Slab>& slabs() const { return slabs_; }

    using CellVisitor = std::function<void(const Cell&, std::uint32_t index, const GridTriangle&)>;
    /// Visits each of the `wanted` cells with each triangle that meets it, once the cell is grown by `margin`
    /// (under 1) on all sides. Runs on all cores; the cells of one layer across z stay on one thread.
    void forEachMeeting(const BitGrid& wanted, double margin, const CellVisitor& visit,
                        Progress progress) const;
    /// Those of the `wanted` cells that a triangle meets. By default, lying in a cell's side does not count.
    BitGrid touchedAmong(const BitGrid& wanted, Progress progress, double margin = -onSideTolerance) const;

private:
    const TriangleMesh& mesh_;
    GridPlacement placement_;
    bool glassIsLoose_;
    std::vector<Slab> slabs_;
};

} // namespace hw
