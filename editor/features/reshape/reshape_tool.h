#pragma once

#include "editor/tools/tool.h"

namespace hw {

ToolInfo reshapeTool();

} // namespace hw
