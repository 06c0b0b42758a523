#pragma once

#include "editor/features/engineering/air_trace.h"
#include "editor/tools/tool.h"

namespace hw {

/// The tool "air", which passes the cell of air in front of each face that is clicked to `trace`.
ToolInfo airTool(std::function<void(const AirSpot&)> trace);

} // namespace hw
