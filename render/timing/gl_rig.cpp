#include "render/timing/gl_rig.h"

#include "core/platform/memory.h"
#include "render/gl/gl.h"

#include <QOpenGLFunctions>

namespace hw {

GlRig::GlRig(const QSize& size) {
    platform::keepFreedMemory();
    context_.setFormat(rendererFormat());
    surface_.setFormat(rendererFormat());
    surface_.create();
    if (!context_.create() || !context_.makeCurrent(&surface_))
        throw lackOfOpenGl();
    framebuffer_.emplace(size, QOpenGLFramebufferObject::Depth);
}

Frame GlRig::frameOf(const Ship& ship) const {
    Frame frame;
    frame.ship = ship;
    frame.framebuffer = framebuffer_->handle();
    frame.deviceSize = {framebuffer_->width(), framebuffer_->height()};
    frame.camera.setViewportSize(frame.deviceSize);
    frame.camera.frameAll(visibleBlocksOf(ship));
    return frame;
}

FrameStats GlRig::settle(Renderer& renderer, const Frame& frame) {
    FrameStats stats;
    do {
        const std::uint64_t earlier = stats.bytesUploaded;
        stats = renderer.draw(frame);
        stats.bytesUploaded += earlier;
    } while (stats.wantsAnotherFrame);
    return stats;
}

QString GlRig::driver() const {
    const auto text = [this](GLenum name) {
        return reinterpret_cast<const char*>(context_.functions()->glGetString(name));
    };
    return QString::fromUtf8(text(GL_RENDERER)) + ", OpenGL " + text(GL_VERSION);
}

void finishDrawing() {
    QOpenGLContext::currentContext()->functions()->glFinish();
}

} // namespace hw
