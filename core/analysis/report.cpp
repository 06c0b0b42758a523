#include "core/analysis/report.h"

#include "core/analysis/bodies/body_lines.h"
#include "core/analysis/bodies/held_pieces.h"
#include "core/analysis/checks/checks.h"
#include "core/analysis/components/components.h"
#include "core/model/octree_algebra.h"

#include <cmath>

namespace hw {
namespace {

void listRooms(Survey& survey) {
    const std::vector<Component>& air = survey.air->all();
    double units = 0;
    for (std::size_t i = Components::outside + 1; i < air.size(); ++i) {
        survey.rooms.push_back({air[i].bounds, air[i].first, volumeM3Of(air[i].amount, survey.ship)});
        units += air[i].amount;
    }
    std::ranges::stable_sort(survey.rooms, std::greater(), &Room::volumeM3);
    survey.sealedVolumeM3 = volumeM3Of(units, survey.ship);
}

} // namespace

double volumeM3Of(double units, const Grid& grid) {
    return units / Solid::cellUnits * grid.blockSizeM * grid.blockSizeM * grid.blockSizeM;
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
    const Components pieces(grids.front().grid.blocks, Medium::Solid, progress);
    const std::vector<bool> held = heldPieces(pieces, ship.bodies(), grids, progress);
    return pieces.blocksWhere([&](std::uint32_t piece) { return !held[piece]; });
}

Octree Report::blocksOf(const Problem& problem) const {
    if (problem.kind == ProblemKind::LoosePiece)
        return pieces->blocksWhere([&](std::uint32_t piece) { return piece == problem.piece; },
                                   problem.cells);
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
    const Octree& blocks = report.mainGrid().blocks;
    const ShipSums sums(ship, progress.stage(0, 0.2));
    report.figures = figuresOf(ship, sums, options.load);
    report.materials = materialsOf(*ship.catalog, sums.total(), options.stock);
    report.clearLines = clearLinesOf(report.grids, progress);
    report.pieces = std::make_shared<const Components>(blocks, Medium::Solid, progress.stage(0.2, 0.55));
    report.heldPieces = heldPieces(*report.pieces, ship.bodies(), report.grids, progress);
    report.air = std::make_shared<const Components>(blocks, Medium::Air, progress.stage(0.55, 0.95));
    listRooms(report);

    for (const Check& check : allChecks()) {
        if (check.needsKnownFigures && report.figures.unknownBlocks > 0) {
            report.notJudged.push_back(check.kind);
            continue;
        }
        for (Problem& problem : check.find(report, progress)) {
            problem.kind = check.kind;
            report.problems.push_back(std::move(problem));
        }
    }
    return report;
}

} // namespace hw
