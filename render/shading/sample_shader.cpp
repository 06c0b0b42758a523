#include "render/shading/sample_shader.h"

#include "render/shading/marking_pictures.h"
#include "render/shading/spot_color.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <bit>
#include <cmath>

namespace hw {

/// Blends four comparisons, as a shadow sampler does.
float SampleShader::litAt(const glm::dvec3& point) const {
    const glm::dvec3 inMap = glm::dvec3(shadowView.toClip * glm::dvec4(point, 1)) / 2.0 + 0.5;
    const glm::dvec2 place = glm::dvec2(inMap) * glm::dvec2(shadowView.size) - 0.5;
    if (glm::clamp(place, glm::dvec2(0), glm::dvec2(shadowView.size) - 1.001) != place)
        return 1;
    const glm::ivec2 texel(place);
    const glm::vec2 share(place - glm::dvec2(texel));
    const double depth = inMap.z * std::numeric_limits<std::uint32_t>::max();
    const auto row = [&](int y) {
        const std::size_t first = static_cast<std::size_t>(y) * shadowView.size.x + texel.x;
        return (depth <= shadowDepths[first] ? 1 - share.x : 0) +
               (depth <= shadowDepths[first + 1] ? share.x : 0);
    };
    return glm::mix(row(texel.y), row(texel.y + 1), share.y);
}

glm::vec3 SampleShader::spotColor(const RayScene::Spot& spot, const Ray& ray) const {
    const glm::dvec3 point = ray.at(spot.hit.distance);
    lighting::Face face = faceAt(spot, ray);
    if (!shadowDepths.empty() && !spot.type->isSeeThrough())
        face.lit = litAt(point + spot.normal * (lighting::shadowLift / shadowView.pixelsPerCell));
    glm::mat3 axes(lights.viewAxes);
    if (lights.turn != glm::dmat3(1)) {
        const glm::mat3 back(glm::transpose(lights.turn));
        face.normal = back * face.normal;
        face.sight = back * face.sight;
        axes = back * axes;
    }
    // A marking of one cell is down to its mean colour.
    int level = markingLevels - 1;
    if (spot.type->hasSeveralCells()) {
        const double samples =
            spot.type->size.x * spot.body->placement.scale() * view.cellPixelsIn({point, point}).first;
        level -= std::clamp(std::ilogb(samples), 0, level);
    }
    return colorAt(spot, point, face, axes, 1, level);
}

std::uint32_t SampleShader::colorOf(const RayScene::Sight& sight, const Ray& ray) const {
    glm::vec4 color = sight.opaque ? glm::vec4(spotColor(*sight.opaque, ray), 1) : glm::vec4(0);
    // As FacePainter::drawGlass: all panes darken, and then all lighten.
    glm::vec4 unlit(1);
    for (const RayScene::Spot& pane : sight.panes) {
        const glm::vec4 own(spotColor(pane, ray), 1);
        color *= 1.F - (1.F - own) * lighting::glassOpacity;
        unlit *= 1.F - own * lighting::glassOpacity;
    }
    const glm::uvec4 bytes(glm::clamp(1.F - (1.F - color) * unlit, 0.F, 1.F) * 255.F + 0.5F);
    return std::bit_cast<std::uint32_t>(glm::u8vec4(bytes));
}

} // namespace hw
