#include "core/mesh/voxelize/crossings.h"

#include "core/base/parallel.h"

#include <cmath>

namespace hw {
namespace {

/// Where cells are tested along one axis: a hair from their middles, towards the middle of the grid. The
/// edges and 45-degree faces of tidy meshes then miss every line, and do so alike on both sides.
class Samples {
public:
    Samples(const GridPlacement& placement, int axis) : size_(placement.gridSize[axis]) {
        constexpr std::array hairs{0.00113, 0.00271, 0.00179};
        for (int i = -1; i <= size_; ++i) {
            const double middle = i + 0.5 - size_ / 2.0;
            positions_.push_back(middle > 0 ? middle - hairs[axis] : middle + hairs[axis]);
        }
    }

    double operator[](int i) const { return positions_[i + 1]; }

    int firstBeyond(double position) const {
        const int i = std::clamp(static_cast<int>(position + (size_ + 1) / 2.0), 0, size_);
        return i + ((*this)[i] <= position ? 1 : 0) - ((*this)[i - 1] > position ? 1 : 0);
    }

    Crossing crossingAt(double position, int axis, Cell cell) const {
        cell[axis] = std::clamp(firstBeyond(position), 1, size_ - 1);
        const double side = cell[axis] - size_ / 2.0;
        // A face that lies in the side between two cells belongs to the one nearer to the middle.
        const bool onSide = std::abs(position - side) < onSideTolerance;
        const bool before = onSide ? side >= 0 : position < side;
        const bool within = onSide ? side <= 0 : position > side;
        return {cell, 0, (before && cell[axis] > 1) || cell[axis] == size_ - 1,
                (within && cell[axis] < size_ - 1) || cell[axis] == 1};
    }

private:
    int size_;
    std::vector<double> positions_;
};

/// Finds crossings along the axis W. Slabs lie across V.
template <int W, int U, int V>
class LineCaster {
public:
    explicit LineCaster(const PlacedMesh& placed)
        : placed_(placed), us_(placed.placement(), U), vs_(placed.placement(), V),
          ws_(placed.placement(), W) {}

    Crossings run(Progress progress) const {
        const std::vector<Slab>& slabs = placed_.slabsAlong(V);
        Crossings all(slabs.size());
        const auto work = [&](std::size_t i) {
            std::vector<Crossing> found;
            for (const std::uint32_t index : slabs[i].triangles) {
                progress.throwIfCancelled();
                cast(index, slabs[i], found);
            }
            all[i] = sorted(found, slabs[i]);
        };
        parallelFor(slabs.size(), work, progress, 2);
        return all;
    }

private:
    std::vector<Crossing> sorted(const std::vector<Crossing>& found, const Slab& slab) const {
        const std::size_t width = placed_.placement().gridSize[U];
        const auto lineOf = [&](const Crossing& each) {
            return (each.cell[V] - slab.first) * width + each.cell[U];
        };
        std::vector<std::uint32_t> next(width * (slab.last - slab.first + 1) + 1);
        for (const Crossing& each : found)
            ++next[lineOf(each) + 1];
        for (std::size_t line = 1; line < next.size(); ++line)
            next[line] += next[line - 1];
        std::vector<Crossing> result(found.size());
        for (const Crossing& each : found)
            result[next[lineOf(each)]++] = each;
        for (std::size_t line = 0, start = 0; line + 1 < next.size(); start = next[line++])
            if (next[line] > start + 1)
                std::sort(result.data() + start, result.data() + next[line],
                          [](const Crossing& a, const Crossing& b) { return a.cell[W] < b.cell[W]; });
        return result;
    }

    /// The samples along U that can lie in the triangle at the height `v`, with one to spare at each end.
    std::pair<int, int> spanAt(const GridTriangle& t, double v) const {
        double low = 1e9;
        double high = -1e9;
        for (int i = 0, before = 2; i < 3; before = i++) {
            if ((t[i][V] < v) == (t[before][V] < v))
                continue;
            const double u = t[i][U] + (t[before][U] - t[i][U]) * (v - t[i][V]) / (t[before][V] - t[i][V]);
            low = std::min(low, u);
            high = std::max(high, u);
        }
        return {us_.firstBeyond(low) - 1, us_.firstBeyond(high)};
    }

    void cast(std::uint32_t index, const Slab& slab, std::vector<Crossing>& found) const {
        const GridTriangle t = placed_.placement().place(placed_.mesh().triangles[index]);
        const int firstV = std::max(slab.first, vs_.firstBeyond(std::min({t[0][V], t[1][V], t[2][V]})));
        const int lastV = std::min(slab.last, vs_.firstBeyond(std::max({t[0][V], t[1][V], t[2][V]})) - 1);
        if (firstV > lastV)
            return;
        const int firstU = us_.firstBeyond(std::min({t[0][U], t[1][U], t[2][U]}));
        const int lastU = us_.firstBeyond(std::max({t[0][U], t[1][U], t[2][U]})) - 1;
        for (int v = firstV; v <= lastV; ++v) {
            const std::pair span = lastU - firstU > 8 ? spanAt(t, vs_[v]) : std::pair(firstU, lastU);
            for (int u = std::max(firstU, span.first); u <= std::min(lastU, span.second); ++u) {
                // Swapping an edge's ends flips its sign exactly, so no line slips between two triangles.
                const auto weight = [&](const glm::dvec3& a, const glm::dvec3& b) {
                    return (a[U] - us_[u]) * (b[V] - vs_[v]) - (a[V] - vs_[v]) * (b[U] - us_[u]);
                };
                const double a = weight(t[1], t[2]);
                const double b = weight(t[2], t[0]);
                const double c = weight(t[0], t[1]);
                const double area = a + b + c;
                if (area == 0 || (std::min({a, b, c}) < 0 && std::max({a, b, c}) > 0))
                    continue;
                Cell cell(u);
                cell[V] = v;
                Crossing crossing = ws_.crossingAt((a * t[0][W] + b * t[1][W] + c * t[2][W]) / area, W, cell);
                if (!placed_.isLoosePane(index))
                    crossing.winding = area > 0 ? 1 : -1;
                found.push_back(crossing);
            }
        }
    }

    const PlacedMesh& placed_;
    Samples us_;
    Samples vs_;
    Samples ws_;
};

} // namespace

Crossings crossingsAlong(const PlacedMesh& placed, int axis, Progress progress) {
    if (axis == 0)
        return LineCaster<0, 1, 2>(placed).run(progress);
    return axis == 1 ? LineCaster<1, 0, 2>(placed).run(progress) : LineCaster<2, 0, 1>(placed).run(progress);
}

} // namespace hw
