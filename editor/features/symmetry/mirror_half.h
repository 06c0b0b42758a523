#pragma once

#include "core/model/direction.h"

namespace hw {

class ToolBox;

/// Mirror One Half, as one undo step.
void runMirrorHalf(ToolBox& tools, Direction kept, int planeHalfCells);

} // namespace hw
