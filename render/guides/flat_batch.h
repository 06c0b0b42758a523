#pragma once

#include "render/scene/sketch.h"
#include "render/scene/view.h"
#include "render/shading/sky.h"

namespace hw {

struct FlatVertex {
    glm::vec4 clip;
    /// Premultiplied.
    glm::vec4 color;
    /// Device pixels from the middle of a line or a dot, and its radius.
    glm::vec3 rim;
};

/// Unlit triangles in clip space. Core OpenGL has neither wide nor smooth lines, so lines are made of them.
class FlatBatch {
public:
    FlatBatch(const View& view, double devicePixelRatio) : view_(view), ratio_(devicePixelRatio) {}

    /// Lines and triangles come a little toward the eye, so that one which lies on a face shows.
    void addLine(const Sketch::Line& line);
    void addTriangle(const Sketch::Triangle& triangle);

    // These are in logical pixels from the top left corner.
    void addScreenLine(const glm::dvec2& from, const glm::dvec2& to, const Ink& ink);
    void addDot(const glm::dvec2& center, double radius, const glm::vec4& color);
    void addFade(const glm::vec4& top, const glm::vec4& bottom);

    const std::vector<FlatVertex>& vertices() const { return vertices_; }
    const glm::ivec2& size() const { return view_.size; }

private:
    glm::dvec4 liftedToClip(const glm::dvec3& point) const;
    glm::dvec3 screenToDevice(const glm::dvec2& pixel) const;
    void addStroke(const glm::dvec3& from, const glm::dvec3& to, const Ink& ink);
    void addStrip(const std::array<FlatVertex, 4>& corners);

    View view_;
    double ratio_;
    std::vector<FlatVertex> vertices_;
};

} // namespace hw
