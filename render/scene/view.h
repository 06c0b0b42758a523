#pragma once

#include "core/model/bounds.h"
#include "render/scene/camera.h"
#include "render/scene/scene_object.h"

#include <glm/mat4x4.hpp>

namespace hw {

/// Device pixels, counted from the bottom left as OpenGL does. `max` is not included.
struct PixelRect {
    glm::ivec2 min{0};
    glm::ivec2 max{0};

    glm::ivec2 size() const { return max - min; }
    bool empty() const { return max.x <= min.x || max.y <= min.y; }
    PixelRect grown(int margin) const { return {min - margin, max + margin}; }
    friend bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// The depths, from the eye, that a picture holds.
struct DepthRange {
    double nearest = 0;
    double farthest = 0;
    friend bool operator==(const DepthRange&, const DepthRange&) = default;
};

/// A projection onto a rectangle of pixels, in doubles. Shaders get it measured from a cell near `focus`,
/// so a ship is as steady at the world's edge as at its centre.
struct View {
    glm::dmat4 toClip{1};
    /// With w = 0, the direction toward an orthographic eye.
    glm::dvec4 eye{0, 0, 1, 0};
    glm::dvec3 focus{0};
    /// How many pixels a cell spans where the clip coordinate w is 1.
    double pixelsPerCell = 1;
    glm::ivec2 size{1};

    static View of(const Camera& camera, const glm::ivec2& size, const DepthRange& depths);

    bool isOrthographic() const { return eye.w == 0; }
    /// The part within `rect`, which may reach outside, with `scale` pixels for each of these.
    View cropped(const PixelRect& rect, int scale = 1) const;
    /// The same picture, in an object's own space.
    View within(const Placement& placement) const;
    /// The pixels that a box may cover, clamped to the view.
    PixelRect rectAround(const Bounds& bounds) const;
    /// The size of a cell in pixels at the box's nearest and farthest corners.
    std::pair<double, double> cellPixelsIn(const Bounds& bounds) const;

    friend bool operator==(const View&, const View&) = default;
};

/// From the clip space of a picture of `size` to that of its part within `rect`.
glm::dmat4 cropMatrix(const glm::ivec2& size, const PixelRect& rect);

class Frustum {
public:
    enum class Overlap : std::uint8_t { Outside, Partly, Inside };

    explicit Frustum(const View& view);
    Overlap overlap(const Bounds& bounds) const;

private:
    std::array<glm::dvec4, 6> planes_;
};

} // namespace hw
