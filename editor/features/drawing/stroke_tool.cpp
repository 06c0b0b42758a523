#include "editor/features/drawing/stroke_tool.h"

#include <glm/geometric.hpp>

namespace hw {

void StrokeTool::preview(const Aim& aim, const ToolInput& input) {
    showEdit(editAt(aim, input));
}

void StrokeTool::begin(const Aim& aim, const ToolInput& input) {
    shown_.ghosts.clear();
    shown_.pending.clear();
    shown_.sketch = {};
    beganOnShip_ = !aim.block.empty();
    lastAim_ = aim;
    lastPixel_ = input.pixel;
    stroke_.emplace(document()).add({editAt(aim, input)});
}

void StrokeTool::drag(const ToolInput& input) {
    if (!stroke_)
        return;
    // A quick hand skips many pixels between events; the faces in between belong to the stroke too.
    const double pixelsPerStep = std::max(1.0, 0.25 / input.view.cellsPerPixel(lastAim_.cell));
    const int steps =
        std::clamp(static_cast<int>(glm::distance(lastPixel_, input.pixel) / pixelsPerStep), 1, 400);
    std::vector<Edit> edits;
    ToolInput between = input;
    for (int step = 1; step <= steps; ++step) {
        between.pixel = lastPixel_ + (input.pixel - lastPixel_) * (static_cast<double>(step) / steps);
        between.ray = input.view.rayAt(between.pixel);
        const std::optional<Aim> aim = aimAt(document(), between);
        // A stroke that began on the ship does not spill onto the grid far behind it.
        if (!aim || *aim == lastAim_ || (beganOnShip_ && !aim->block))
            continue;
        if (step < steps && glm::distance(glm::dvec3(aim->cell), glm::dvec3(lastAim_.cell)) < spacing())
            continue;
        lastAim_ = *aim;
        edits.push_back(editAt(*aim, between));
    }
    lastPixel_ = input.pixel;
    shown_.cell = lastAim_.block ? lastAim_.cell : lastAim_.outer();
    stroke_->add(edits);
}

void StrokeTool::release(const ToolInput& /*input*/) {
    if (stroke_ && stroke_->isOpen() && !stroke_->commit(stepName()) && !excuse().isEmpty())
        notify(excuse());
    stroke_.reset();
}

bool StrokeTool::cancel() {
    const bool wasDrawing = stroke_.has_value();
    stroke_.reset();
    return wasDrawing;
}

} // namespace hw
