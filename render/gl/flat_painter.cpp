#include "render/gl/flat_painter.h"

namespace hw {

FlatPainter::FlatPainter(Gl& gl)
    : gl_(gl), program_(gl, "flat.vert", "flat.frag"), vertexArray_(gl, GlObject::Kind::VertexArray),
      buffer_(gl, GlObject::Kind::Buffer) {
    gl_.glBindVertexArray(vertexArray_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    const auto attribute = [this](GLuint location, GLint floats, std::size_t offset) {
        gl_.glEnableVertexAttribArray(location);
        gl_.glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(FlatVertex),
                                  bufferOffset(offset));
    };
    attribute(0, 4, offsetof(FlatVertex, clip));
    attribute(1, 4, offsetof(FlatVertex, color));
    attribute(2, 3, offsetof(FlatVertex, rim));
}

void FlatPainter::drawVertices(const FlatBatch& batch, const PixelRect& window, const DrawState& state) {
    const std::vector<FlatVertex>& vertices = batch.vertices();
    if (vertices.empty())
        return;
    state.apply(gl_);
    program_.use(state.blend == DrawState::Blend::Over ? "SOFT" : "");
    program_.set("crop", cropMatrix(batch.size(), window));
    gl_.glBindVertexArray(vertexArray_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl_.glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(FlatVertex)),
                     vertices.data(), GL_STREAM_DRAW);
    gl_.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

void FlatPainter::draw(const FlatBatch& batch, const PixelRect& window, bool behindBlocks) {
    drawVertices(batch, window,
                 {DrawState::Blend::Over, GLenum(behindBlocks ? GL_LEQUAL : GL_ALWAYS), false, false});
}

void FlatPainter::drawBackdrop(const Frame& frame, const PixelRect& window) {
    const Sky sky = skyOf(frame.options.backdrop, frame.options.theme, frame.camera);
    const View screen{.size = frame.deviceSize};
    FlatBatch fade(screen, frame.devicePixelRatio);
    fade.addFade(sky.top, sky.bottom);
    drawVertices(fade, window, {DrawState::Blend::Replace, GL_ALWAYS, false, false});
    FlatBatch stars(screen, frame.devicePixelRatio);
    for (const Sky::Star& star : sky.stars)
        stars.addDot(star.pixel, 0.6 * star.radius, {star.color, 1});
    draw(stars, window, false);
}

} // namespace hw
