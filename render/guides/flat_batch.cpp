#include "render/guides/flat_batch.h"

#include "render/shading/lighting.h"

namespace hw {
namespace {

constexpr double liftPixels = 3;

glm::vec4 premultipliedInk(const Ink& ink) {
    return glm::vec4(channelsOf(ink.color), 1) * ink.opacity;
}

} // namespace

glm::dvec4 FlatBatch::liftedToClip(const glm::dvec3& point) const {
    const glm::dvec3 towardEye = glm::dvec3(view_.eye) - point * view_.eye.w;
    return view_.toClip * glm::dvec4(point + towardEye * (liftPixels * ratio_ / view_.pixelsPerCell), 1);
}

glm::dvec3 FlatBatch::screenToDevice(const glm::dvec2& pixel) const {
    const glm::dvec2 place = pixel * ratio_ / glm::dvec2(view_.size) * 2.0 - 1.0;
    return {place.x, -place.y, 0};
}

void FlatBatch::addStrip(const std::array<FlatVertex, 4>& corners) {
    for (const int corner : {0, 1, 2, 2, 1, 3})
        vertices_.push_back(corners[corner]);
}

void FlatBatch::addStroke(const glm::dvec3& from, const glm::dvec3& to, const Ink& ink) {
    const glm::dvec2 halfSize = glm::dvec2(view_.size) / 2.0;
    const glm::dvec2 along = glm::dvec2(to - from) * halfSize;
    if (!(glm::length(along) > 1e-6))
        return;
    const double radius = ink.width * ratio_ / 2;
    const double reach = radius + 0.5;
    const glm::dvec3 aside(glm::normalize(glm::dvec2(-along.y, along.x)) * reach / halfSize, 0);
    const auto corner = [&](const glm::dvec3& end, double side) {
        return FlatVertex{glm::vec4(end + aside * side, 1), premultipliedInk(ink), {reach * side, 0, radius}};
    };
    addStrip({corner(from, -1), corner(from, 1), corner(to, -1), corner(to, 1)});
}

void FlatBatch::addLine(const Sketch::Line& line) {
    glm::dvec4 from = liftedToClip(line.from);
    glm::dvec4 to = liftedToClip(line.to);
    // The near plane, and a frame a little outside the picture.
    for (const glm::dvec4& plane :
         {glm::dvec4(0, 0, 1, 0.999999), glm::dvec4(1, 0, 0, 1.05), glm::dvec4(-1, 0, 0, 1.05),
          glm::dvec4(0, 1, 0, 1.05), glm::dvec4(0, -1, 0, 1.05)}) {
        const double first = glm::dot(plane, from);
        const double second = glm::dot(plane, to);
        if (first < 0 && second < 0)
            return;
        if (first < 0 || second < 0)
            (first < 0 ? from : to) = glm::mix(from, to, first / (first - second));
    }
    addStroke(glm::dvec3(from) / from.w, glm::dvec3(to) / to.w, line.ink);
}

void FlatBatch::addTriangle(const Sketch::Triangle& triangle) {
    for (const glm::dvec3& corner : triangle.corners)
        vertices_.push_back({liftedToClip(corner), premultipliedInk(triangle.ink), {0, 0, 1}});
}

void FlatBatch::addScreenLine(const glm::dvec2& from, const glm::dvec2& to, const Ink& ink) {
    addStroke(screenToDevice(from), screenToDevice(to), ink);
}

void FlatBatch::addDot(const glm::dvec2& center, double radius, const glm::vec4& color) {
    const double reach = radius + 0.5;
    const auto corner = [&](double x, double y) {
        return FlatVertex{glm::vec4(screenToDevice(center + glm::dvec2(x, y)), 1), color,
                          glm::dvec3(x, y, radius) * ratio_};
    };
    addStrip({corner(-reach, -reach), corner(reach, -reach), corner(-reach, reach), corner(reach, reach)});
}

void FlatBatch::addFade(const glm::vec4& top, const glm::vec4& bottom) {
    const glm::vec3 filled(0, 0, 1);
    addStrip({{{{-1, -1, 0, 1}, bottom, filled},
               {{1, -1, 0, 1}, bottom, filled},
               {{-1, 1, 0, 1}, top, filled},
               {{1, 1, 0, 1}, top, filled}}});
}

} // namespace hw
