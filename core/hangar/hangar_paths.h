#pragma once

#include "core/model/ship.h"

class QString;

namespace hw {

// In a file, the hangar's paths are relative to that file. In memory they are absolute, so that they stay
// right through Save As, undo and recovery. Both functions leave a hangar that cannot be read as it is.

/// For a ship that was read from `shipPath`.
Ship withAbsoluteHangarPaths(Ship ship, const QString& shipPath);
/// For a ship that is written to `shipPath`.
Ship withRelativeHangarPaths(Ship ship, const QString& shipPath);

} // namespace hw
