#pragma once

#include "render/renderer.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace hw::test {

/// A current OpenGL context and a framebuffer, without a window. It needs a QGuiApplication and a display.
/// It is all in this header, since the benchmarks use it too.
class GlRig {
public:
    explicit GlRig(const QSize& size) : size_(size) {
        QSurfaceFormat format;
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        context_.setFormat(format);
        surface_.setFormat(format);
        surface_.create();
        if (!context_.create() || !context_.makeCurrent(&surface_))
            throw std::runtime_error("no OpenGL context: is there a display?");
        framebuffer_.emplace(size, QOpenGLFramebufferObject::Depth);
    }

    /// Of the whole ship, from the iso view, into this rig's framebuffer.
    Frame frameOf(const Ship& ship) const {
        Frame frame;
        frame.ship = ship;
        frame.framebuffer = framebuffer_->handle();
        frame.deviceSize = {size_.width(), size_.height()};
        frame.camera.setViewportSize(frame.deviceSize);
        frame.camera.frame(ship.blocks);
        return frame;
    }

    /// Draws as the viewport does, until the renderer wants no more frames. Uploads are summed.
    static FrameStats settle(Renderer& renderer, const Frame& frame) {
        FrameStats stats;
        do {
            const std::uint64_t earlier = stats.bytesUploaded;
            stats = renderer.draw(frame);
            stats.bytesUploaded += earlier;
        } while (stats.wantsAnotherFrame);
        return stats;
    }

    QImage image() const { return framebuffer_->toImage(); }
    QImage settledImage(Renderer& renderer, const Frame& frame) const {
        settle(renderer, frame);
        return image();
    }

private:
    QSize size_;
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::optional<QOpenGLFramebufferObject> framebuffer_;
};

} // namespace hw::test
