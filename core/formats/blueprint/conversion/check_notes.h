#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"

#include <QStringList>

namespace hw::blueprint {

/// What the game's checks find in a converted ship: one line for each kind of problem that matters.
QStringList notesOfChecks(const Ship& ship, bool onlyErrors, Progress progress);

} // namespace hw::blueprint
