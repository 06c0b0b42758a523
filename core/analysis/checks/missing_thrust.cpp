#include "core/analysis/checks/checks.h"

namespace hw {

std::vector<Problem> findMissingThrust(const Survey& survey, Progress /*progress*/) {
    std::vector<Problem> problems;
    for (const Direction travel : directionsOfTravel)
        if (survey.figures.drive(travel).thrustN == 0)
            problems.push_back({.cell = survey.centerCell(), .direction = travel});
    return problems;
}

} // namespace hw
