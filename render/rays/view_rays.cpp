#include "render/rays/view_rays.h"

namespace hw {

ViewRays::ViewRays(const View& view) : toClip_(view.toClip) {
    const glm::dmat4 back = glm::inverse(view.toClip);
    // On a plane of one depth, a point is linear in its pixel.
    const auto planeAt = [&](double depth) {
        const glm::dvec4 corner = back * glm::dvec4(-1, -1, depth, 1);
        return glm::dmat3(glm::dvec3(back[0]) * (2.0 / view.size.x),
                          glm::dvec3(back[1]) * (2.0 / view.size.y), glm::dvec3(corner)) /
               corner.w;
    };
    origins_ = planeAt(-1);
    directions_ = planeAt(0) - origins_;
}

std::uint32_t ViewRays::depthOf(const glm::dvec3& point) const {
    const glm::dvec4 clip = toClip_ * glm::dvec4(point, 1);
    return static_cast<std::uint32_t>(std::clamp(clip.z / clip.w / 2 + 0.5, 0.0, 1.0) *
                                      std::numeric_limits<std::uint32_t>::max());
}

} // namespace hw
