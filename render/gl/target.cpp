#include "render/gl/target.h"

#include <QCoreApplication>

namespace hw {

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
            QCoreApplication::translate("RendererText",
                                        "The graphics driver cannot draw a picture of %1 × %2 pixels.")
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

} // namespace hw
