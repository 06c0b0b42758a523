#include "core/analysis/checks/checks.h"

namespace hw {

std::vector<Problem> findShortages(const Survey& survey, Progress /*progress*/) {
    std::vector<Problem> problems;
    for (const Material& material : survey.materials)
        if (material.shortfall() > 0)
            problems.push_back({.cell = survey.centerCell(),
                                .type = material.type,
                                .amount = static_cast<double>(material.shortfall())});
    for (std::size_t i = 0; survey.cost && i < survey.cost->supplies.size(); ++i)
        if (const double shortfall = survey.cost->supplies[i].shortfall; shortfall > 0)
            problems.push_back({.cell = survey.centerCell(), .amount = shortfall, .supply = i});
    return problems;
}

} // namespace hw
