#include "core/fit/solver/thin_parts.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace hw::fit {
namespace {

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

/// Whether material runs on from the site through that side.
bool runsOn(const Surface& surface, const Site& site, int side) {
    const int axis = side / 2;
    const int layer = isPositive(allDirections[side]) ? subcellsAlong - 1 : 0;
    const std::uint32_t next = site.neighbors[side];
    for (int i = 0; i < subcellCount; ++i)
        if (subcellAt(i)[axis] == layer && site.fill[i] > 0 &&
            (next == Site::none || surface.sites[next].fill[mirroredSubcell(i, axis)] > 0))
            return true;
    return false;
}

/// By Direction: the whole fill of the cell on that side.
using Totals = std::array<int, 6>;

std::optional<int> sheetAxisOf(const Surface& surface, const Site& site, int total, const Totals& totals) {
    if (total > fullFill * 4 / 5)
        return std::nullopt;
    // The row of samples next to the hull is never taken for a thin part.
    const int leastShadow = site.hasThinPart && std::ranges::max(totals) > fullFill * 3 / 4 ? 12 : 16;
    std::optional<int> best;
    float largest = 0.5F;
    for (int axis = 0; axis < 3; ++axis) {
        unsigned shadow = 0;
        std::array<float, 2> areas{};
        const auto add = [&](const Site& part) {
            shadow |= shadowOf(part.fill, axis);
            for (const glm::vec3& facing : part.facings)
                if (std::abs(facing[axis]) > 0.55F * glm::length(facing))
                    areas[facing[axis] > 0 ? 0 : 1] += std::abs(facing[axis]);
        };
        int thickness = total;
        bool isOwn = true;
        for (const int side : {2 * axis, 2 * axis + 1}) {
            if (totals[side] == 0 || !runsOn(surface, site, side))
                continue;
            thickness += totals[side];
            isOwn = isOwn && total >= totals[side] * 9 / 10;
            if (isOwn && site.neighbors[side] != Site::none)
                add(surface.sites[site.neighbors[side]]);
        }
        if (!isOwn || thickness > fullFill * 6 / 5)
            continue;
        add(site);
        if (const float area = std::min(areas[0], areas[1]);
            std::popcount(shadow) >= leastShadow && area > largest) {
            largest = area;
            best = axis;
        }
    }
    return best;
}

float thinnessOf(const Surface& surface, const Site& site, int total, const Totals& totals) {
    float thinness = 0;
    unsigned facedAxes = 0;
    for (const glm::vec3& facing : site.facings)
        facedAxes |= facing == glm::vec3(0) ? 0 : 1U << axisOf(nearestDirection(facing));
    for (int axis = 0; axis < 3; ++axis) {
        if ((facedAxes >> axis & 1) == 0 && facedAxes != 0)
            continue;
        const int most = std::max(totals[2 * axis], totals[2 * axis + 1]);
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
    for (int axis = 0; axis < 3; ++axis) {
        unsigned layers = 0;
        for (int i = 0; i < subcellCount; ++i)
            layers |= site.fill[i] > fullSubcell / 4 ? 1U << subcellAt(i)[axis] : 0;
        int across = 0;
        for (int side = 2; side < 6; ++side)
            across += totals[(2 * axis + side) % 6];
        if (std::popcount(layers) >= 3 && across <= std::min(2 * total + fullFill / 16, fullFill))
            thinness = 1;
    }
    return std::min(thinness, 1.F);
}

} // namespace

ThinPart thinPartAt(const Surface& surface, const Site& site, int total) {
    if (total == 0)
        return {};
    Totals totals{};
    for (int side = 0; side < 6; ++side)
        totals[side] = totalBesideSite(surface, site, side);
    return {thinnessOf(surface, site, total, totals), sheetAxisOf(surface, site, total, totals)};
}

} // namespace hw::fit
