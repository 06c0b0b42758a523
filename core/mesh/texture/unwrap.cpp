#include "core/mesh/texture/unwrap.h"

#include "core/mesh/texture/sheet.h"

#include <algorithm>
#include <cmath>

namespace hw {
namespace {

constexpr int smallestSide = 256;
constexpr int largestSide = 16384;

/// Widens the rows to hold an edge, whose ends are in texels.
void coverEdge(glm::dvec2 top, glm::dvec2 bottom, std::span<Sheet::Row> rows) {
    if (top.y > bottom.y)
        std::swap(top, bottom);
    const int last = static_cast<int>(rows.size()) - 1;
    const double lean = bottom.y > top.y ? (bottom.x - top.x) / (bottom.y - top.y) : 0;
    for (int y = std::clamp(static_cast<int>(top.y), 0, last); y <= std::min<double>(last, bottom.y); ++y) {
        const double enters = y > top.y ? top.x + (y - top.y) * lean : top.x;
        const double leaves = y + 1 < bottom.y ? top.x + (y + 1 - top.y) * lean : bottom.x;
        rows[y].from = std::min(rows[y].from, static_cast<int>(std::max(0.0, std::min(enters, leaves))));
        rows[y].to = std::max(rows[y].to, static_cast<int>(std::max(enters, leaves)) + 1);
    }
}

/// The texels that the chart touches, with the padding to their right and below them.
void findRows(const Chart& chart, double density, std::vector<Sheet::Row>& rows) {
    const int height = static_cast<int>(chart.size.y * density) + 1;
    rows.assign(height + Unwrapping::padding, {std::numeric_limits<int>::max(), 0});
    for (const std::span<const Polygon> face : chart.faces)
        for (const Polygon& polygon : face)
            for (int i = 0; i < polygon.cornerCount; ++i)
                coverEdge(glm::max(chart.flat(polygon.corners[i]), 0.0) * density,
                          glm::max(chart.flat(polygon.corners[(i + 1) % polygon.cornerCount]), 0.0) * density,
                          std::span(rows).first(height));
    for (int y = static_cast<int>(rows.size()) - 1; y >= 0; --y) {
        for (int above = std::max(0, y - Unwrapping::padding); above < y; ++above)
            rows[y] = {std::min(rows[y].from, rows[above].from), std::max(rows[y].to, rows[above].to)};
        // A row between two faces may be empty.
        rows[y] = {std::min(rows[y].from, rows[y].to), rows[y].to + Unwrapping::padding};
    }
}

struct ChartLayout {
    struct Entry {
        Sheet::Place place;
        /// Without the padding.
        glm::ivec2 size;
    };

    int side = 0;
    double fill = 0;
    /// Texels for each unit of length.
    double density = 0;
    std::vector<Entry> entries = {};
};

class ChartPacker {
public:
    ChartPacker(const std::vector<Chart>& charts, Progress progress) : charts_(charts), progress_(progress) {
        for (const Chart& chart : charts) {
            area_ += chart.area;
            girth_ += chart.size.x + chart.size.y;
            widest_ = std::max(widest_, chart.size.x);
        }
    }

    /// The smallest picture that is filled well, and then the most that fits in it.
    std::optional<ChartLayout> best() const {
        std::optional<ChartLayout> layout;
        for (double fill = Unwrapping::wantedFill + 0.02; !layout && fill > 1e-6; fill *= 0.85)
            for (int side = smallestSide; !layout && side <= largestSide; side *= 2)
                layout = attempt(side, fill);
        for (double more = 0.12; layout && more > 0.02; more /= 2)
            if (std::optional<ChartLayout> fuller = attempt(layout->side, layout->fill + more))
                layout = std::move(fuller);
        return layout;
    }

private:
    std::optional<ChartLayout> attempt(int side, double fill) const {
        ChartLayout layout{side, fill, side * std::sqrt(fill / std::max(area_, 1e-300))};
        // A search that fails is slow, so one that is hopeless is not started.
        const double margin = Unwrapping::padding + 0.5;
        const double padded =
            girth_ * layout.density * margin + static_cast<double>(charts_.size()) * margin * margin;
        if (fill + padded / side / side > 0.97 || widest_ * layout.density > side)
            return {};
        Sheet sheet(side);
        std::vector<Sheet::Row> rows;
        layout.entries.reserve(charts_.size());
        for (const Chart& chart : charts_) {
            progress_.throwIfCancelled();
            findRows(chart, layout.density, rows);
            const std::optional<Sheet::Place> place = sheet.place(rows);
            if (!place)
                return {};
            const glm::ivec2 size(std::ranges::max(rows, {}, &Sheet::Row::to).to, rows.size());
            layout.entries.push_back({*place, size - Unwrapping::padding});
        }
        return layout;
    }

    const std::vector<Chart>& charts_;
    Progress progress_;
    double area_ = 0;
    double girth_ = 0;
    double widest_ = 0;
};

} // namespace

std::optional<Unwrapping> unwrapped(std::span<const Polygons* const> meshes, Progress progress) {
    Unwrapping result;
    std::vector<Chart> charts;
    std::map<const Polygon*, PolygonUv*, std::greater<>> coordinatesFrom;
    for (const Polygons* mesh : meshes) {
        std::ranges::move(chartsOf(*mesh, progress), std::back_inserter(charts));
        coordinatesFrom[mesh->data()] = result.coordinates.emplace_back(mesh->size()).data();
    }
    std::ranges::stable_sort(charts, std::greater(),
                             [](const Chart& chart) { return std::pair(float(chart.size.y), chart.size.x); });
    progress.report(0.3);
    const std::optional<ChartLayout> layout = ChartPacker(charts, progress).best();
    if (!layout)
        return {};

    result.side = layout->side;
    result.fill = layout->fill;
    for (std::size_t i = 0; i < charts.size(); ++i) {
        const auto& [place, size] = layout->entries[i];
        const auto& [firstPolygon, firstUv] = *coordinatesFrom.lower_bound(charts[i].faces[0].data());
        for (const std::span<const Polygon> face : charts[i].faces) {
            for (const Polygon& polygon : face) {
                for (int corner = 0; corner < polygon.cornerCount; ++corner) {
                    const glm::dvec2 texel = charts[i].flat(polygon.corners[corner]) * layout->density;
                    firstUv[&polygon - firstPolygon][corner] =
                        (glm::dvec2(place.corner + Unwrapping::padding / 2) +
                         (place.isTurned ? glm::dvec2(size) - texel : texel)) /
                        static_cast<double>(layout->side);
                }
            }
        }
    }
    return result;
}

} // namespace hw
