#include "core/mesh/voxelize/crossings.h"

#include "core/base/parallel.h"

#include <cmath>
#include <utility>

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

    /// The first and the last that lie among three positions.
    std::pair<int, int> within(double a, double b, double c) const {
        return {firstBeyond(std::min(std::min(a, b), c)), firstBeyond(std::max(std::max(a, b), c)) - 1};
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

/// For each axis, the first and the last sample that a triangle reaches over.
using SampleRanges = std::array<std::pair<int, int>, 3>;

/// Finds crossings along the axis W. Bands lie across V.
template <int W, int U, int V>
class LineCaster {
public:
    /// The triangles come in `parts`, each of which is cast by one thread.
    LineCaster(const PlacedMesh& placed, const std::array<Samples, 3>& samples, std::size_t parts)
        : placed_(placed), us_(samples[U]), vs_(samples[V]), ws_(samples[W]),
          shift_(slabShiftOf(placed.placement().gridSize[V])),
          found_(parts, Crossings((placed.placement().gridSize[V] >> shift_) + 1)) {}

    void cast(std::size_t part, std::size_t index, const GridTriangle& t, const SampleRanges& ranges) {
        const auto [firstU, lastU] = ranges[U];
        const int lastV =
            firstU > lastU ? -1 : std::min(ranges[V].second, placed_.placement().gridSize[V] - 1);
        for (int v = std::max(0, ranges[V].first); v <= lastV; ++v) {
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
                found_[part][v >> shift_].push_back(crossing);
            }
        }
    }

    Crossings finish(Progress progress) {
        Crossings all(found_[0].size());
        parallelFor(
            all.size(), [&](std::size_t band) { all[band] = takeSorted(band); }, progress, 2);
        return all;
    }

private:
    std::vector<Crossing> takeSorted(std::size_t band) {
        const std::size_t width = placed_.placement().gridSize[U];
        const auto lineOf = [&](const Crossing& each) {
            return (each.cell[V] - (band << shift_)) * width + each.cell[U];
        };
        std::vector<std::uint32_t> next((width << shift_) + 1);
        for (const Crossings& part : found_)
            for (const Crossing& each : part[band])
                ++next[lineOf(each) + 1];
        for (std::size_t line = 1; line < next.size(); ++line)
            next[line] += next[line - 1];
        std::vector<Crossing> result(next.back());
        for (Crossings& part : found_)
            for (const Crossing& each : std::exchange(part[band], {}))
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

    const PlacedMesh& placed_;
    const Samples& us_;
    const Samples& vs_;
    const Samples& ws_;
    int shift_;
    /// By part, and not yet in order.
    std::vector<Crossings> found_;
};

} // namespace

AllCrossings crossingsOf(const PlacedMesh& placed, Progress progress) {
    const GridPlacement& placement = placed.placement();
    const std::vector<Triangle>& triangles = placed.mesh().triangles;
    const std::array samples{Samples(placement, 0), Samples(placement, 1), Samples(placement, 2)};
    const std::size_t parts = std::size_t{4} * workerCount();
    LineCaster<0, 1, 2> alongX(placed, samples, parts);
    LineCaster<1, 0, 2> alongY(placed, samples, parts);
    LineCaster<2, 0, 1> alongZ(placed, samples, parts);
    const auto castPart = [&](std::size_t part) {
        const std::size_t end = triangles.size() * (part + 1) / parts;
        for (std::size_t index = triangles.size() * part / parts; index < end; ++index) {
            progress.throwIfCancelled();
            const GridTriangle triangle = placement.place(triangles[index]);
            const auto& [a, b, c] = triangle;
            const SampleRanges ranges{samples[0].within(a.x, b.x, c.x), samples[1].within(a.y, b.y, c.y),
                                      samples[2].within(a.z, b.z, c.z)};
            alongX.cast(part, index, triangle, ranges);
            alongY.cast(part, index, triangle, ranges);
            alongZ.cast(part, index, triangle, ranges);
        }
    };
    parallelFor(parts, castPart, progress.stage(0, 0.8), 2);
    const Progress sorting = progress.stage(0.8, 1);
    return {alongX.finish(sorting.step(0, 3)), alongY.finish(sorting.step(1, 3)),
            alongZ.finish(sorting.step(2, 3))};
}

} // namespace hw
