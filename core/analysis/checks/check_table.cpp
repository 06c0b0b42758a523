#include "core/analysis/checks/checks.h"

namespace hw {
namespace {

constexpr std::array checkTable{
    Check{ProblemKind::LoosePiece, "loose-piece", Severity::Error, findLoosePieces},
    Check{ProblemKind::BlockedThruster, "blocked-thruster", Severity::Error, findBlockedThrusters},
    Check{ProblemKind::BlockedGun, "blocked-gun", Severity::Error, findBlockedGuns},
    Check{ProblemKind::ShortOfStock, "short-of-stock", Severity::Error, findShortages},
    Check{ProblemKind::PowerDeficit, "power-deficit", Severity::Warning, findPowerDeficit, true},
    Check{ProblemKind::NoCockpit, "no-cockpit", Severity::Warning, findMissingCockpit},
    Check{ProblemKind::NoThrust, "no-thrust", Severity::Warning, findMissingThrust},
    Check{ProblemKind::OffCenterThrust, "off-center-thrust", Severity::Warning, findOffCenterThrust},
    Check{ProblemKind::UnsealedCockpit, "unsealed-cockpit", Severity::Warning, findUnsealedCockpits, true},
    Check{ProblemKind::JointCollision, "joint-collision", Severity::Warning, findJointCollisions},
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
