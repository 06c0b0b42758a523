#include "core/fit/solver/plane_poses.h"

#include "core/fit/solver/costs.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace hw::fit {
namespace {

/// A direction is a point on a cube with this many steps from a face's middle to its edge.
constexpr int directionSteps = 6;
constexpr int directionsAlong = 2 * directionSteps + 1;
constexpr int depthSteps = 16;

/// A site with a plane through it, which fills about `total`.
Site siteOfPlane(const glm::vec3& direction, int total) {
    Site site;
    site.addFacing(glm::normalize(direction), 1);
    const glm::vec3 slope = direction / float{directionSteps};
    float height = 0;
    for (int halving = 0; halving < 12; ++halving) {
        for (int i = 0; i < subcellCount; ++i) {
            const float depth = height - glm::dot(slope, glm::vec3(subcellAt(i)) - 1.5F);
            site.fill[i] = static_cast<std::uint8_t>(fullSubcell * std::clamp(depth + 0.5F, 0.F, 1.F));
        }
        height += std::ldexp(totalOf(site.fill) < total ? 3.F : -3.F, -halving);
    }
    return site;
}

} // namespace

PlanePoses::PlanePoses(const PoseLibrary& library)
    : library_(library),
      entries_(std::size_t{directionsAlong} * directionsAlong * directionsAlong * depthSteps) {}

const PlanePoses::List& PlanePoses::near(const glm::vec3& facing, int total) {
    const glm::vec3 size = glm::abs(facing);
    const glm::ivec3 at(facing * (directionSteps / std::max({size.x, size.y, size.z})) +
                        (directionSteps + 0.5F));
    const int depth = std::min(total * depthSteps / fullFill, depthSteps - 1);
    Entry& entry = entries_[((at.z * directionsAlong + at.y) * directionsAlong + at.x) * depthSteps + depth];
    std::call_once(entry.made, [&] {
        const Site site = siteOfPlane(at - directionSteps, (2 * depth + 1) * fullFill / (2 * depthSteps));
        const SiteCosts costs(site, library_);
        std::vector<Label> likely;
        costs.addLikely(likely, 150);
        std::vector<std::pair<float, Label>> ranked;
        ranked.reserve(likely.size());
        for (const Label label : likely)
            ranked.emplace_back(label == emptyLabel || label == library_.cubeLabel() ? 0 : costs.of(label),
                                label);
        std::sort(ranked.begin(), ranked.end());
        for (std::size_t i = 0; i < entry.labels.size(); ++i)
            entry.labels[i] = ranked[std::min(i, ranked.size() - 1)].second;
    });
    return entry.labels;
}

} // namespace hw::fit
