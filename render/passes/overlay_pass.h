#pragma once

#include "render/passes/scene_pass.h"

namespace hw {

/// Draws ghosts, selections and highlights over the scene, each from buffers of its own.
class OverlayPass {
public:
    OverlayPass(Gl& gl, FacePainter& faces) : gl_(gl), faces_(faces) {}

    /// `detail` is that of the ship on the screen.
    void draw(const Frame& frame, const View& view, const Detail& detail, const Deadline& deadline,
              FrameStats& stats);

private:
    void matchBuffers(const std::vector<Overlay>& overlays);

    Gl& gl_;
    FacePainter& faces_;
    /// One for each overlay of the last frame.
    std::vector<std::unique_ptr<GridBuffers>> buffers_;
};

} // namespace hw
