#include "core/edit/solids.h"
#include "editor/tools/tool_makers.h"

namespace hw {

std::vector<ToolInfo> standardTools() {
    return {
        placeTool(),
        eraseTool(),
        paintTool(),
        pickTool(),
        lineTool(),
        solidTool(SolidKind::Box),
        solidTool(SolidKind::Ellipsoid),
        solidTool(SolidKind::Cylinder),
        solidTool(SolidKind::Cone),
        solidTool(SolidKind::Wedge),
        brushTool(),
        pushPullTool(),
        fillTool(),
        smoothTool(),
        selectTool(),
        stretchTool(),
        mirrorPlaneTool(),
        pasteTool(),
    };
}

} // namespace hw
