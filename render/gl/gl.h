#pragma once

#include <QOpenGLFunctions_3_3_Core>

#include <cstdint>
#include <stdexcept>
#include <utility>

namespace hw {

using Gl = QOpenGLFunctions_3_3_Core;

/// The driver was reset, and all that it held is gone. A new context and a new Renderer will do.
struct ContextLost : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// For a context that cannot be had, or is too old.
std::runtime_error lackOfOpenGl();
/// Throws ContextLost, or std::runtime_error where the driver ran out of memory. Other errors spoil one call
/// at most, so they are only logged.
void checkErrors(Gl& gl);
/// Waits for the driver, and then does the same. Otherwise a clock would see only how long it takes to ask.
void finishAndCheck(Gl& gl);
/// Whether the CPU does the drawing.
bool isSoftware(Gl& gl);

inline const void* bufferOffset(std::size_t bytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL's way to pass one.
    return reinterpret_cast<const void*>(bytes);
}

/// Owns the name of one OpenGL object.
class GlObject {
public:
    enum class Kind : std::uint8_t { Buffer, Texture, Framebuffer, VertexArray };

    GlObject(Gl& gl, Kind kind);
    ~GlObject();
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;

    operator GLuint() const { return name_; }
    void swap(GlObject& other) noexcept { std::swap(name_, other.name_); }

private:
    Gl& gl_;
    Kind kind_;
    GLuint name_ = 0;
};

/// All the fixed state that differs between passes. Colours are premultiplied throughout.
struct DrawState {
    enum class Blend : std::uint8_t { Replace, Over, Darken, Lighten, DepthOnly };

    Blend blend = Blend::Replace;
    GLenum depthTest = GL_LESS;
    bool writesDepth = true;
    bool skipsBackFaces = true;
    /// Toward the eye, in pixels of a face's slope.
    float lift = 0;

    void apply(Gl& gl) const;
};

} // namespace hw
