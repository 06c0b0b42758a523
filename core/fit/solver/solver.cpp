#include "core/fit/solver/solver.h"

#include "core/base/parallel.h"
#include "core/fit/solver/repair.h"
#include "core/fit/solver/tile_solver.h"

#include <map>

namespace hw::fit {
namespace {

constexpr int tileShift = 5;

/// Tiles that touch are never solved at the same time: they take turns in eight colours, and each builds on
/// the ones before it. So memory is bounded by a tile, and the order of the threads does not matter.
void settleOpenSites(Labelling& labelling, std::vector<SiteState>& states, const Effort& effort,
                     Progress progress) {
    std::array<std::map<Cell, std::vector<std::uint32_t>, CellLess>, 8> colors;
    std::size_t total = 0;
    for (std::uint32_t site = 0; site < states.size(); ++site) {
        if (states[site] == SiteState::Open) {
            const Cell tile = labelling.surface.sites[site].cell >> tileShift;
            colors[(tile.x & 1) | (tile.y & 1) << 1 | (tile.z & 1) << 2][tile].push_back(site);
            ++total;
        }
    }
    std::vector<std::unique_ptr<TileSolver>> solvers(workerCount());
    PlanePoses planes(labelling.library);
    std::atomic<std::size_t> done{0};
    for (const auto& color : colors) {
        std::vector<const std::pair<const Cell, std::vector<std::uint32_t>>*> tiles;
        for (const auto& tile : color)
            tiles.push_back(&tile);
        std::atomic<std::size_t> next{0};
        const auto work = [&](std::size_t worker) {
            if (!solvers[worker])
                solvers[worker] = std::make_unique<TileSolver>(labelling, states, effort, planes);
            for (std::size_t i = next++; i < tiles.size(); i = next++) {
                const Cell first = tiles[i]->first * (1 << tileShift);
                solvers[worker]->solve(tiles[i]->second, {first, first + ((1 << tileShift) - 1)});
                progress.report(done += tiles[i]->second.size(), total);
            }
        };
        parallelFor(std::min(solvers.size(), tiles.size()), work, {}, 1);
    }
}

/// Empty or full, for a site that leaves nothing to choose.
std::optional<Label> plainLabelOf(const Site& site, const PoseLibrary& library, const Effort& effort) {
    if (site.isTip)
        return std::nullopt;
    const bool isSmooth = site.facings[1] == glm::vec3(0);
    if (site.hasSurface() && !(effort.isQuick && isSmooth))
        return std::nullopt;
    const int slack = site.hasSurface() ? fullFill / 100 : 0;
    const int total = totalOf(site.fill);
    if (total >= fullFill - slack)
        return library.cubeLabel();
    return total <= slack && site.wholeSides == 0 ? std::optional(emptyLabel) : std::nullopt;
}

} // namespace

Labelling solve(const Surface& surface, ShapeSet set, const std::vector<Mirror>& mirrors, Progress progress) {
    Labelling labelling{surface, PoseLibrary::of(set), MirrorTies(surface, mirrors),
                        std::vector<Label>(surface.sites.size())};
    const MirrorTies& ties = labelling.ties;
    std::vector<SiteState> states(surface.sites.size());
    std::vector<std::uint32_t> leaders;
    for (std::uint32_t number = 0; number < states.size(); ++number) {
        if (ties.follows(number))
            states[number] = SiteState::Following;
        else
            leaders.push_back(number);
    }
    const Effort effort = Effort::forSites(leaders.size());
    surface.forEachSite([&](std::uint32_t number, Surface::Finder&) {
        if (const std::optional<Label> label =
                plainLabelOf(surface.sites[number], labelling.library, effort)) {
            labelling.labels[number] = *label;
            states[number] = SiteState::Settled;
        }
    });
    const std::vector<SiteState> atFirst = states;
    const auto settle = [&](Progress stage) {
        settleOpenSites(labelling, states, effort, stage);
        for (const std::uint32_t leader : leaders)
            labelling.assign(leader, labelling.labels[leader]);
    };
    settle(progress.stage(0, 0.85));

    // What lies on one side alone could not yet see its neighbours that follow.
    bool anyLopsided = false;
    for (std::uint32_t number = 0; number < states.size(); ++number) {
        const bool again = atFirst[number] == SiteState::Open && ties.isLopsided(number);
        states[number] = again ? SiteState::Open : SiteState::Settled;
        anyLopsided = anyLopsided || again;
    }
    if (anyLopsided)
        settle(progress.stage(0.85, 0.9));
    restoreThinParts(labelling);
    joinLoosePieces(labelling, progress.stage(0.9, 0.95));
    fillPockets(labelling, progress.stage(0.95, 1));
    return labelling;
}

} // namespace hw::fit
