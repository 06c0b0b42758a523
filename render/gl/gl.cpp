#include "render/gl/gl.h"

#include <QCoreApplication>
#include <QFile>
#include <QOpenGLShaderProgram>

namespace hw {
namespace {

/// With the files that it includes, which GLSL itself cannot do.
QByteArray shaderText(const QByteArray& file) {
    QFile resource(":/shaders/" + file);
    QByteArray text;
    for (resource.open(QIODevice::ReadOnly); resource.bytesAvailable() > 0;) {
        const QByteArray line = resource.readLine();
        text += line.startsWith("#include") ? shaderText(line.split('"').value(1)) : line;
    }
    return text;
}

QByteArray shaderSource(const char* file, const std::string& defines) {
    QByteArray source = "#version 330 core\n";
    for (const QByteArray& name : QByteArray::fromStdString(defines).split(' '))
        if (!name.isEmpty())
            source += "#define " + name + '\n';
    return source + shaderText(file);
}

struct RendererText {
    Q_DECLARE_TR_FUNCTIONS(RendererText)
};

} // namespace

std::runtime_error lackOfOpenGl() {
    return std::runtime_error(
        RendererText::tr("The graphics driver does not offer OpenGL 3.3.").toStdString());
}

void checkErrors(Gl& gl) {
    bool lacksMemory = false;
    for (GLenum error = gl.glGetError(); error != GL_NO_ERROR; error = gl.glGetError()) {
        if (error == GL_CONTEXT_LOST)
            throw ContextLost(RendererText::tr("The graphics driver was reset.").toStdString());
        if (error == GL_OUT_OF_MEMORY)
            lacksMemory = true;
        else
            qWarning("OpenGL error 0x%04x", error);
    }
    if (lacksMemory)
        throw std::runtime_error(RendererText::tr("The graphics driver is out of memory.").toStdString());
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

Program::Program(Gl& gl, const char* vertexFile, const char* fragmentFile)
    : gl_(gl), vertexFile_(vertexFile), fragmentFile_(fragmentFile) {}

Program::~Program() = default;

void Program::use(const std::string& defines) {
    std::unique_ptr<QOpenGLShaderProgram>& variant = variants_[defines];
    if (!variant) {
        auto built = std::make_unique<QOpenGLShaderProgram>();
        if (!built->addShaderFromSourceCode(QOpenGLShader::Vertex, shaderSource(vertexFile_, defines)) ||
            !built->addShaderFromSourceCode(QOpenGLShader::Fragment, shaderSource(fragmentFile_, defines)) ||
            !built->link())
            throw std::runtime_error(
                RendererText::tr("The graphics driver refused a shader: %1").arg(built->log()).toStdString());
        variant = std::move(built);
    }
    current_ = variant->programId();
    gl_.glUseProgram(current_);
}

GLint Program::locationOf(const char* name) const {
    return gl_.glGetUniformLocation(current_, name);
}

void Program::set(const char* name, int value) {
    gl_.glUniform1i(locationOf(name), value);
}

void Program::set(const char* name, float value) {
    gl_.glUniform1f(locationOf(name), value);
}

void Program::set(const char* name, const glm::ivec3& value) {
    gl_.glUniform3i(locationOf(name), value.x, value.y, value.z);
}

void Program::set(const char* name, const glm::vec3& value) {
    gl_.glUniform3f(locationOf(name), value.x, value.y, value.z);
}

void Program::set(const char* name, const glm::vec4& value) {
    gl_.glUniform4f(locationOf(name), value.x, value.y, value.z, value.w);
}

void Program::set(const char* name, const glm::dmat4& value) {
    const glm::mat4 single(value);
    gl_.glUniformMatrix4fv(locationOf(name), 1, GL_FALSE, &single[0].x);
}

void Program::setTexture(const char* name, int unit, GLenum target, GLuint texture) {
    gl_.glActiveTexture(GL_TEXTURE0 + unit);
    gl_.glBindTexture(target, texture);
    set(name, unit);
}

Target::Target(Gl& gl, bool hasColor)
    : gl_(gl), hasColor_(hasColor), framebuffer_(gl, GlObject::Kind::Framebuffer),
      colors_(gl, GlObject::Kind::Texture), depths_(gl, GlObject::Kind::Texture) {}

void Target::resize(const glm::ivec2& size) {
    if (size_ == size)
        return;
    // Until it has worked, so that the next call tries again.
    size_ = {0, 0};
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    const auto attach = [&](GLuint texture, GLenum attachment, GLint stored, GLenum format, GLint filter) {
        gl_.glBindTexture(GL_TEXTURE_2D, texture);
        gl_.glTexImage2D(GL_TEXTURE_2D, 0, stored, size.x, size.y, 0, format, GL_UNSIGNED_BYTE, nullptr);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        gl_.glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    };
    attach(depths_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_NEAREST);
    if (hasColor_) {
        attach(colors_, GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, GL_LINEAR);
    } else {
        gl_.glDrawBuffer(GL_NONE);
        gl_.glReadBuffer(GL_NONE);
    }
    // A texture that is refused keeps its old size, and the framebuffer stays complete.
    GLint width = 0;
    GLint height = 0;
    gl_.glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    gl_.glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
    checkErrors(gl_);
    if (glm::ivec2(width, height) != size ||
        gl_.glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw std::runtime_error(
            RendererText::tr("The graphics driver cannot draw a picture of %1 × %2 pixels.")
                .arg(size.x)
                .arg(size.y)
                .toStdString());
    size_ = size;
}

void Target::write(const PixelRect& rect, std::span<const std::uint32_t> colors,
                   std::span<const std::uint32_t> depths) {
    const auto send = [&](GLuint texture, GLenum format, GLenum type, const void* values) {
        gl_.glBindTexture(GL_TEXTURE_2D, texture);
        gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, rect.min.x, rect.min.y, rect.size().x, rect.size().y, format,
                            type, values);
    };
    send(depths_, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, depths.data());
    if (hasColor_)
        send(colors_, GL_RGBA, GL_UNSIGNED_BYTE, colors.data());
}

void Target::readDepths(const PixelRect& rect, std::span<std::uint32_t> all) {
    gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    gl_.glPixelStorei(GL_PACK_ROW_LENGTH, size_.x);
    gl_.glReadPixels(rect.min.x, rect.min.y, rect.size().x, rect.size().y, GL_DEPTH_COMPONENT,
                     GL_UNSIGNED_INT, &all[static_cast<std::size_t>(rect.min.y) * size_.x + rect.min.x]);
    gl_.glPixelStorei(GL_PACK_ROW_LENGTH, 0);
}

void Target::bind(const PixelRect& rect) {
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    gl_.glViewport(rect.min.x, rect.min.y, rect.size().x, rect.size().y);
    gl_.glScissor(rect.min.x, rect.min.y, rect.size().x, rect.size().y);
    if (rect.size() == size_)
        gl_.glDisable(GL_SCISSOR_TEST);
    else
        gl_.glEnable(GL_SCISSOR_TEST);
}

void Target::clear() {
    DrawState().apply(gl_);
    gl_.glClearColor(0, 0, 0, 0);
    gl_.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Target::copyTo(GLuint framebuffer, GLbitfield buffers, const glm::ivec2& origin) {
    DrawState().apply(gl_);
    gl_.glDisable(GL_SCISSOR_TEST);
    gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    gl_.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl_.glBlitFramebuffer(0, 0, size_.x, size_.y, origin.x, origin.y, origin.x + size_.x, origin.y + size_.y,
                          buffers, GL_NEAREST);
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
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
