#include "render/shading/ray_shader.h"

#include "core/mesh/display/marking.h"
#include "render/shading/lights.h"
#include "render/shading/spot_color.h"

#include <glm/common.hpp>

#include <cmath>

namespace hw {
namespace {

constexpr double liftOff = 1e-4;

} // namespace

RayShader::RayShader(const Ship& ship, const PictureOptions& options, const Camera& camera)
    : scene_(ship, options, camera), blockEdges_(options.blockEdges), camera_(camera) {}

glm::vec4 RayShader::colorAlong(const Ray& ray, unsigned number) const {
    const RayScene::Sight sight = scene_.look(ray);
    glm::vec4 color(0);
    for (const RayScene::Spot& pane : sight.panes)
        color += glm::vec4(surfaceColor(pane, ray, number), 1) * lighting::glassOpacity * (1 - color.a);
    if (sight.opaque)
        color += glm::vec4(surfaceColor(*sight.opaque, ray, number), 1) * (1 - color.a);
    return color;
}

float RayShader::opennessAt(const glm::dvec3& point, const glm::dvec3& normal, unsigned number) const {
    const double reach = std::clamp(14 * camera_.cellsPerPixel(point), 0.7, 6.0);
    const glm::dvec3 across = glm::normalize(glm::cross(normal, glm::dvec3(0.36, 0.48, 0.81)));
    const glm::dvec3 along = glm::cross(normal, across);
    constexpr unsigned feelers = 2;
    constexpr double goldenAngle = 2.399963229728653;
    double closed = 0;
    for (unsigned feeler = number * feelers; feeler < (number + 1) * feelers; ++feeler) {
        const double angle = goldenAngle * (feeler % (4 * feelers));
        const glm::dvec3 toward =
            0.55 * normal + 0.835 * (std::cos(angle) * across + std::sin(angle) * along);
        if (const std::optional<RayScene::Spot> spot =
                scene_.look({point, toward}, reach, RayScene::Among::Opaque).opaque)
            closed += std::max(1 - spot->hit.distance / reach, 0.0);
    }
    return static_cast<float>(1 - 0.7 * closed / feelers);
}

float RayShader::edgeAt(const RayScene::Spot& spot, const glm::dvec3& inScene, const Box& cells) const {
    const Hit& hit = spot.hit;
    const glm::dvec3 point = spot.body->inverse(inScene);
    const double cellPixels = spot.body->placement.scale() / camera_.cellsPerPixel(inScene);
    const bool isSlanted = hit.normal != vectorOf(hit.side);
    double nearest = 1;
    for (int axis = 0; axis < 3; ++axis)
        if (isSlanted || hit.normal[axis] == 0)
            nearest = std::min({nearest, point[axis] - cells.min[axis], cells.max[axis] + 1 - point[axis]});
    return static_cast<float>(
        std::clamp(1.3 - 1.3 * nearest * cellPixels, 0.0, 1.0) *
        glm::smoothstep<double>(lighting::edgesFromPixels, lighting::edgesFullPixels, cellPixels));
}

glm::vec3 RayShader::surfaceColor(const RayScene::Spot& spot, const Ray& ray, unsigned number) const {
    const Hit& hit = spot.hit;
    const glm::dvec3 point = ray.at(hit.distance);
    const glm::dvec3 above = point + spot.normal * liftOff;
    lighting::Face face = faceAt(spot, ray);
    float openness = 1;
    if (!spot.type->isSeeThrough() && !face.isLight) {
        face.lit =
            lighting::keyOn(face.normal) > 0 &&
                    !scene_.look({above, lighting::keyDirection}, RaySpan().exit, RayScene::Among::Opaque)
                         .opaque
                ? 1
                : 0;
        openness = face.paint.finish == Finish::Glow ? 1 : opennessAt(above, spot.normal, number);
    }
    glm::vec3 color = colorAt(spot, point, face, Lights::of(camera_).viewAxes, openness);
    if (blockEdges_ && !spot.ofModel) {
        const Box cells = isMarked(*spot.type, hit.block) ? spot.body->catalog->cellsOf(hit.cell, hit.block)
                                                          : Box::of(hit.cell);
        const bool isDark = peakOf(channelsOf(face.paint.color)) < lighting::darkPaint;
        color = glm::mix(color, glm::vec3(isDark ? lighting::inkOnDarkPaint : 0),
                         lighting::edgeStrength * edgeAt(spot, point, cells));
    }
    return color;
}

} // namespace hw
