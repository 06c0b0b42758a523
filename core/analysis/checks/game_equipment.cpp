#include "core/analysis/checks/checks.h"

// What a ship of the game must have to fly. A mod's block might be any of it.

namespace hw {
namespace {

/// Null where it cannot be judged.
const GameFigures* knownGameFigures(const Survey& survey) {
    return survey.figures.game && survey.figures.unknownBlocks == 0 ? &*survey.figures.game : nullptr;
}

std::vector<Problem> problemOfShipIf(bool found, const Survey& survey, double amount = 0) {
    if (!found)
        return {};
    return {{.cell = survey.centerCell(), .amount = amount}};
}

} // namespace

std::vector<Problem> findGamePowerDeficit(const Survey& survey, Progress progress) {
    return knownGameFigures(survey) ? findPowerDeficit(survey, progress) : std::vector<Problem>();
}

std::vector<Problem> findMissingGameCockpit(const Survey& survey, Progress /*progress*/) {
    const GameFigures* const game = knownGameFigures(survey);
    return problemOfShipIf(game && (game->flies() || game->hasWheels) && survey.figures.cockpits == 0,
                           survey);
}

std::vector<Problem> findMissingGameThrust(const Survey& survey, Progress /*progress*/) {
    const GameFigures* const game = knownGameFigures(survey);
    if (!game || !game->flies())
        return {};
    const bool fallsByItself = game->planet || game->thrust.contains(ThrusterKind::Atmospheric);
    std::vector<Problem> problems;
    for (const Direction travel : directionsOfTravel) {
        // With no planet named, a thruster counts wherever it works.
        const bool isDriven = std::ranges::any_of(game->thrust, [&](const auto& kind) {
            return (game->planet ? kind.second.actualN : kind.second.ratedN)[indexOf(travel)] > 0;
        });
        if (!isDriven && !(fallsByItself && travel == opposite(game->up)))
            problems.push_back({.cell = survey.centerCell(), .direction = travel});
    }
    return problems;
}

std::vector<Problem> findLackOfLift(const Survey& survey, Progress /*progress*/) {
    const GameFigures* const game = knownGameFigures(survey);
    if (!game || !game->planet || !game->flies())
        return {};
    const double excessKg = survey.figures.massKg - survey.figures.emptyMassKg - game->spareLiftKg;
    return problemOfShipIf(excessKg >= 0, survey, excessKg);
}

std::vector<Problem> findMissingHydrogen(const Survey& survey, Progress /*progress*/) {
    const GameFigures* const game = knownGameFigures(survey);
    return problemOfShipIf(game && game->thrust.contains(ThrusterKind::Hydrogen) && game->hydrogenL == 0 &&
                               game->hydrogenMade == 0,
                           survey);
}

std::vector<Problem> findMissingGyroscope(const Survey& survey, Progress /*progress*/) {
    const GameFigures* const game = knownGameFigures(survey);
    return problemOfShipIf(game && game->flies() && game->gyroTorqueNm == 0, survey);
}

} // namespace hw
