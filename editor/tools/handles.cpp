#include "editor/tools/handles.h"

#include "editor/tools/aim.h"

#include <algorithm>

namespace hw {

std::optional<std::size_t> handleAt(const std::vector<Sketch::Dot>& dots, const ToolInput& input) {
    std::optional<std::size_t> found;
    double nearest = 10;
    for (std::size_t i = 0; i < dots.size(); ++i) {
        const std::optional<glm::dvec2> pixel = dots[i].pixelIn(input.view.project, input.view.forward);
        if (pixel && glm::distance(*pixel, input.pixel) < nearest) {
            nearest = glm::distance(*pixel, input.pixel) - 0.01;
            found = i;
        }
    }
    return found;
}

HandleDrag::HandleDrag(const glm::dvec3& point, std::array<bool, 3> axes, const ToolInput& start)
    : point_(point), axes_(axes), start_(point) {
    const int depth = axisOf(nearestDirection(start.view.forward));
    // A plane that is seen edge on leaves one axis to move along.
    const auto fixed = static_cast<int>(std::ranges::find(axes_, false) - axes_.begin());
    if (fixed == 3 || (std::ranges::count(axes_, true) == 2 && std::abs(start.view.forward[fixed]) < 0.15))
        axes_[depth] = false;
    if (std::ranges::count(axes_, true) == 1) {
        line_.emplace(point,
                      directionAlong(static_cast<int>(std::ranges::find(axes_, true) - axes_.begin()), true),
                      start);
        return;
    }
    normal_ = {!axes_[0], !axes_[1], !axes_[2]};
    start_ = pointOnPlane(start.ray, point_, normal_).value_or(point_);
}

glm::dvec3 HandleDrag::offset(const ToolInput& input) {
    const glm::dvec3 free(axes_[0], axes_[1], axes_[2]);
    if (line_)
        return free * line_->pointerDistance(input);
    if (const std::optional<glm::dvec3> point = pointOnPlane(input.ray, point_, normal_))
        offset_ = (*point - start_) * free;
    return offset_;
}

} // namespace hw
