#include "core/analysis/checks/checks.h"

#include <glm/geometric.hpp>

namespace hw {

bool missesCenter(const Figures& figures, Direction travel, double blockSizeM) {
    // Thrusters move a block at a time, so no ship is balanced exactly; and a long ship is slow to turn.
    const double longestM = std::max({figures.sizeM.x, figures.sizeM.y, figures.sizeM.z});
    return glm::length(figures.drive(travel).offsetM) > std::max(0.1 * blockSizeM, 0.01 * longestM);
}

std::vector<Problem> findOffCenterThrust(const Survey& survey, Progress /*progress*/) {
    std::vector<Problem> problems;
    for (const Direction travel : directionsOfTravel)
        if (missesCenter(survey.figures, travel, survey.ship.blockSizeM))
            problems.push_back({.cell = survey.centerCell(),
                                .amount = glm::length(survey.figures.drive(travel).offsetM),
                                .direction = travel});
    return problems;
}

} // namespace hw
