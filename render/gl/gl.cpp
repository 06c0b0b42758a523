#include "render/gl/gl.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace hw {

std::runtime_error lackOfOpenGl() {
    return std::runtime_error(
        QCoreApplication::translate("RendererText", "The graphics driver does not offer OpenGL 3.3.")
            .toStdString());
}

void checkErrors(Gl& gl) {
    bool lacksMemory = false;
    for (GLenum error = gl.glGetError(); error != GL_NO_ERROR; error = gl.glGetError()) {
        if (error == GL_CONTEXT_LOST)
            throw ContextLost(
                QCoreApplication::translate("RendererText", "The graphics driver was reset.").toStdString());
        if (error == GL_OUT_OF_MEMORY)
            lacksMemory = true;
        else
            qWarning("OpenGL error 0x%04x", error);
    }
    if (lacksMemory)
        throw std::runtime_error(
            QCoreApplication::translate("RendererText", "The graphics driver is out of memory.")
                .toStdString());
}

void finishAndCheck(Gl& gl) {
    gl.glFinish();
    checkErrors(gl);
}

bool isSoftware(Gl& gl) {
    const QByteArray name = QByteArray(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER))).toLower();
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "swiftshader", "software"},
                               [&](const char* software) { return name.contains(software); });
}

GlObject::GlObject(Gl& gl, Kind kind) : gl_(gl), kind_(kind) {
    constexpr std::array makers{&Gl::glGenBuffers, &Gl::glGenTextures, &Gl::glGenFramebuffers,
                                &Gl::glGenVertexArrays};
    (gl_.*makers[static_cast<std::size_t>(kind_)])(1, &name_);
}

GlObject::~GlObject() {
    constexpr std::array deleters{&Gl::glDeleteBuffers, &Gl::glDeleteTextures, &Gl::glDeleteFramebuffers,
                                  &Gl::glDeleteVertexArrays};
    (gl_.*deleters[static_cast<std::size_t>(kind_)])(1, &name_);
}

void DrawState::apply(Gl& gl) const {
    const auto enable = [&gl](GLenum feature, bool on) { on ? gl.glEnable(feature) : gl.glDisable(feature); };
    enable(GL_BLEND, blend != Blend::Replace && blend != Blend::DepthOnly);
    gl.glBlendFunc(blend == Blend::Darken ? GL_ZERO : GL_ONE,
                   blend == Blend::Over ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE_MINUS_SRC_COLOR);
    const GLboolean colors = blend == Blend::DepthOnly ? GL_FALSE : GL_TRUE;
    gl.glColorMask(colors, colors, colors, colors);
    enable(GL_DEPTH_TEST, depthTest != GL_ALWAYS || writesDepth);
    gl.glDepthFunc(depthTest);
    gl.glDepthMask(writesDepth ? GL_TRUE : GL_FALSE);
    enable(GL_CULL_FACE, skipsBackFaces);
    gl.glFrontFace(GL_CCW);
    enable(GL_POLYGON_OFFSET_FILL, lift != 0);
    gl.glPolygonOffset(-lift, -6 * lift);
}

} // namespace hw
