#include "core/analysis/checks/checks.h"
#include "core/analysis/components/components.h"

namespace hw {

std::vector<Problem> findLoosePieces(const Survey& survey, Progress /*progress*/) {
    const std::vector<Component>& pieces = survey.pieces->all();
    std::vector<Problem> problems;
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece)
        if (!survey.heldPieces[piece])
            problems.push_back({.cell = pieces[piece].first,
                                .cells = pieces[piece].bounds,
                                .amount = pieces[piece].amount,
                                .piece = piece});
    std::ranges::sort(problems, [](const Problem& a, const Problem& b) {
        return a.amount != b.amount ? a.amount > b.amount : CellLess()(a.cell, b.cell);
    });
    return problems;
}

} // namespace hw
