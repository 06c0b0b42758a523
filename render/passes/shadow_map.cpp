#include "render/passes/shadow_map.h"

#include "render/passes/tile_refining.h"
#include "render/shading/lighting.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace hw {
namespace {

constexpr int shadowPixels = 2048;
constexpr int longestShadowTile = 1024;

/// In steps, so that most edits leave the map where it is.
double steppedUp(double length) {
    return std::exp2(std::ceil(2 * std::log2(length)) / 2);
}

} // namespace

ShadowMap::ShadowMap(Gl& gl, FacePainter& faces, ScenePass& scene)
    : gl_(gl), faces_(faces), scene_(scene), target_(gl, false) {
    uncopied_.reset(glm::ivec2(shadowPixels));
}

void ShadowMap::fit(const Camera& camera) {
    const Bounds ships = scene_.shipBounds();
    if (ships.empty())
        return;
    const double whole = steppedUp(std::max(1.1 * glm::length(ships.halfSize()), 32.0));
    const double half = std::min(whole, steppedUp(std::max(3 * camera.distance(), 128.0)));
    const double snap = half / 12;
    const glm::dvec3 center =
        glm::round((half < whole ? ships.nearestTo(camera.target()) : ships.center()) / snap) * snap;
    const glm::dvec3 light = lighting::keyDirection;
    const View view{glm::ortho(-half, half, -half, half, -2 * whole, 2 * whole) *
                        glm::lookAt(center, center - light, glm::dvec3(0, 0, 1)),
                    glm::dvec4(light, 0), center, shadowPixels / (2 * half), glm::ivec2(shadowPixels)};
    if (std::exchange(source_.view, view) == view)
        return;
    stale_.reset(view.size);
    stale_.mark({{0, 0}, view.size});
}

bool ShadowMap::refine(const Detail& detail, const Deadline& deadline) {
    if (source_.depths == 0) {
        target_.resize(glm::ivec2(shadowPixels));
        source_.depths = target_.depths();
        gl_.glBindTexture(GL_TEXTURE_2D, source_.depths);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        // Beyond the map, all is lit.
        const glm::vec4 farthest(1);
        gl_.glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, &farthest.x);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
        if (deadline.passed())
            return false;
    }
    const auto viewOf = [&](const PixelRect& rect) { return source_.view.cropped(rect); };
    const auto draw = [&](const PixelRect& rect, const ScenePass::Plan& plan, bool isCast) {
        if (isCast && !scene_.distantShip().cast(cast_, plan.view, nullptr, deadline))
            return false;
        target_.bind(rect);
        isCast ? target_.write(rect, {}, std::exchange(cast_, {}).depths) : target_.clear();
        for (const GridDraw& grid : plan.grids) {
            scene_.upload(*grid.buffers);
            faces_.drawDepth(grid, allBuckets & ~bitOf(Bucket::Glass), {.lift = -1});
        }
        uncopied_.mark(rect);
        return true;
    };
    refineTiles(gl_, scene_, stale_, {longestShadowTile, source_.view.size, 1, viewOf, draw}, detail,
                deadline);
    return isFresh();
}

std::span<const std::uint32_t> ShadowMap::depths() {
    copy_.resize(static_cast<std::size_t>(shadowPixels) * shadowPixels);
    for (PixelRect rect; !(rect = uncopied_.next(shadowPixels)).empty(); uncopied_.markFresh(rect))
        target_.readDepths(rect, copy_);
    return copy_;
}

} // namespace hw
