#include "core/fit/forms/warp.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace hw {
namespace {

/// The cross-section at that share of the way. Beyond the ends it stays as it is, so it never turns inside
/// out.
Bounds sectionAt(const Warp& warp, double share) {
    const double within = std::clamp(share, 0.0, 1.0);
    Bounds section{glm::mix(warp.ends[0].low, warp.ends[1].low, within),
                   glm::mix(warp.ends[0].high, warp.ends[1].high, within)};
    section.low[warp.axis] = warp.ends[0].low[warp.axis];
    section.high[warp.axis] = warp.ends[1].low[warp.axis];
    return section;
}

template <class Map>
Bounds aroundCorners(const Bounds& box, const Map& map) {
    Bounds all;
    for (int corner = 0; corner < 8; ++corner)
        all.add(map(box.corner(corner)));
    return all;
}

} // namespace

Warp Warp::of(const Bounds& box, int axis) {
    Warp warp{box, axis, {box, box}};
    warp.ends[0].high[axis] = box.low[axis];
    warp.ends[1].low[axis] = box.high[axis];
    return warp;
}

glm::dvec3 Warp::operator()(const glm::dvec3& point) const {
    const glm::dvec3 shares = (point - from.low) / (from.high - from.low);
    const Bounds section = sectionAt(*this, shares[axis]);
    return glm::mix(section.low, section.high, shares);
}

Bounds Warp::operator()(const Bounds& box) const {
    return aroundCorners(box, *this);
}

glm::dvec3 Warp::inverse(const glm::dvec3& point) const {
    const Bounds section =
        sectionAt(*this, (point[axis] - ends[0].low[axis]) / (ends[1].low[axis] - ends[0].low[axis]));
    return glm::mix(from.low, from.high, (point - section.low) / (section.high - section.low));
}

Bounds Warp::inverse(const Bounds& box) const {
    return aroundCorners(box, [this](const glm::dvec3& point) { return inverse(point); });
}

glm::dvec3 Warp::normalAt(const glm::dvec3& point, const glm::dvec3& normal) const {
    const glm::dvec3 inner = glm::clamp(point, from.low + 1e-3, from.high - 2e-3);
    glm::dmat3 stretch;
    for (int along = 0; along < 3; ++along)
        stretch[along] = ((*this)(inner + glm::dmat3(1e-3)[along]) - (*this)(inner)) * 1e3;
    return glm::transpose(glm::inverse(stretch)) * normal;
}

} // namespace hw
