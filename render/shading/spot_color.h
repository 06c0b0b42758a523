#pragma once

#include "render/rays/ray_scene.h"
#include "render/shading/lighting.h"

namespace hw {

/// In full light. The ray's direction must be of unit length.
lighting::Face faceAt(const RayScene::Spot& spot, const Ray& ray);

/// The lit paint, under the marking if there is one. `view` is as for `lighting::shade`.
glm::vec3 colorAt(const RayScene::Spot& spot, const glm::dvec3& point, const lighting::Face& face,
                  const glm::mat3& view, float openness, int markingLevel = 0);

} // namespace hw
