#include "render/shading/ray_shader.h"

#include "core/mesh/display/marking.h"
#include "core/model/bodies/posed.h"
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

RayShader::RayShader(const std::vector<RigidGrid>& grids, const PictureOptions& options, const Camera& camera)
    : catalog_(grids.front().grid.catalog), blockEdges_(options.blockEdges), camera_(camera) {
    std::unordered_map<const OctreeNode*, Octree> opaque;
    for (const RigidGrid& each : grids) {
        const Octree& blocks = each.grid.blocks;
        if (blocks.empty())
            continue;
        if (!opaque.contains(blocks.root()))
            opaque[blocks.root()] = withBlocksChanged(blocks, [&](Block block) {
                return each.grid.typeOf(block).isSeeThrough() ? Block() : block;
            });
        octree_.place(grids_.size(), each.placement(Bounds::of(blocks.bounds())));
        grids_.push_back({each, each.placement.inverse(), opaque[blocks.root()],
                          shownIn(each.placement, blocks.bounds(), options.shown)});
    }
}

std::optional<RayShader::Spot> RayShader::trace(const Ray& ray, Among among,
                                                std::optional<double> reach) const {
    std::optional<Spot> nearest;
    const auto meet = [&](const ShadedGrid& each) {
        const Ray local = each.fromShip(ray);
        Box cells = each.shown;
        if (reach) {
            const double around = *reach / each.placement.scale();
            cells = cells.intersected(cellsAround({local.origin - around, local.origin + around}));
        }
        const std::optional<Hit> hit =
            pick(among == Among::All ? each.grid.blocks : each.opaque, local, cells);
        if (hit && (!nearest || hit->distance < nearest->hit.distance))
            nearest = {&each, *hit, local.at(hit->distance), ray.at(hit->distance)};
    };
    if (grids_.size() == 1) {
        meet(grids_.front());
        return nearest;
    }
    for (const auto& [enter, place] : octree_.along(ray)) {
        if (enter > (nearest ? nearest->hit.distance : reach.value_or(enter)))
            break;
        meet(grids_[place]);
    }
    return nearest;
}

glm::vec4 RayShader::colorAlong(Ray ray, unsigned number) const {
    glm::vec4 color(0);
    while (color.a < 1 - leastLight) {
        const std::optional<Spot> spot = trace(ray, Among::All);
        if (!spot)
            break;
        const Hit& hit = spot->hit;
        ray.origin = spot->inShip + ray.direction * liftOff;
        const bool isGlass = (*catalog_)[hit.block.type()].isSeeThrough();
        // From one pane straight into the next, there is no face.
        if (isGlass && color.a > 0) {
            const glm::dvec3 before = spot->point + glm::dvec3(hit.normal) * liftOff;
            const Cell cell(glm::floor(before));
            if (const Block last = spot->in->grid.blocks.get(cell);
                last && cell != hit.cell && last.solid().contains(before - glm::dvec3(cell)))
                continue;
        }
        color += glm::vec4(surfaceColor(*spot, number), 1) * (isGlass ? lighting::glassOpacity : 1) *
                 (1 - color.a);
    }
    return color;
}

float RayShader::keyLightAt(const glm::dvec3& point) const {
    return trace({point, lighting::keyDirection}, Among::Opaque) ? 0 : 1;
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
        if (const std::optional<Spot> spot = trace({point, toward}, Among::Opaque, reach))
            closed += std::max(1 - spot->hit.distance / reach, 0.0);
    }
    return static_cast<float>(1 - 0.7 * closed / feelers);
}

float RayShader::edgeAt(const Spot& spot, const Box& cells) const {
    const auto& [in, hit, point, inShip] = spot;
    const double cellPixels = in->placement.scale() / camera_.cellsPerPixel(inShip);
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
    const Marking marking = markingOf(*catalog_, hit.cell, hit.block, hit.side);
    const glm::dvec3 share = (point - glm::dvec3(marking.cells.min)) / glm::dvec3(marking.cells.size());
    const double height = share[axisOf(marking.up)];
    const glm::dvec2 place(share[3 - axisOf(marking.up) - axisOf(hit.side)],
                           isPositive(marking.up) ? 1 - height : height);
    const glm::ivec2 texel = glm::clamp(glm::ivec2(place * double{markingPixels}), 0, markingPixels - 1);
    const uchar* const bytes = cachedMarking(marking.picture).constScanLine(texel.y) + 4 * texel.x;
    return glm::vec4(bytes[0], bytes[1], bytes[2], bytes[3]) / 255.F;
}

glm::vec3 RayShader::surfaceColor(const Spot& spot, unsigned number) const {
    const auto& [in, hit, point, inShip] = spot;
    const BlockType& type = in->grid.typeOf(hit.block);
    const glm::dvec3 normal = glm::normalize(in->placement.basis * glm::dvec3(hit.normal));
    const glm::dvec3 above = inShip + normal * liftOff;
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
        const Box cells = marked ? catalog_->cellsOf(hit.cell, hit.block) : Box::of(hit.cell);
        const glm::vec3 paint = channelsOf(hit.block.color());
        const bool isDark = std::max({paint.r, paint.g, paint.b}) < lighting::darkPaint;
        color = glm::mix(color, glm::vec3(isDark ? lighting::inkOnDarkPaint : 0),
                         lighting::edgeStrength * edgeAt(spot, cells));
    }
    return color;
}

} // namespace hw
