#include "core/fit/solver/thicken.h"

#include "core/fit/solver/costs.h"

namespace hw::fit {

const SideOutline& outlineBeside(const Labelling& labelling, std::uint32_t site, Direction side) {
    const std::uint32_t next = labelling.surface.sites[site].neighbors[indexOf(side)];
    if (next == Site::none)
        return labelling.surface.around.neighbor(labelling.surface.sites[site].cell, side)
            .outline(opposite(side));
    return *labelling.library[labelling.labels[next]].sides[indexOf(opposite(side))].outline;
}

void thicken(Labelling& labelling, std::uint32_t site, unsigned sides) {
    const PoseLibrary& library = labelling.library;
    const SiteCosts costs(labelling.surface, site, library);
    std::array<const SideOutline*, 6> beside{};
    for (const Direction side : allDirections) {
        beside[indexOf(side)] = &outlineBeside(labelling, site, side);
        if (overlaps(*library[labelling.labels[site]].sides[indexOf(side)].outline, *beside[indexOf(side)]))
            sides |= 1U << indexOf(side);
    }
    std::pair best(forbidden * 2, library.cubeLabel());
    for (Label label = 1; label < library.size(); ++label) {
        bool fits = labelling.allows(site, label);
        for (int side = 0; side < 6 && fits; ++side) {
            const SideOutline& own = *library[label].sides[side].outline;
            if ((sides >> side & 1) != 0)
                fits = beside[side]->empty()
                           ? own.area > 0.1
                           : sharedArea(own, *beside[side]) > std::min(0.05, beside[side]->area / 2);
        }
        if (!fits)
            continue;
        float cost = costs.of(label);
        for (const Direction side : allDirections)
            cost += SideCosts(costs.facings(), side, nullptr)
                        .of(*library[label].sides[indexOf(side)].outline, *beside[indexOf(side)]);
        best = std::min(best, {cost, label});
    }
    labelling.assign(site, best.second);
}

} // namespace hw::fit
