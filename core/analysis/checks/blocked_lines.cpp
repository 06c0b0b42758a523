#include "core/analysis/checks/checks.h"

namespace hw {
namespace {

std::vector<Problem> blockedLines(const Survey& survey, ClearLine::Kind kind) {
    std::vector<Problem> problems;
    for (const ClearLine& line : survey.clearLines)
        if (line.kind == kind && line.obstacle)
            problems.push_back({.cell = line.cells.min,
                                .cells = line.cells,
                                .type = line.type,
                                .obstacle = line.obstacle,
                                .grid = line.grid,
                                .otherGrid = line.obstacleGrid == line.grid
                                                 ? std::nullopt
                                                 : std::optional(line.obstacleGrid)});
    std::ranges::sort(problems, isPlacedBefore);
    return problems;
}

} // namespace

std::vector<Problem> findBlockedThrusters(const Survey& survey, Progress /*progress*/) {
    return blockedLines(survey, ClearLine::Kind::Exhaust);
}

std::vector<Problem> findBlockedGuns(const Survey& survey, Progress /*progress*/) {
    return blockedLines(survey, ClearLine::Kind::Fire);
}

std::vector<Problem> findFlameDamage(const Survey& survey, Progress /*progress*/) {
    return blockedLines(survey, ClearLine::Kind::Flame);
}

} // namespace hw
