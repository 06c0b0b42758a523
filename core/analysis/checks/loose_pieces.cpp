#include "core/analysis/checks/checks.h"
#include "core/analysis/game/game_grid.h"

namespace hw {
namespace {

template <class IsLoose>
std::vector<Problem> loosePiecesIn(const Survey& survey, std::size_t gridCount, IsLoose isLoose) {
    std::vector<Problem> problems;
    for (std::size_t grid = 0; grid < gridCount; ++grid) {
        const std::vector<Component>& pieces = survey.piecesOf(grid).all();
        for (std::uint32_t piece = 0; piece < pieces.size(); ++piece)
            if (isLoose(grid, piece))
                problems.push_back({.cell = pieces[piece].first,
                                    .cells = pieces[piece].bounds,
                                    .amount = pieces[piece].amount,
                                    .piece = piece,
                                    .grid = grid});
    }
    std::ranges::sort(problems, [](const Problem& a, const Problem& b) {
        return std::tie(b.amount, a.grid, a.cell.x, a.cell.y, a.cell.z) <
               std::tie(a.amount, b.grid, b.cell.x, b.cell.y, b.cell.z);
    });
    return problems;
}

} // namespace

std::vector<Problem> findLoosePieces(const Survey& survey, Progress /*progress*/) {
    return loosePiecesIn(
        survey, 1, [&](std::size_t /*grid*/, std::uint32_t piece) { return !survey.heldPieces[piece]; });
}

std::vector<Problem> findUnmountedPieces(const Survey& survey, Progress /*progress*/) {
    return loosePiecesIn(survey, survey.grids.size(), [&](std::size_t grid, std::uint32_t piece) {
        return survey.gameGrids[grid]->holds[piece] == GameGrid::Hold::Loose;
    });
}

} // namespace hw
