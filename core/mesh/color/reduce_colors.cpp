#include "core/mesh/color/reduce_colors.h"

#include "core/mesh/color/srgb.h"

#include <queue>

#include <cmath>
#include <span>

namespace hw {
namespace {

struct Swatch {
    Color color;
    glm::dvec3 point;
    double weight;
};

/// Colours that will share one.
struct SwatchGroup {
    std::span<Swatch> swatches;
    glm::dvec3 mean{0};
    /// The summed squared error along each channel.
    glm::dvec3 error{0};

    explicit SwatchGroup(std::span<Swatch> members) : swatches(members) {
        double weight = 0;
        for (const Swatch& swatch : swatches) {
            mean += swatch.point * swatch.weight;
            weight += swatch.weight;
        }
        mean /= weight;
        for (const Swatch& swatch : swatches.subspan(swatches.size() == 1 ? 1 : 0))
            error += (swatch.point - mean) * (swatch.point - mean) * swatch.weight;
    }

    double totalError() const { return error.x + error.y + error.z; }
    bool operator<(const SwatchGroup& other) const { return totalError() < other.totalError(); }

    Color representative() const {
        // Near the mean, and better a common colour than a rare blend.
        const auto cost = [&](const Swatch& swatch) {
            const glm::dvec3 squares = (swatch.point - mean) * (swatch.point - mean);
            return (squares.x + squares.y + squares.z + 0.01) / swatch.weight;
        };
        return std::min_element(swatches.begin(), swatches.end(),
                                [&](const Swatch& a, const Swatch& b) { return cost(a) < cost(b); })
            ->color;
    }
};

} // namespace

ColorMap reducedColors(const ColorCounts& counts, int maxColors) {
    if (counts.empty())
        return {};
    std::vector<Swatch> swatches;
    swatches.reserve(counts.size());
    // The eye minds green most. The root lets a small bright marking hold its own against a large grey hull.
    for (const auto& [color, count] : counts)
        swatches.push_back({color, glm::dvec3(channelsOf(color)) * glm::dvec3(1.7, 2, 1.4),
                            std::sqrt(static_cast<double>(std::max<std::uint64_t>(count, 1)))});
    std::sort(swatches.begin(), swatches.end(),
              [](const Swatch& a, const Swatch& b) { return a.color < b.color; });

    std::priority_queue<SwatchGroup> groups;
    groups.emplace(swatches);
    while (static_cast<int>(groups.size()) < maxColors && groups.top().totalError() > 0) {
        const SwatchGroup worst = groups.top();
        groups.pop();
        const int channel = axisOf(nearestDirection(worst.error));
        const auto middle =
            std::partition(worst.swatches.begin(), worst.swatches.end(),
                           [&](const Swatch& swatch) { return swatch.point[channel] < worst.mean[channel]; });
        groups.emplace(std::span(worst.swatches.begin(), middle));
        groups.emplace(std::span(middle, worst.swatches.end()));
    }

    ColorMap map;
    for (; !groups.empty(); groups.pop()) {
        const Color shared = groups.top().representative();
        for (const Swatch& swatch : groups.top().swatches)
            map[swatch.color] = shared;
    }
    return map;
}

} // namespace hw
