#pragma once

#include "render/renderer.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace hw {

/// A current OpenGL context and a framebuffer, without a window. It needs a QGuiApplication and a display.
class GlRig {
public:
    /// Throws std::runtime_error where there is no OpenGL 3.3.
    explicit GlRig(const QSize& size);

    /// Of the whole ship, from the iso view, into this rig's framebuffer.
    Frame frameOf(const Ship& ship) const;
    /// Draws as the viewport does, until the renderer wants no more frames. Uploads are summed.
    static FrameStats settle(Renderer& renderer, const Frame& frame);

    QImage image() const { return framebuffer_->toImage(); }
    QImage settledImage(Renderer& renderer, const Frame& frame) const {
        settle(renderer, frame);
        return image();
    }
    /// The device and its driver's version, as they name themselves.
    QString driver() const;

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::optional<QOpenGLFramebufferObject> framebuffer_;
};

/// Waits for the driver, which may draw on other threads.
void finishDrawing();

} // namespace hw
