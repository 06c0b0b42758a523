#pragma once

#include "render/scene/view.h"

namespace hw {

/// The rays through a view's pixels, which meet what OpenGL draws there.
class ViewRays {
public:
    explicit ViewRays(const View& view);

    /// From the near plane, with a direction of unit length. Pixels count from the bottom left corner.
    Ray at(const glm::dvec2& pixel) const {
        const glm::dvec3 place(pixel, 1);
        return {origins_ * place, glm::normalize(directions_ * place)};
    }
    /// As a depth buffer of 32 bits holds it.
    std::uint32_t depthOf(const glm::dvec3& point) const;

private:
    glm::dmat4 toClip_;
    glm::dmat3 origins_;
    glm::dmat3 directions_;
};

} // namespace hw
