#pragma once

#include "editor/tools/tool.h"

namespace hw {

ToolInfo outlineTool();

} // namespace hw
