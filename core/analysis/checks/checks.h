#pragma once

#include "core/analysis/report.h"

#include <span>

namespace hw {

/// One row of the table of checks.
struct Check {
    /// It need not set the problems' kind.
    using Find = std::vector<Problem> (*)(const Survey& survey, Progress progress);

    ProblemKind kind = ProblemKind::LoosePiece;
    std::string_view name;
    Severity severity = Severity::Warning;
    /// By our own rules, and by those of Space Engineers. Null where it does not apply.
    Find find = nullptr;
    Find findInGame = nullptr;
    /// Whether it cannot judge a ship with a block whose `figuresKnown` is false.
    bool needsKnownFigures = false;
};

/// In the order of ProblemKind.
std::span<const Check> allChecks();

std::vector<Problem> findLoosePieces(const Survey& survey, Progress progress);
std::vector<Problem> findBlockedThrusters(const Survey& survey, Progress progress);
std::vector<Problem> findBlockedGuns(const Survey& survey, Progress progress);
std::vector<Problem> findShortages(const Survey& survey, Progress progress);
std::vector<Problem> findPowerDeficit(const Survey& survey, Progress progress);
std::vector<Problem> findMissingCockpit(const Survey& survey, Progress progress);
std::vector<Problem> findMissingThrust(const Survey& survey, Progress progress);
std::vector<Problem> findOffCenterThrust(const Survey& survey, Progress progress);
std::vector<Problem> findUnsealedCockpits(const Survey& survey, Progress progress);
std::vector<Problem> findJointCollisions(const Survey& survey, Progress progress);

std::vector<Problem> findUnmountedPieces(const Survey& survey, Progress progress);
std::vector<Problem> findGamePowerDeficit(const Survey& survey, Progress progress);
std::vector<Problem> findMissingGameCockpit(const Survey& survey, Progress progress);
std::vector<Problem> findMissingGameThrust(const Survey& survey, Progress progress);
std::vector<Problem> findUnsealedSeats(const Survey& survey, Progress progress);
std::vector<Problem> findGameJointCollisions(const Survey& survey, Progress progress);
std::vector<Problem> findUnsealedVents(const Survey& survey, Progress progress);
std::vector<Problem> findFlameDamage(const Survey& survey, Progress progress);
std::vector<Problem> findLackOfLift(const Survey& survey, Progress progress);
std::vector<Problem> findMissingHydrogen(const Survey& survey, Progress progress);
std::vector<Problem> findMissingGyroscope(const Survey& survey, Progress progress);
std::vector<Problem> findUnjoinedGrids(const Survey& survey, Progress progress);

/// By grid, and then by cell.
inline bool isPlacedBefore(const Problem& a, const Problem& b) {
    return a.grid != b.grid ? a.grid < b.grid : CellLess()(a.cell, b.cell);
}
/// Whether the line of thrust passes too far from the centre of mass.
bool missesCenter(const Figures& figures, Direction travel, double blockSizeM);
/// Watts that the ship lacks with everything on.
double powerDeficitOf(const Figures& figures);

} // namespace hw
