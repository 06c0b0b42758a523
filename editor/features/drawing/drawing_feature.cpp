#include "core/edit/solids.h"
#include "editor/features/drawing/drawing_tools.h"
#include "editor/features/feature.h"

namespace hw {

std::vector<ToolInfo> drawingTools() {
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
    };
}

Feature drawingFeature() {
    return {.tools = drawingTools()};
}

} // namespace hw
