#pragma once

#include "render/gl/gl.h"
#include "render/scene/view.h"

#include <span>

namespace hw {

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

} // namespace hw
