#include "render/shading/ray_shader.h"

#include "core/mesh/display/marking.h"
#include "core/model/octree_algebra.h"
#include "render/shading/lighting.h"
#include "render/shading/marking_pictures.h"

#include <glm/common.hpp>

#include <cmath>

namespace hw {
namespace {

constexpr double liftOff = 1e-4;
/// Behind this many panes, nothing more can be made out.
constexpr float leastLight = 0.02F;

const QImage& cachedMarking(int picture) {
    static const std::vector<QImage> pictures = [] {
        std::vector<QImage> all(markingPictureCount);
        for (int each = 0; each < markingPictureCount; ++each)
            all[each] = markingPicture(each);
        return all;
    }();
    return pictures[picture];
}

} // namespace

RayShader::RayShader(const Ship& ship, const PictureOptions& options, const Camera& camera)
    : ship_(ship),
      opaque_(withBlocksChanged(
          ship.blocks, [&](Block block) { return ship.typeOf(block).isSeeThrough() ? Block() : block; })),
      shown_(options.shown), blockEdges_(options.blockEdges), camera_(camera) {}

glm::vec4 RayShader::colorAlong(Ray ray, unsigned number) const {
    glm::vec4 color(0);
    while (color.a < 1 - leastLight) {
        const std::optional<Hit> hit = pick(ship_.blocks, ray, shown_);
        if (!hit)
            break;
        const glm::dvec3 point = ray.at(hit->distance);
        ray.origin = point + ray.direction * liftOff;
        const bool isGlass = ship_.typeOf(hit->block).isSeeThrough();
        // From one pane straight into the next, there is no face.
        if (isGlass && color.a > 0) {
            const glm::dvec3 before = point + glm::dvec3(hit->normal) * liftOff;
            const Cell cell(glm::floor(before));
            if (const Block last = ship_.blocks.get(cell);
                last && cell != hit->cell && last.solid().contains(before - glm::dvec3(cell)))
                continue;
        }
        color += glm::vec4(surfaceColor(*hit, point, number), 1) * (isGlass ? lighting::glassOpacity : 1) *
                 (1 - color.a);
    }
    return color;
}

float RayShader::keyLightAt(const glm::dvec3& point) const {
    return pick(opaque_, {point, lighting::keyDirection}, shown_) ? 0 : 1;
}

float RayShader::opennessAt(const glm::dvec3& point, const glm::dvec3& normal, unsigned number) const {
    const double reach = std::clamp(14 * camera_.cellsPerPixel(point), 0.7, 6.0);
    const glm::dvec3 across = glm::normalize(glm::cross(normal, glm::dvec3(0.36, 0.48, 0.81)));
    const glm::dvec3 along = glm::cross(normal, across);
    const Box nearby =
        Box{Cell(glm::floor(point - reach)), Cell(glm::floor(point + reach))}.intersected(shown_);
    constexpr unsigned feelers = 2;
    constexpr double goldenAngle = 2.399963229728653;
    double closed = 0;
    for (unsigned feeler = number * feelers; feeler < (number + 1) * feelers; ++feeler) {
        const double angle = goldenAngle * (feeler % (4 * feelers));
        const glm::dvec3 toward =
            0.55 * normal + 0.835 * (std::cos(angle) * across + std::sin(angle) * along);
        if (const std::optional<Hit> hit = pick(opaque_, {point, toward}, nearby))
            closed += std::max(1 - hit->distance / reach, 0.0);
    }
    return static_cast<float>(1 - 0.7 * closed / feelers);
}

float RayShader::edgeAt(const Hit& hit, const glm::dvec3& point, const Box& cells) const {
    const double cellPixels = 1 / camera_.cellsPerPixel(point);
    const bool isSlanted = hit.normal != vectorOf(hit.side);
    double nearest = 1;
    for (int axis = 0; axis < 3; ++axis)
        if (isSlanted || hit.normal[axis] == 0)
            nearest = std::min({nearest, point[axis] - cells.min[axis], cells.max[axis] + 1 - point[axis]});
    return static_cast<float>(
        std::clamp(1.3 - 1.3 * nearest * cellPixels, 0.0, 1.0) *
        glm::smoothstep<double>(lighting::edgesFromPixels, lighting::edgesFullPixels, cellPixels));
}

glm::vec4 RayShader::markingAt(const Hit& hit, const glm::dvec3& point) const {
    const Marking marking = markingOf(*ship_.catalog, hit.cell, hit.block, hit.side);
    const glm::dvec3 share = (point - glm::dvec3(marking.cells.min)) / glm::dvec3(marking.cells.size());
    const double height = share[axisOf(marking.up)];
    const glm::dvec2 place(share[3 - axisOf(marking.up) - axisOf(hit.side)],
                           isPositive(marking.up) ? 1 - height : height);
    const glm::ivec2 texel = glm::clamp(glm::ivec2(place * double{markingPixels}), 0, markingPixels - 1);
    const uchar* const bytes = cachedMarking(marking.picture).constScanLine(texel.y) + 4 * texel.x;
    return glm::vec4(bytes[0], bytes[1], bytes[2], bytes[3]) / 255.F;
}

glm::vec3 RayShader::surfaceColor(const Hit& hit, const glm::dvec3& point, unsigned number) const {
    const BlockType& type = ship_.typeOf(hit.block);
    const glm::dvec3 normal = glm::normalize(glm::dvec3(hit.normal));
    const glm::dvec3 above = point + normal * liftOff;
    float light = 1;
    if (type.isSeeThrough()) {
        light = lighting::ambientOn(normal) + lighting::keyOn(normal);
    } else if (!type.glows()) {
        const float key = lighting::keyOn(normal);
        light = (lighting::ambientOn(normal) + (key > 0 ? key * keyLightAt(above) : 0)) *
                opennessAt(above, normal, number);
    }
    glm::vec3 color = channelsOf(hit.block.color()) * light;
    const bool marked = isMarked(type, hit.block);
    if (marked) {
        const glm::vec4 marking = markingAt(hit, point);
        color = color * (1 - marking.a) + glm::vec3(marking) * glm::mix(light, 1.F, 0.7F);
    }
    if (blockEdges_) {
        const Box cells = marked ? ship_.catalog->cellsOf(hit.cell, hit.block) : Box::of(hit.cell);
        const glm::vec3 paint = channelsOf(hit.block.color());
        const bool isDark = std::max({paint.r, paint.g, paint.b}) < lighting::darkPaint;
        color = glm::mix(color, glm::vec3(isDark ? lighting::inkOnDarkPaint : 0),
                         lighting::edgeStrength * edgeAt(hit, point, cells));
    }
    return color;
}

} // namespace hw
