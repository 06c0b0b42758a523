#pragma once

#include "render/frame.h"

#include <span>

class QImage;
class QSurfaceFormat;

namespace hw {

/// What a Renderer needs of its context.
QSurfaceFormat rendererFormat();

/// Draws frames with OpenGL 3.3 core, and keeps the buffers of what it last drew. Its context must be
/// current when it is made, used and destroyed. It holds nothing that the next frame cannot rebuild.
class Renderer {
public:
    /// Throws std::runtime_error, with a translated reason, where the context will not do.
    /// `mostFetched` overrides the choice of RecordFeed, for tests and benchmarks.
    explicit Renderer(std::optional<std::size_t> mostFetched = {});
    ~Renderer();

    /// Throws ContextLost, or std::runtime_error for a failure that a later frame may get over. After
    /// std::bad_alloc its meshes may be half changed, so it must be replaced.
    FrameStats draw(const Frame& frame) { return draw(std::span(&frame, 1)); }
    /// Several panes, which share all meshes. They differ only in their cameras, places and guides.
    FrameStats draw(std::span<const Frame> panes);
    /// A finished picture of `frame.deviceSize`, which may be larger than a framebuffer can be.
    /// The camera's viewport is set to match. `between` gets the fraction done after each part of a large
    /// picture; it may throw, and must leave the context current.
    QImage picture(const Frame& frame, const std::function<void(double)>& between = {});

    /// The nearest of the last frame's scene objects that the ray meets. It needs no current context.
    std::optional<ObjectHit> pickObject(const Ray& ray) const;

private:
    class Passes;
    std::unique_ptr<Passes> passes_;
};

} // namespace hw
