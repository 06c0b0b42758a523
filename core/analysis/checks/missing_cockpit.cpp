#include "core/analysis/checks/checks.h"

namespace hw {

std::vector<Problem> findMissingCockpit(const Survey& survey, Progress /*progress*/) {
    if (survey.figures.cockpits == 0)
        return {{.cell = survey.centerCell()}};
    return {};
}

} // namespace hw
