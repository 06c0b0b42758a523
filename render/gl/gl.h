#pragma once

#include "render/scene/view.h"

#include <QOpenGLFunctions_3_3_Core>

#include <map>
#include <span>
#include <stdexcept>

class QOpenGLShaderProgram;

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

/// A pair of shaders from resources/shaders. A variant is compiled when it is first used.
class Program {
public:
    Program(Gl& gl, const char* vertexFile, const char* fragmentFile);
    ~Program();

    /// `defines` are macro names with spaces between them. Throws std::runtime_error if the driver refuses.
    void use(const std::string& defines = {});

    // These ignore a uniform that the variant lacks.
    void set(const char* name, int value);
    void set(const char* name, float value);
    void set(const char* name, const glm::ivec3& value);
    void set(const char* name, const glm::vec3& value);
    void set(const char* name, const glm::vec4& value);
    void set(const char* name, const glm::dmat4& value);
    void setTexture(const char* name, int unit, GLenum target, GLuint texture);

private:
    GLint locationOf(const char* name) const;

    Gl& gl_;
    const char* vertexFile_;
    const char* fragmentFile_;
    std::map<std::string, std::unique_ptr<QOpenGLShaderProgram>> variants_;
    GLuint current_ = 0;
};

/// A framebuffer of textures, with depth and, if wanted, colour.
class Target {
public:
    explicit Target(Gl& gl, bool hasColor = true);

    /// What it held is lost, unless the size is the same. Throws std::runtime_error where the driver refuses.
    void resize(const glm::ivec2& size);
    /// Draws into `rect` from now on, and nowhere else.
    void bind(const PixelRect& rect);
    void bind() { bind({{0, 0}, size_}); }
    /// To nothing, at the farthest depth, within the rectangle that is bound.
    void clear();
    /// Replaces a rectangle, in rows from the bottom. Colours are RGBA bytes, and depths take all 32 bits.
    void write(const PixelRect& rect, std::span<const std::uint32_t> colors,
               std::span<const std::uint32_t> depths);
    /// Copies a rectangle to its place among `all`, which has room for the whole target.
    void readDepths(const PixelRect& rect, std::span<std::uint32_t> all);
    void copyTo(GLuint framebuffer, GLbitfield buffers, const glm::ivec2& origin = {0, 0});

    const glm::ivec2& size() const { return size_; }
    GLuint framebuffer() const { return framebuffer_; }
    GLuint colors() const { return colors_; }
    GLuint depths() const { return depths_; }

private:
    Gl& gl_;
    bool hasColor_;
    glm::ivec2 size_{0};
    GlObject framebuffer_;
    GlObject colors_;
    GlObject depths_;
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
