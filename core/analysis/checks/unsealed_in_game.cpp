#include "core/analysis/checks/checks.h"
#include "core/analysis/game/block_facts.h"
#include "core/analysis/game/game_grid.h"

namespace hw {
namespace {

/// In grids with mods' blocks, where only a leak's path shows whether it can be trusted.
constexpr int mostLeaksToTrust = 16;

/// A seat on a rotor breathes the air of the hall around it.
bool liesInAnotherGridsRoom(const Survey& survey, const Problem& problem) {
    const glm::dvec3 point = survey.grids[problem.grid].placement(problem.cells.center());
    for (std::size_t other = 0; other < survey.grids.size(); ++other) {
        const Components& air = *survey.gameAir[other];
        if (other == problem.grid || air.all().size() < 2)
            continue;
        const glm::dvec3 there = survey.grids[other].placement.inverse()(point);
        if (Bounds::of(air.blocks().bounds()).intersects({there, there}) &&
            air.componentAt(Cell(glm::floor(there))).value_or(Components::outside) != Components::outside)
            return true;
    }
    return false;
}

std::vector<Problem> tracedAndTrusted(std::vector<Problem> found, const Survey& survey, Progress progress) {
    std::vector<Problem> problems;
    int doubted = 0;
    for (Problem& problem : found) {
        const ModReach& mods = survey.gameGrids[problem.grid]->mods;
        if (!mods.empty() && (mods.touches(problem.cells) || ++doubted > mostLeaksToTrust))
            continue;
        const bool isShown = std::ssize(problems) < survey.options.leaksToTrace;
        std::optional<Leak> leak;
        if (isShown || !mods.empty())
            leak = leakBeside(*survey.gameAir[problem.grid], problem.cells, progress);
        if (leak && mods.touches(*leak))
            continue;
        if (leak && isShown)
            problem.leak = std::make_shared<const Leak>(std::move(*leak));
        problems.push_back(std::move(problem));
    }
    return problems;
}

/// `needsRoom` is asked of each block whose type passes `test`.
template <class NeedsRoom>
std::vector<Problem> blocksWithoutRoom(const Survey& survey,
                                       const std::function<bool(const BlockType&)>& test, NeedsRoom needsRoom,
                                       Progress progress) {
    std::vector<Problem> found;
    for (std::size_t grid = 0; grid < survey.grids.size(); ++grid) {
        const auto inspect = [&](const Cell& cell, Block block) {
            const Problem problem{.cell = cell,
                                  .cells = survey.ship.catalog->cellsOf(cell, block),
                                  .type = block.type(),
                                  .grid = grid};
            if (needsRoom(block) && !roomBeside(*survey.gameAir[grid], problem.cells) &&
                !liesInAnotherGridsRoom(survey, problem))
                found.push_back(problem);
        };
        forEachBlockOf(survey.grids[grid].grid, test, inspect, progress);
    }
    std::ranges::sort(found, isPlacedBefore);
    return tracedAndTrusted(std::move(found), survey, progress);
}

} // namespace

std::vector<Problem> findUnsealedSeats(const Survey& survey, Progress progress) {
    const auto isOpenSeat = [&](Block block) {
        const GameBlock* const game = survey.ship.catalog->gameBlock(block.type());
        return !game || (game->id.type == "Cockpit" && !game->holdsOxygen);
    };
    return blocksWithoutRoom(
        survey, [](const BlockType& type) { return type.kind == BlockKind::Cockpit; }, isOpenSeat, progress);
}

std::vector<Problem> findUnsealedVents(const Survey& survey, Progress progress) {
    // One that draws air in is often put outside, to fill tanks from a planet's air.
    const auto blowsOut = [&](Block block) {
        return settingOf(*survey.ship.catalog, block, "IsDepressurizing") != "true";
    };
    return blocksWithoutRoom(
        survey, [](const BlockType& type) { return type.id.starts_with("se:AirVent/"); }, blowsOut, progress);
}

} // namespace hw
