#pragma once

#include "editor/tools/tool.h"
#include "render/scene/scene_object.h"

namespace hw {

class Hangar;

inline constexpr const char* hangarToolId = "hangar";

/// What the tool asks of the viewport.
struct HangarView {
    std::function<std::optional<ObjectHit>(const Ray&)> pickObject;
    /// Keeps the gizmo's size while the pointer is elsewhere, such as in the panel.
    std::function<double(const glm::dvec3& point)> cellsPerPixel;
};

/// Selects the hangar's objects with a click, and moves them with the gizmo and the arrow keys.
/// It does nothing once `hangar` is gone.
ToolInfo hangarTool(Hangar& hangar, HangarView view);

} // namespace hw
