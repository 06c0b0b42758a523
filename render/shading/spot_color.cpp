#include "render/shading/spot_color.h"

#include "core/mesh/display/marking.h"
#include "render/shading/marking_pictures.h"

namespace hw {

lighting::Face faceAt(const RayScene::Spot& spot, const Ray& ray) {
    lighting::Face face{spot.paint(), spot.type->glows(), spot.normal, ray.direction};
    if (spot.type->isSeeThrough())
        face.paint.finish = Finish::Matte;
    return face;
}

glm::vec3 colorAt(const RayScene::Spot& spot, const glm::dvec3& point, const lighting::Face& face,
                  const glm::mat3& view, float openness, int markingLevel) {
    const auto [shaded, light] = lighting::shade(face, spot.body->look->finishes, view);
    const glm::vec3 color = glm::min(shaded, 1.F) * openness;
    if (spot.ofModel || !isMarked(*spot.type, spot.hit.block))
        return color;
    const glm::vec4 marking =
        markingAt(*spot.body->catalog, spot.hit, spot.body->inverse(point), markingLevel);
    return color * (1 - marking.a) + glm::vec3(marking) * glm::mix(light * openness, 1.F, 0.7F);
}

} // namespace hw
