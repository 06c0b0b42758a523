#pragma once

#include "editor/tools/tool.h"

namespace hw {

ToolInfo loftTool();

} // namespace hw
