#include "core/analysis/checks/checks.h"

namespace hw {

double powerDeficitOf(const Figures& figures) {
    // Figures such as 0.1 W do not add up exactly.
    const double deficit = figures.powerDemandW - figures.powerSupplyW;
    return deficit > 1e-12 * figures.powerDemandW ? deficit : 0;
}

std::vector<Problem> findPowerDeficit(const Survey& survey, Progress /*progress*/) {
    if (const double deficit = powerDeficitOf(survey.figures); deficit > 0)
        return {{.cell = survey.centerCell(), .amount = deficit}};
    return {};
}

} // namespace hw
