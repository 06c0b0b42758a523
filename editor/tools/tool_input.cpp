#include "editor/tools/tool_input.h"

namespace hw {

ToolInput ToolInput::within(const Placement& placement) const {
    if (placement == Placement())
        return *this;
    const Placement back = placement.inverse();
    const double scale = placement.scale();
    const auto turned = [=](const glm::dvec3& direction) { return back.basis * direction * scale; };
    const auto localRay = [=](const Ray& outer) { return Ray{back(outer.origin), turned(outer.direction)}; };
    const ToolView local{
        [placement, outer = view.project](const glm::dvec3& point) { return outer(placement(point)); },
        [localRay, outer = view.rayAt](const glm::dvec2& at) { return localRay(outer(at)); },
        [=, outer = view.cellsPerPixel](const glm::dvec3& point) { return outer(placement(point)) / scale; },
        turned(view.forward),
        turned(view.right),
        turned(view.up),
        view.workPlane ? std::optional(back(*view.workPlane)) : std::nullopt};
    return {localRay(ray), pixel, modifiers, local, typed};
}

} // namespace hw
