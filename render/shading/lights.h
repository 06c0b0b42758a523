#pragma once

#include "render/scene/camera.h"

#include <glm/mat3x3.hpp>

namespace hw {

/// How the lights of lighting.h stand in one view.
struct Lights {
    glm::dmat3 turn{1};
    /// The camera's right, up and back.
    glm::dmat3 viewAxes{1};

    /// A drafting view is lit as the deck is from above.
    static Lights of(const Camera& camera, bool isDrafting = false) {
        return {isDrafting ? glm::dmat3(camera.right(), -camera.forward(), -camera.up()) : glm::dmat3(1),
                {camera.right(), camera.up(), -camera.forward()}};
    }
};

} // namespace hw
