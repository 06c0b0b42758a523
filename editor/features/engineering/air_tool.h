#pragma once

#include "editor/tools/tool.h"

namespace hw {

/// The tool "air", which passes the cell of air in front of each face that is clicked to `trace`.
ToolInfo airTool(std::function<void(const Cell&)> trace);

} // namespace hw
