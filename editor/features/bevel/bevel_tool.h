#pragma once

#include "editor/tools/tool.h"

namespace hw {

ToolInfo bevelTool();

} // namespace hw
