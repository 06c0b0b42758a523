#include "core/formats/mesh/point_lattice.h"

#include "core/mesh/color/reduce_colors.h"
#include "core/model/octree_builder.h"
#include "core/storage/failure.h"

#include <QCoreApplication>

#include <glm/common.hpp>

#include <numeric>
#include <unordered_set>

namespace hw {
namespace {

[[noreturn]] void failAsScan() {
    throw FileError(QCoreApplication::translate(
        "PointLattice", "The file holds no triangles, and its points do not lie on a lattice of cubes. "
                        "Make a mesh of them first."));
}

struct Lattice {
    glm::dvec3 low{0};
    glm::dvec3 high{0};
    double pitch = 1;
    /// The points are a whole number of units apart.
    bool isWhole = true;
};

/// The distances between neighbouring planes of points, across all three axes, from the least.
std::vector<double> gapsOf(const std::vector<MeshPoint>& points, Lattice& lattice) {
    std::vector<double> gaps;
    for (int axis = 0; axis < 3; ++axis) {
        std::unordered_set<double> distinct;
        for (const MeshPoint& point : points)
            // Rounding may give each plane a few values, but not this many.
            if (distinct.insert(point.position[axis]).second && distinct.size() > 16 * limits::worldSide)
                failAsScan();
        std::vector<double> planes(distinct.begin(), distinct.end());
        std::sort(planes.begin(), planes.end());
        lattice.low[axis] = planes.front();
        lattice.high[axis] = planes.back();
        const double rounding = 1e-6 * std::max(std::abs(planes.front()), std::abs(planes.back()));
        for (std::size_t i = 1; i < planes.size(); ++i)
            if (const double gap = planes[i] - planes[i - 1]; gap > std::min(rounding, 0.25))
                gaps.push_back(gap);
    }
    std::sort(gaps.begin(), gaps.end());
    return gaps;
}

Lattice latticeOf(const std::vector<MeshPoint>& points) {
    Lattice lattice;
    const std::vector<double> gaps = gapsOf(points, lattice);
    if (gaps.empty())
        return lattice;
    lattice.isWhole = std::all_of(gaps.begin(), gaps.end(),
                                  [](double gap) { return gap == std::round(gap) && gap < 1e15; });
    std::int64_t divisor = 0;
    double length = 0;
    double steps = 0;
    lattice.pitch = gaps.front();
    for (const double gap : gaps) {
        divisor = lattice.isWhole ? std::gcd(divisor, static_cast<std::int64_t>(gap)) : 0;
        // Files round their numbers, so the pitch is a mean.
        length += gap;
        steps += std::round(gap / lattice.pitch);
        lattice.pitch = length / steps;
    }
    if (lattice.isWhole)
        lattice.pitch = static_cast<double>(divisor);
    return lattice;
}

/// The cell of the lowest corner. Points keep their place where they mark cells or their middles.
Cell firstCellOf(const Lattice& lattice) {
    const glm::dvec3 size = glm::round((lattice.high - lattice.low) / lattice.pitch);
    if (std::max({size.x, size.y, size.z}) >= limits::worldSide)
        failAsScan();
    const glm::dvec3 first = glm::floor(lattice.low / lattice.pitch + 0.25);
    const glm::dvec3 reach = glm::max(glm::abs(first), glm::abs(first + size));
    return std::max({reach.x, reach.y, reach.z}) <= limits::maxCoordinate ? Cell(first)
                                                                          : -Cell(size + 1.0) / 2;
}

/// A scan that was written with three decimals also lies on a lattice, but its points do not touch there.
bool mostlyTouch(const Octree& blocks, const std::vector<Cell>& cells) {
    const std::size_t step = cells.size() / 1000 + 1;
    std::ptrdiff_t balance = 0;
    for (std::size_t i = 0; i < cells.size(); i += step) {
        bool touches = false;
        blocks.forEach(Box::of(cells[i]).grown(1),
                       [&](const Cell& cell, Block) { touches |= cell != cells[i]; });
        balance += touches ? 1 : -1;
    }
    return balance >= 0;
}

} // namespace

Octree blocksOfPoints(const std::vector<MeshPoint>& points, const AxisMap& turn, Block block,
                      std::optional<int> maxColors, Progress progress) {
    const Lattice lattice = latticeOf(points);
    const Cell first = firstCellOf(lattice);
    ColorMap reduced;
    if (maxColors) {
        ColorCounts counts;
        for (const MeshPoint& point : points)
            ++counts[point.color.value_or(block.color())];
        reduced = reducedColors(counts, *maxColors);
    }

    OctreeBuilder builder;
    std::vector<Cell> cells;
    cells.reserve(points.size());
    for (const MeshPoint& point : points) {
        if (cells.size() % 65536 == 0)
            progress.report(cells.size(), points.size());
        const glm::dvec3 steps = (point.position - lattice.low) / lattice.pitch;
        const glm::dvec3 miss = glm::abs(steps - glm::round(steps));
        if (std::max({miss.x, miss.y, miss.z}) > 0.1)
            failAsScan();
        const Color color = point.color.value_or(block.color());
        cells.push_back(turn.mapCell(first + Cell(glm::round(steps))));
        builder.set(cells.back(), block.withColor(maxColors ? reduced.at(color) : color));
    }
    Octree blocks = builder.finish();
    // A few loose blocks on whole numbers are believed.
    if ((!lattice.isWhole || points.size() > 1000) && !mostlyTouch(blocks, cells))
        failAsScan();
    return blocks;
}

} // namespace hw
