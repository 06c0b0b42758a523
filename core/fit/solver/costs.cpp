#include "core/fit/solver/costs.h"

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

/// A bit for each of the 16 lines along `axis` that meet something.
unsigned shadowOf(const Fill& fill, int axis) {
    unsigned shadow = 0;
    for (int i = 0; i < subcellCount; ++i)
        if (fill[i] > fullSubcell / 4)
            shadow |= 1U << (subcellAt(i)[(axis + 1) % 3] + 4 * subcellAt(i)[(axis + 2) % 3]);
    return shadow;
}

int totalBesideSite(const Surface& surface, const Site& site, int side) {
    if (const std::uint32_t next = site.neighbors[side]; next != Site::none)
        return totalOf(surface.sites[next].fill);
    return surface.around.neighbor(site.cell, allDirections[side]) ? fullFill : 0;
}

/// The axis across a thin wing that spans the whole cell, and lies more in it than in the cells above and
/// below.
std::optional<int> sheetAxisOf(const Surface& surface, const Site& site, int total) {
    std::array<int, 6> totals{};
    for (int side = 0; side < 6; ++side)
        totals[side] = totalBesideSite(surface, site, side);
    // The row of samples next to the hull is never taken for a thin part.
    const int leastShadow = site.hasThinPart && std::ranges::max(totals) > fullFill * 3 / 4 ? 12 : 16;
    std::optional<int> best;
    float largest = 0.5F;
    for (int axis = 0; axis < 3 && total > 0; ++axis) {
        const auto [less, more] = std::minmax(totals[2 * axis], totals[2 * axis + 1]);
        if (less + total + more > fullFill * 4 / 5 || total < more * 9 / 10)
            continue;
        unsigned shadow = 0;
        std::array<float, 2> areas{};
        const auto add = [&](const Site& part) {
            shadow |= shadowOf(part.fill, axis);
            for (const glm::vec3& facing : part.facings)
                if (std::abs(facing[axis]) > 0.55F * glm::length(facing))
                    areas[facing[axis] > 0 ? 0 : 1] += std::abs(facing[axis]);
        };
        add(site);
        for (const std::uint32_t next : {site.neighbors[2 * axis], site.neighbors[2 * axis + 1]})
            if (next != Site::none)
                add(surface.sites[next]);
        if (const float area = std::min(areas[0], areas[1]);
            std::popcount(shadow) >= leastShadow && area > largest) {
            largest = area;
            best = axis;
        }
    }
    return best;
}

/// How surely the site holds the middle of a wing or an aerial that is too thin to pay for a block, 0 to 1.
float thinnessOf(const Surface& surface, const Site& site, int total) {
    const auto totalBeside = [&](int side) { return totalBesideSite(surface, site, side); };
    float thinness = 0;
    unsigned facedAxes = 0;
    for (const glm::vec3& facing : site.facings)
        facedAxes |= facing == glm::vec3(0) ? 0 : 1U << axisOf(nearestDirection(facing));
    for (int axis = 0; axis < 3 && total > 0; ++axis) {
        if ((facedAxes >> axis & 1) == 0 && facedAxes != 0)
            continue;
        const int most = std::max(totalBeside(2 * axis), totalBeside(2 * axis + 1));
        if (most > fullFill * 3 / 4)
            return 0;
        if (total < most * 9 / 10)
            continue;
        // A sheet counts by how much of the cell it shades.
        unsigned shadow = shadowOf(site.fill, axis);
        for (const std::uint32_t next : {site.neighbors[2 * axis], site.neighbors[2 * axis + 1]})
            shadow |= next == Site::none ? 0 : shadowOf(surface.sites[next].fill, axis);
        thinness = std::max(thinness, static_cast<float>(std::popcount(shadow) - 6) / 6);
    }
    // A rod counts if it runs on through the cell.
    for (int axis = 0; axis < 3 && total > 0; ++axis) {
        unsigned layers = 0;
        for (int i = 0; i < subcellCount; ++i)
            layers |= site.fill[i] > fullSubcell / 4 ? 1U << subcellAt(i)[axis] : 0;
        int across = 0;
        for (int side = 2; side < 6; ++side)
            across += totalBeside((2 * axis + side) % 6);
        if (std::popcount(layers) >= 3 && across <= std::min(2 * total + fullFill / 16, fullFill))
            thinness = 1;
    }
    return std::min(thinness, 1.F);
}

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
    // The basic shapes must fatten a thin part far more, which must still cost less than losing it.
    lossCost_ = (library.set() == ShapeSet::Basic ? 7.F : 2.F) * thinnessOf(surface, site_, total);
    thinTotal_ = std::clamp(total / 2, fullFill / 9, fullFill / 5);
    if (const std::optional<int> axis = sheetAxisOf(surface, site_, total))
        sheetAxes_ = 1U << *axis;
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
