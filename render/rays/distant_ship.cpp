#include "render/rays/distant_ship.h"

#include "core/base/parallel.h"
#include "render/rays/view_rays.h"

namespace hw {
namespace {

/// Drawing an average brick takes a software renderer as long as casting so many samples.
constexpr std::uint64_t samplesForBrick = 100;
/// The rays of a square of this side look for the nearest brick together.
constexpr int beamSide = 16;
constexpr int rowsAtOnce = 4 * beamSide;

bool showsLargeCell(const OctreeNode* node, const View& view, const Frustum& frustum, double largestCell) {
    if (!node)
        return false;
    const Bounds bounds = Bounds::of(node->bounds);
    if (view.cellPixelsIn(bounds).first < largestCell || frustum.overlap(bounds) == Frustum::Overlap::Outside)
        return false;
    return node->brick || std::ranges::any_of(node->children, [&](const auto& child) {
               return showsLargeCell(child.get(), view, frustum, largestCell);
           });
}

/// Lowers `nearest` to how far along `middle` the first brick within the frustum begins.
void findFirstBrick(const OctreeNode& node, const Frustum& frustum, const Ray& middle, double& nearest) {
    const Bounds bounds = Bounds::of(node.bounds);
    const double begins = glm::dot(bounds.center() - middle.origin, middle.direction) -
                          glm::dot(bounds.halfSize(), glm::abs(middle.direction));
    if (begins >= nearest || frustum.overlap(bounds) == Frustum::Overlap::Outside)
        return;
    if (node.brick) {
        nearest = begins;
        return;
    }
    const glm::ivec3 falls(glm::lessThan(middle.direction, glm::dvec3(0)));
    for (int order = 0; order < 8; ++order)
        if (const auto& child = node.children[order ^ (falls.x | falls.y << 1 | falls.z << 2)])
            findFirstBrick(*child, frustum, middle, nearest);
}

/// How much deeper a face is in the next pixel of a parallel view, as `glPolygonOffset` reckons it.
double slopeOf(const glm::dvec3& normal, const Ray& ray, const View& view) {
    const glm::dvec2 across =
        glm::abs(glm::dvec2(view.toClip * glm::dvec4(normal, 0)) * glm::dvec2(view.size) / 2.0);
    return std::max(across.x, across.y) /
           (view.pixelsPerCell * view.pixelsPerCell * std::max(-glm::dot(normal, ray.direction), 1e-3));
}

class TileCaster {
public:
    TileCaster(CastTile& tile, const BodyIndex& ship, const RayScene& scene,
               const DistantShip::Shader& shader)
        : tile_(tile), ship_(ship), scene_(scene), shader_(shader), rays_(tile.view) {
        std::uint64_t boxTests = 0;
        bodies_ = ship.visibleIn(tile.view, boxTests);
    }

    void castBeam(const PixelRect& beam) const {
        const Ray middle = rays_.at(glm::dvec2(beam.min + beam.max) / 2.0);
        const double clear = clearWayOf(tile_.view.cropped(beam), middle);
        if (clear == RaySpan().exit)
            return;
        for (int y = beam.min.y; y < beam.max.y; ++y) {
            for (int x = beam.min.x; x < beam.max.x; ++x) {
                const Ray ray = rays_.at(glm::dvec2(x, y) + 0.5);
                const double enter = clear - glm::dot(ray.origin - middle.origin, middle.direction) - 1e-3;
                store(static_cast<std::size_t>(y) * tile_.view.size.x + x, ray,
                      scene_.lookWithin(ray, {std::max(enter, 0.0)}));
            }
        }
    }

private:
    /// Infinite where the beam meets no brick.
    double clearWayOf(const View& beam, const Ray& middle) const {
        const Frustum frustum(beam);
        double nearest = RaySpan().exit;
        for (const BodyId id : bodies_) {
            const BodyIndex::Entry& body = ship_[id];
            if (frustum.overlap(body.bounds) == Frustum::Overlap::Outside)
                continue;
            // With this direction, distances stay in the ship's cells.
            const Ray local{body.placement.inverse()(middle.origin), middle.direction * body.placement.basis};
            findFirstBrick(*body.blocks.root(), Frustum(beam.within(body.placement)), local, nearest);
        }
        return nearest;
    }

    void store(std::size_t sample, const Ray& ray, const RayScene::Sight& sight) const {
        if (const std::optional<RayScene::Spot>& spot = sight.opaque)
            tile_.depths[sample] = rays_.depthOf(
                ray.at(spot->hit.distance + (shader_ ? 0 : slopeOf(spot->normal, ray, tile_.view))));
        if (shader_ && (sight.opaque || !sight.panes.empty()))
            tile_.colors[sample] = shader_(sight, ray);
    }

    CastTile& tile_;
    const BodyIndex& ship_;
    const RayScene& scene_;
    const DistantShip::Shader& shader_;
    ViewRays rays_;
    std::vector<BodyId> bodies_;
};

} // namespace

void DistantShip::markChanged() {
    ++revision_;
    bricks_.reset();
    scene_.reset();
}

bool DistantShip::suits(const View& tile, const glm::ivec2& samples, double largestCell) {
    if (!bricks_) {
        bricks_ = 0;
        for (const Body& body : ship_.ship().bodies().all())
            *bricks_ += ship_[body.id].bounds.empty() ? 0 : ship_[body.id].blocks.brickCount();
    }
    if (*bricks_ * samplesForBrick < static_cast<std::uint64_t>(samples.x) * samples.y)
        return false;
    std::uint64_t boxTests = 0;
    return std::ranges::none_of(ship_.visibleIn(tile, boxTests), [&](BodyId id) {
        const View local = tile.within(ship_[id].placement);
        return showsLargeCell(ship_[id].blocks.root(), local, Frustum(local), largestCell);
    });
}

bool DistantShip::cast(CastTile& tile, const View& view, const Shader& shader, const Deadline& deadline) {
    if (!scene_)
        scene_.emplace(ship_, walkers_);
    if (tile.view != view || tile.revision != revision_) {
        const std::size_t samples = static_cast<std::size_t>(view.size.x) * view.size.y;
        tile.colors.assign(shader ? samples : 0, 0);
        tile.depths.assign(samples, std::numeric_limits<std::uint32_t>::max());
        tile.view = view;
        tile.rowsDone = 0;
        tile.revision = revision_;
    }
    const TileCaster caster(tile, ship_, *scene_, shader);
    const int columns = (view.size.x + beamSide - 1) / beamSide;
    do {
        const int rows = std::min(rowsAtOnce, view.size.y - tile.rowsDone);
        parallelFor(
            static_cast<std::size_t>(columns) * ((rows + beamSide - 1) / beamSide),
            [&](std::size_t beam) {
                const glm::ivec2 corner =
                    glm::ivec2(beam % columns, beam / columns) * beamSide + glm::ivec2(0, tile.rowsDone);
                caster.castBeam({corner, glm::min(corner + beamSide, view.size)});
            },
            {}, 4);
        tile.rowsDone += rows;
    } while (tile.rowsDone < view.size.y && !deadline.passed());
    return tile.rowsDone == view.size.y;
}

} // namespace hw
