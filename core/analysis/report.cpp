#include "core/analysis/report.h"

#include "core/analysis/bodies/body_lines.h"
#include "core/analysis/bodies/held_pieces.h"
#include "core/analysis/checks/checks.h"
#include "core/analysis/components/components.h"
#include "core/analysis/game/flames.h"
#include "core/analysis/game/game_air.h"
#include "core/analysis/game/game_grid.h"
#include "core/analysis/game/game_ship.h"
#include "core/model/octree_algebra.h"

#include <cmath>

namespace hw {
namespace {

double volumeM3Of(double units, const Grid& grid) {
    return units / Solid::cellUnits * grid.blockSizeM * grid.blockSizeM * grid.blockSizeM;
}

void listRooms(Survey& survey) {
    const std::vector<Component>& air = survey.air->all();
    double units = 0;
    for (std::size_t i = Components::outside + 1; i < air.size(); ++i) {
        survey.rooms.push_back(roomOf(air[i], survey.ship, false));
        units += air[i].amount;
    }
    std::ranges::stable_sort(survey.rooms, std::greater(), &Room::volumeM3);
    survey.sealedVolumeM3 = volumeM3Of(units, survey.ship);
}

void surveyByOurRules(Survey& survey, Progress progress) {
    const Octree& blocks = survey.mainGrid().blocks;
    survey.clearLines = clearLinesOf(survey.grids, progress);
    survey.pieces = std::make_shared<const Components>(blocks, Medium::Solid, progress.stage(0, 0.45));
    survey.heldPieces = heldPieces(*survey.pieces, survey.ship.bodies(), survey.grids, progress);
    survey.air = std::make_shared<const Components>(blocks, Medium::Air, progress.stage(0.45, 1));
    listRooms(survey);
}

void surveyByGameRules(Survey& survey, Progress progress) {
    survey.clearLines = flamesOf(survey.grids, progress);
    for (std::size_t i = 0; i < survey.grids.size(); ++i) {
        const Grid& grid = survey.grids[i].grid;
        const Progress stage = progress.step(i, survey.grids.size());
        survey.gameGrids.push_back(std::make_shared<const GameGrid>(grid, stage.stage(0, 0.5)));
        const Components& air = *survey.gameAir.emplace_back(std::make_shared<const Components>(
            gameAirOf(grid, gridSizeFor(grid.blockSizeM), stage.stage(0.5, 1))));
        for (const Component& space : std::span(air.all()).subspan(Components::outside + 1)) {
            survey.rooms.emplace_back(roomOf(space, grid, true)).grid = i;
            survey.sealedVolumeM3 += survey.rooms.back().volumeM3;
        }
    }
    std::ranges::stable_sort(survey.rooms, std::greater(), &Room::volumeM3);
}

/// Whether the ship has blocks that the check knows too little about.
bool lacksFigures(const Check& check, const Survey& survey) {
    if (!survey.isByGameRules() || check.kind != ProblemKind::LoosePiece)
        return check.needsKnownFigures && survey.figures.unknownBlocks > 0;
    return std::ranges::any_of(survey.gameGrids, [](const auto& grid) {
        return std::ranges::count(grid->holds, GameGrid::Hold::Unknown) > 0;
    });
}

} // namespace

Room roomOf(const Component& air, const Grid& grid, bool byGameRules) {
    // To the game, a cell that holds any air is all air.
    const double units = byGameRules ? static_cast<double>(air.cells) * Solid::cellUnits : air.amount;
    return {air.bounds, air.first, volumeM3Of(units, grid)};
}

const Components& Survey::piecesOf(std::size_t grid) const {
    return isByGameRules() ? gameGrids[grid]->pieces.components() : *pieces;
}

Cell Survey::centerCell() const {
    const glm::dvec3 center = figures.centerOfMassM / ship.blockSizeM;
    return {std::floor(center.x), std::floor(center.y), std::floor(center.z)};
}

std::size_t Report::count(Severity severity) const {
    return std::ranges::count_if(
        problems, [=](const Problem& problem) { return severityOf(problem.kind) == severity; });
}

Octree looseBlocksOf(const Ship& ship, Progress progress) {
    const std::vector<RigidGrid> grids = rigidGrids(ship, progress.stage(0, 0));
    if (isGameShip(ship))
        return GameGrid(grids.front().grid, progress).looseBlocks();
    const Components pieces(grids.front().grid.blocks, Medium::Solid, progress);
    const std::vector<bool> held = heldPieces(pieces, ship.bodies(), grids, progress);
    return pieces.blocksWhere([&](std::uint32_t piece) { return !held[piece]; });
}

std::vector<LooseBlocks> looseBlocksByGrid(const Ship& ship, Progress progress) {
    std::vector<LooseBlocks> loose;
    if (isGameShip(ship)) {
        const std::vector<RigidGrid> grids = rigidGrids(ship, progress.stage(0, 0));
        for (std::size_t i = 0; i < grids.size(); ++i)
            loose.push_back(
                {grids[i].host, GameGrid(grids[i].grid, progress.step(i, grids.size())).looseBlocks()});
    } else {
        loose.push_back({mainBody, looseBlocksOf(ship, progress)});
    }
    std::erase_if(loose, [](const LooseBlocks& each) { return each.blocks.empty(); });
    return loose;
}

Octree Report::blocksOf(const Problem& problem) const {
    if (problem.kind == ProblemKind::LoosePiece)
        return piecesOf(problem.grid)
            .blocksWhere([&](std::uint32_t piece) { return piece == problem.piece; }, problem.cells);
    const Grid& grid = grids[problem.grid].grid;
    Octree blocks = within(grid.blocks, problem.cells);
    if (!problem.obstacle || problem.otherGrid)
        return blocks;
    const Box obstacle = grid.catalog->cellsOf(*problem.obstacle, grid.blocks.get(*problem.obstacle));
    return overlaid(blocks, within(grid.blocks, obstacle));
}

Report checkShip(const Ship& ship, const CheckOptions& options, Progress progress) {
    Report report;
    report.ship = ship;
    report.options = options;
    report.grids = rigidGrids(ship, progress.stage(0, 0));
    const ShipSums sums(ship, progress.stage(0, 0.2));
    report.figures = flightFiguresOf(ship, sums, {options.load, options.planet, options.byGameRules});
    const bool byGameRules = report.isByGameRules();
    static_cast<Bill&>(report) = billOf(ship, sums, byGameRules, options.stock);
    (byGameRules ? surveyByGameRules : surveyByOurRules)(report, progress.stage(0.2, 0.95));

    for (const Check& check : allChecks()) {
        const Check::Find find = byGameRules ? check.findInGame : check.find;
        if (!find)
            continue;
        if (lacksFigures(check, report)) {
            report.notJudged.push_back(check.kind);
            // The game's checks go on to judge what lies far from those blocks.
            if (!byGameRules)
                continue;
        }
        for (Problem& problem : find(report, progress)) {
            problem.kind = check.kind;
            report.problems.push_back(std::move(problem));
        }
    }
    return report;
}

} // namespace hw
