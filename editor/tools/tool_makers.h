#pragma once

#include "editor/tools/tool.h"

// One function a tool; `standardTools` puts them in order.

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
ToolInfo selectTool();
ToolInfo stretchTool();
ToolInfo mirrorPlaneTool();
ToolInfo pasteTool();

/// The toolbar's groups.
enum ToolGroup { UnlistedTools = -1, BlockTools, SolidTools, SurfaceTools, ArrangingTools };

template <class Made>
std::unique_ptr<Tool> makeTool(const ToolContext& context) {
    return std::make_unique<Made>(context);
}

} // namespace hw
