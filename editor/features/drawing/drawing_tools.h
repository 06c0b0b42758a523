#pragma once

#include "editor/tools/tool.h"

namespace hw {

enum class SolidKind;

ToolInfo placeTool();
ToolInfo eraseTool();
ToolInfo paintTool();
ToolInfo pickTool();
ToolInfo lineTool();
ToolInfo solidTool(SolidKind kind);
ToolInfo brushTool();
ToolInfo pushPullTool();
ToolInfo fillTool();
ToolInfo smoothTool();

/// All of them, in the toolbar's order.
std::vector<ToolInfo> drawingTools();

} // namespace hw
