#include "core/analysis/checks/checks.h"

namespace hw {

std::vector<Problem> findUnsealedCockpits(const Survey& survey, Progress progress) {
    std::vector<Problem> problems;
    const auto inspect = [&](const Cell& cell, Block block) {
        const Box cells = survey.ship.catalog->cellsOf(cell, block);
        if (!roomBeside(*survey.air, cells))
            problems.push_back({.cell = cell, .cells = cells, .type = block.type()});
    };
    if (survey.figures.cockpits > 0)
        forEachBlockOf(
            survey.mainGrid(), [](const BlockType& type) { return type.kind == BlockKind::Cockpit; }, inspect,
            progress);
    std::ranges::sort(problems, CellLess(), &Problem::cell);
    int traced = 0;
    for (Problem& problem : problems) {
        if (traced == survey.options.leaksToTrace)
            break;
        if (std::optional<Leak> leak = leakBeside(*survey.air, problem.cells, progress)) {
            problem.leak = std::make_shared<const Leak>(std::move(*leak));
            ++traced;
        }
    }
    return problems;
}

} // namespace hw
