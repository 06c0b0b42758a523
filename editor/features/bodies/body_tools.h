#pragma once

#include "editor/tools/tool.h"

namespace hw {

inline constexpr const char* moveBodyToolId = "move-body";
inline constexpr const char* poseJointToolId = "pose-joint";
inline constexpr const char* socketToolId = "socket";

/// How many ship's cells a pixel spans at a point, so that handles have their size before the pointer comes.
using CellsPerPixel = std::function<double(const glm::dvec3&)>;

ToolInfo moveBodyTool(CellsPerPixel cellsPerPixel);
ToolInfo poseJointTool(CellsPerPixel cellsPerPixel);
ToolInfo socketTool();

} // namespace hw
