#include "core/analysis/report.h"

#include "core/analysis/checks/checks.h"
#include "core/analysis/components/components.h"
#include "core/model/octree_algebra.h"

#include <cmath>

namespace hw {
namespace {

std::uint32_t largestOf(const std::vector<Component>& pieces) {
    const auto smaller = [](const Component& a, const Component& b) {
        return std::tie(a.amount, a.cells, b.first.x, b.first.y, b.first.z) <
               std::tie(b.amount, b.cells, a.first.x, a.first.y, a.first.z);
    };
    return static_cast<std::uint32_t>(std::ranges::max_element(pieces, smaller) - pieces.begin());
}

void listRooms(Survey& survey) {
    const std::vector<Component>& bodies = survey.air->all();
    double units = 0;
    for (std::size_t i = Components::outside + 1; i < bodies.size(); ++i) {
        survey.rooms.push_back(
            {bodies[i].bounds, bodies[i].first, volumeM3Of(bodies[i].amount, survey.ship)});
        units += bodies[i].amount;
    }
    std::ranges::stable_sort(survey.rooms, std::greater(), &Room::volumeM3);
    survey.sealedVolumeM3 = volumeM3Of(units, survey.ship);
}

} // namespace

double volumeM3Of(double units, const Ship& ship) {
    return units / Solid::cellUnits * ship.blockSizeM * ship.blockSizeM * ship.blockSizeM;
}

Cell Survey::centerCell() const {
    const glm::dvec3 center = figures.centerOfMassM / ship.blockSizeM;
    return {std::floor(center.x), std::floor(center.y), std::floor(center.z)};
}

std::size_t Report::count(Severity severity) const {
    return std::ranges::count_if(
        problems, [=](const Problem& problem) { return severityOf(problem.kind) == severity; });
}

Octree looseBlocksOf(const Octree& blocks, Progress progress) {
    const Components pieces(blocks, Medium::Solid, progress);
    return pieces.blocksWhere(
        [main = largestOf(pieces.all())](std::uint32_t piece) { return piece != main; });
}

Octree Report::blocksOf(const Problem& problem) const {
    if (problem.kind == ProblemKind::LoosePiece)
        return pieces->blocksWhere([&](std::uint32_t piece) { return piece == problem.piece; },
                                   problem.cells);
    Octree blocks = within(ship.blocks, problem.cells);
    if (!problem.obstacle)
        return blocks;
    const Box obstacle = ship.catalog->cellsOf(*problem.obstacle, ship.blocks.get(*problem.obstacle));
    return overlaid(blocks, within(ship.blocks, obstacle));
}

Report checkShip(const Ship& ship, const CheckOptions& options, Progress progress) {
    Report report;
    report.ship = ship;
    report.options = options;
    const BlockSums sums(ship.blocks, progress);
    report.figures = figuresOf(ship, sums, options.load);
    report.materials = materialsOf(*ship.catalog, sums, options.stock);
    report.clearLines = clearLinesOf(ship, progress);
    report.pieces = std::make_shared<const Components>(ship.blocks, Medium::Solid, progress.stage(0.2, 0.55));
    report.mainPiece = largestOf(report.pieces->all());
    report.air = std::make_shared<const Components>(ship.blocks, Medium::Air, progress.stage(0.55, 0.95));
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
