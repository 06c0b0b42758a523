#pragma once

#include "core/edit/cell_masks.h"

namespace hw {

/// The `walls` and all that they shut off from the outside. The cost does not follow their bounds.
CellMasks withEnclosed(CellMasks walls, Progress progress = {});

} // namespace hw
