#pragma once

#include "editor/tools/tool.h"

namespace hw {

ToolInfo fitTool();

} // namespace hw
