#pragma once

#include "render/rays/ray_scene.h"
#include "render/scene/view.h"
#include "render/shading/lights.h"

#include <span>

namespace hw {

/// Gives a ray the colour that the viewport's shaders give the same sample, where cells are too small for
/// edges and models. Any thread may use it.
struct SampleShader {
    /// Of the samples.
    View view;
    Lights lights;
    /// The shadow map, in rows from the bottom. Without depths, all is lit.
    View shadowView = {};
    std::span<const std::uint32_t> shadowDepths = {};

    /// Premultiplied RGBA bytes.
    std::uint32_t colorOf(const RayScene::Sight& sight, const Ray& ray) const;

private:
    glm::vec3 spotColor(const RayScene::Spot& spot, const Ray& ray) const;
    float litAt(const glm::dvec3& point) const;
};

} // namespace hw
