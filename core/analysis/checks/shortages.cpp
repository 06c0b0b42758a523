#include "core/analysis/checks/checks.h"

namespace hw {

std::vector<Problem> findShortages(const Survey& survey, Progress /*progress*/) {
    std::vector<Problem> problems;
    for (const Material& material : survey.materials)
        if (material.shortfall() > 0)
            problems.push_back({.cell = survey.centerCell(),
                                .type = material.type,
                                .amount = static_cast<double>(material.shortfall())});
    return problems;
}

} // namespace hw
