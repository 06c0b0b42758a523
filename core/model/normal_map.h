#pragma once

#include "core/model/placement.h"

namespace hw {

/// Turns the normals of faces as a placement turns the faces, also where it stretches them.
class NormalMap {
public:
    explicit NormalMap(const Placement& placement) : map_(placement.basis / placement.scale()) {
        const glm::dmat3 products = glm::transpose(map_) * map_;
        for (int axis = 0; axis < 3; ++axis)
            stretches_ = stretches_ || glm::distance(products[axis], glm::dmat3(1)[axis]) > 1e-6;
        if (stretches_)
            map_ = glm::transpose(glm::inverse(map_));
    }

    /// From unit length to unit length.
    glm::dvec3 operator()(const glm::dvec3& normal) const {
        return stretches_ ? glm::normalize(map_ * normal) : map_ * normal;
    }

private:
    glm::dmat3 map_;
    bool stretches_ = false;
};

} // namespace hw
