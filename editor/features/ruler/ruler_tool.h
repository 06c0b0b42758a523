#pragma once

#include "editor/tools/tool.h"

namespace hw {

ToolInfo rulerTool();

} // namespace hw
