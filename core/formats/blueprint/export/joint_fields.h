#pragma once

#include "core/formats/blueprint/export/entities.h"

#include <QStringList>

namespace hw::blueprint {

/// Links each base to its head, and gives it the angle or the length at which it stands, with its limits.
/// Returns notes on the joints that the game will not hold as they are.
QStringList fillJointFields(const Matching& matching, Entities& entities);

} // namespace hw::blueprint
