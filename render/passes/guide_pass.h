#pragma once

#include "render/guides/guides.h"
#include "render/passes/still_picture.h"

#include <QCoreApplication>

namespace hw {

/// Draws the grid, the frame's sketch, outlines and the axis gizmo.
class GuidePass {
    Q_DECLARE_TR_FUNCTIONS(GuidePass)

public:
    GuidePass(Gl& gl, FlatPainter& flat, ScenePass& scene) : flat_(flat), scene_(scene), labels_(gl) {}

    void drawGrid(const GroundGrid& grid, const Frame& frame, const RenderView& renderView);
    void drawSketches(const Frame& frame, const RenderView& renderView);

private:
    Sketch outlinesIn(const Frame& frame, const View& view);
    const std::shared_ptr<const QImage>& foreLabel(Color color);

    FlatPainter& flat_;
    ScenePass& scene_;
    ReferencePainter labels_;
    std::map<Color, std::shared_ptr<const QImage>> foreLabels_;
};

} // namespace hw
