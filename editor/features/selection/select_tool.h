#pragma once

#include "editor/tools/tool.h"

namespace hw {

ToolInfo selectTool();

} // namespace hw
