#include "core/analysis/checks/checks.h"
#include "core/model/game/game_joints.h"

namespace hw {

std::vector<Problem> findUnjoinedGrids(const Survey& survey, Progress progress) {
    const BodyTree& bodies = survey.ship.bodies();
    std::map<BodyId, std::pair<const RigidGrid*, std::vector<CouplingBlock>>> couplings;
    const auto isUnheld = [&](const RigidGrid& grid) {
        return bodies[grid.host].ownGrid && !bodies[grid.host].joint && !grid.grid.blocks.empty();
    };
    if (std::ranges::none_of(survey.grids, isUnheld))
        return {};
    for (const RigidGrid& grid : survey.grids)
        couplings[grid.host] = {&grid, couplingBlocksIn(grid.grid)};
    std::vector<Problem> problems;
    for (std::size_t place = 1; place < survey.grids.size(); ++place) {
        progress.throwIfCancelled();
        const RigidGrid& grid = survey.grids[place];
        const auto& [parent, ofParent] = couplings.at(bodies.node(bodies[grid.host].parent).host);
        if (isUnheld(grid) &&
            !findCoupling(*survey.ship.catalog, ofParent, couplings.at(grid.host).second,
                          parent->placement.inverse() * grid.placement, parent->grid.blockSizeM))
            problems.push_back(
                {.cell = grid.grid.blocks.bounds().min, .cells = grid.grid.blocks.bounds(), .grid = place});
    }
    return problems;
}

} // namespace hw
