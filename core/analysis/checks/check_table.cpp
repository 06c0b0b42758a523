#include "core/analysis/checks/checks.h"

namespace hw {
namespace {

constexpr std::array checkTable{
    Check{ProblemKind::LoosePiece, "loose-piece", Severity::Error, findLoosePieces, findUnmountedPieces},
    Check{ProblemKind::BlockedThruster, "blocked-thruster", Severity::Error, findBlockedThrusters},
    Check{ProblemKind::BlockedGun, "blocked-gun", Severity::Error, findBlockedGuns},
    Check{ProblemKind::ShortOfStock, "short-of-stock", Severity::Error, findShortages, findShortages},
    Check{ProblemKind::PowerDeficit, "power-deficit", Severity::Warning, findPowerDeficit,
          findGamePowerDeficit, true},
    Check{ProblemKind::NoCockpit, "no-cockpit", Severity::Warning, findMissingCockpit,
          findMissingGameCockpit},
    Check{ProblemKind::NoThrust, "no-thrust", Severity::Warning, findMissingThrust, findMissingGameThrust},
    Check{ProblemKind::OffCenterThrust, "off-center-thrust", Severity::Warning, findOffCenterThrust},
    Check{ProblemKind::UnsealedCockpit, "unsealed-cockpit", Severity::Warning, findUnsealedCockpits,
          findUnsealedSeats, true},
    Check{ProblemKind::JointCollision, "joint-collision", Severity::Warning, findJointCollisions,
          findGameJointCollisions},
    Check{ProblemKind::UnsealedVent, "unsealed-vent", Severity::Warning, nullptr, findUnsealedVents},
    Check{ProblemKind::FlameDamage, "flame-damage", Severity::Warning, nullptr, findFlameDamage},
    Check{ProblemKind::CannotLiftOff, "cannot-lift-off", Severity::Warning, nullptr, findLackOfLift},
    Check{ProblemKind::NoHydrogen, "no-hydrogen", Severity::Warning, nullptr, findMissingHydrogen},
    Check{ProblemKind::NoGyroscope, "no-gyroscope", Severity::Warning, nullptr, findMissingGyroscope},
    Check{ProblemKind::UnjoinedGrid, "unjoined-grid", Severity::Warning, nullptr, findUnjoinedGrids},
};

constexpr bool isInOrderOfKinds() {
    for (std::size_t row = 0; row < checkTable.size(); ++row)
        if (static_cast<std::size_t>(checkTable[row].kind) != row)
            return false;
    return true;
}
static_assert(isInOrderOfKinds());

} // namespace

std::span<const Check> allChecks() {
    return checkTable;
}

std::string_view nameOf(ProblemKind kind) {
    return checkTable.at(static_cast<std::size_t>(kind)).name;
}

Severity severityOf(ProblemKind kind) {
    return checkTable.at(static_cast<std::size_t>(kind)).severity;
}

} // namespace hw
