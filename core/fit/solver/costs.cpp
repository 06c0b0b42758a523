#include "core/fit/solver/costs.h"

#include "core/fit/solver/thin_parts.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace hw::fit {
namespace {

/// For a whole cell's volume that is wrongly filled or left empty.
constexpr float volumeWeight = 1.1F;
/// For a cell's side of any surface, which keeps a hull from crinkling.
constexpr float areaWeight = 0.1F;
constexpr float creaseWeight = 0.5F;
/// For a cell of a wing that one could see through.
constexpr float holeCost = 6;

} // namespace

Facings::Facings(const Site& site) {
    const auto& facings = site.facings;
    float largest = 0;
    for (const glm::vec3& facing : facings)
        largest = std::max(largest, glm::length(facing));
    for (const glm::vec3& facing : facings) {
        if (const float area = glm::length(facing); area > 0) {
            doubts_[count_] = 0.5F * std::max(0.F, 1 - area / (0.4F * largest));
            normals_[count_++] = facing / area;
        }
    }
    for (const Direction side : allDirections)
        sideAngles_[indexOf(side)] = angleTo(glm::vec3(vectorOf(side)));
}

float Facings::angleTo(const glm::vec3& normal) const {
    float least = count_ == 0 ? 0.5F : 2;
    for (int i = 0; i < count_; ++i)
        least = std::min(least, glm::distance(normal, normals_[i]) + doubts_[i]);
    return least;
}

SiteCosts::SiteCosts(const Surface& surface, std::uint32_t number, const PoseLibrary& library)
    : SiteCosts(surface.sites[number], library) {
    const int total = totalOf(site_.fill);
    const ThinPart thin = thinPartAt(surface, site_, total);
    // The basic shapes must fatten a thin part far more, which must still cost less than losing it.
    lossCost_ = (library.set() == ShapeSet::Basic ? 7.F : 2.F) * thin.thinness;
    thinTotal_ = std::clamp(total / 2, fullFill / 9, fullFill / 5);
    if (thin.sheetAxis)
        sheetAxes_ = 1U << *thin.sheetAxis;
}

float SiteCosts::of(Label label) const {
    const PoseLibrary::Entry& entry = library_[label];
    float cost =
        entry.rarity + volumeWeight / fullFill * static_cast<float>(distanceBetween(entry.fill, site_.fill));
    for (const PoseLibrary::Face& face : entry.innerFaces)
        cost += face.area * (facings_.angleTo(face.normal) + areaWeight);
    cost += creaseWeight / 2 * entry.fold;
    if (site_.isTip && !entry.pose)
        return forbidden;
    if (entry.total < thinTotal_)
        cost += lossCost_;
    if ((sheetAxes_ & ~entry.blockedAxes) != 0)
        cost += holeCost;
    for (unsigned sides = site_.wholeSides; sides != 0; sides &= sides - 1)
        if (!entry.sides[std::countr_zero(sides)].outline->full())
            return forbidden;
    return cost;
}

void SiteCosts::addLikely(std::vector<Label>& labels, int count) const {
    const int total = totalOf(site_.fill);
    const Octants own = octantsOf(site_.fill);
    const int reach = fullFill * 2 / 5;
    const int first = std::max<int>(1, library_.firstWith(total - reach));
    const int end = std::min(library_.cubeLabel(), library_.firstWith(total + reach));
    // A histogram of the distances finds the nearest without a sort.
    constexpr int binShift = 4;
    std::array<std::uint8_t, Pose::count> bins; // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::array<int, 128> counts{};
    const Octants* const octants = library_.octants().data();
    for (int label = first; label < end; ++label) {
        int distance = 0;
        for (int i = 0; i < 8; ++i)
            distance += std::abs(octants[label][i] - own[i]);
        ++counts[bins[label] = static_cast<std::uint8_t>(distance >> binShift)];
    }
    int last = 0;
    constexpr int farthest = 58;
    for (int taken = counts[0]; taken < count && last < farthest;)
        taken += counts[++last];
    labels.push_back(emptyLabel);
    labels.push_back(library_.cubeLabel());
    for (int label = first; label < end; ++label)
        if (bins[label] <= last || (library_[static_cast<Label>(label)].blockedAxes & sheetAxes_) != 0)
            labels.push_back(static_cast<Label>(label));
}

SideCosts::SideCosts(const Facings& here, Direction side, const Facings* beyond) {
    const auto angle = [&](Direction facing) {
        return ((here.angleTo(facing) + (beyond ? *beyond : here).angleTo(facing)) / 2 + areaWeight) / 255;
    };
    own = angle(side);
    other = angle(opposite(side));
    crease = creaseWeight / 255;
}

} // namespace hw::fit
