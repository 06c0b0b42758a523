#pragma once

#include "editor/tools/tool.h"

namespace hw {

ToolInfo mirrorPlaneTool();

} // namespace hw
