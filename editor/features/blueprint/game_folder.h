#pragma once

#include <QString>

namespace hw {

/// Where Space Engineers keeps this user's own blueprints. Empty if the game has no such folder here.
QString gameBlueprintFolder();

} // namespace hw
