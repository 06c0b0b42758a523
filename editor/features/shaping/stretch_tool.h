#pragma once

#include "editor/tools/tool.h"

namespace hw {

ToolInfo stretchTool();

} // namespace hw
