#include "render/scene/view.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace hw {
namespace {

glm::dvec4 rowOf(const glm::dmat4& matrix, int row) {
    return {matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]};
}

/// The least and the greatest value of a plane's equation within a box.
std::pair<double, double> spanAlong(const glm::dvec4& plane, const Bounds& bounds) {
    const double middle = glm::dot(glm::dvec3(plane), bounds.center()) + plane.w;
    const double reach = glm::dot(glm::abs(glm::dvec3(plane)), bounds.halfSize());
    return {middle - reach, middle + reach};
}

} // namespace

View View::of(const Camera& camera, const glm::ivec2& size, const DepthRange& depths) {
    const glm::dvec2 half = camera.halfExtent();
    const glm::dvec2 front = half * depths.nearest;
    const glm::dmat4 projection =
        camera.isOrthographic()
            ? glm::ortho(-half.x, half.x, -half.y, half.y, depths.nearest, depths.farthest)
            : glm::frustum(-front.x, front.x, -front.y, front.y, depths.nearest, depths.farthest);
    const glm::dmat4 turn(glm::transpose(glm::dmat3(camera.right(), camera.up(), -camera.forward())));
    return {projection * glm::translate(turn, -camera.eye()),
            camera.isOrthographic() ? glm::dvec4(-camera.forward(), 0) : glm::dvec4(camera.eye(), 1),
            camera.target(), size.y / (2 * half.y), size};
}

glm::dmat4 cropMatrix(const glm::ivec2& size, const PixelRect& rect) {
    const glm::dvec2 span(rect.size());
    glm::dmat4 crop(1);
    for (int axis = 0; axis < 2; ++axis) {
        crop[axis][axis] = size[axis] / span[axis];
        crop[3][axis] = (size[axis] - rect.min[axis] - rect.max[axis]) / span[axis];
    }
    return crop;
}

View View::cropped(const PixelRect& rect, int scale) const {
    return {cropMatrix(size, rect) * toClip, eye, focus, pixelsPerCell * scale, rect.size() * scale};
}

View View::within(const Placement& placement) const {
    glm::dmat4 toWorld(placement.basis);
    toWorld[3] = glm::dvec4(placement.position, 1);
    const glm::dmat3 back = glm::inverse(placement.basis);
    return {toClip * toWorld, glm::dvec4(back * (glm::dvec3(eye) - placement.position * eye.w), eye.w),
            back * (focus - placement.position), pixelsPerCell * glm::length(placement.basis[0]), size};
}

PixelRect View::rectAround(const Bounds& bounds) const {
    if (bounds.empty() || Frustum(*this).overlap(bounds) == Frustum::Overlap::Outside)
        return {};
    Bounds seen;
    for (int bits = 0; bits < 8; ++bits) {
        const glm::dvec4 clip = toClip * glm::dvec4(bounds.corner(bits), 1);
        if (clip.w <= 1e-6)
            return {{0, 0}, size};
        seen.add(glm::clamp(glm::dvec3(clip) / clip.w / 2.0 + 0.5, 0.0, 1.0));
    }
    return {glm::floor(glm::dvec2(seen.low) * glm::dvec2(size)),
            glm::ceil(glm::dvec2(seen.high) * glm::dvec2(size))};
}

std::pair<double, double> View::cellPixelsIn(const Bounds& bounds) const {
    const auto [nearest, farthest] = spanAlong(rowOf(toClip, 3), bounds);
    return {pixelsPerCell / std::max(nearest, 1e-3), pixelsPerCell / std::max(farthest, 1e-3)};
}

Frustum::Frustum(const View& view) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const glm::dvec4 along = rowOf(view.toClip, static_cast<int>(axis));
        planes_[2 * axis] = rowOf(view.toClip, 3) + along;
        planes_[2 * axis + 1] = rowOf(view.toClip, 3) - along;
    }
}

Frustum::Overlap Frustum::overlap(const Bounds& bounds) const {
    Overlap result = Overlap::Inside;
    for (const glm::dvec4& plane : planes_) {
        const auto [least, greatest] = spanAlong(plane, bounds);
        if (greatest < 0)
            return Overlap::Outside;
        if (least < 0)
            result = Overlap::Partly;
    }
    return result;
}

} // namespace hw
