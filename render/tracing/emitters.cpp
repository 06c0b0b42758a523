#include "render/tracing/emitters.h"

#include "core/mesh/color/srgb.h"

namespace hw {
namespace {

/// Calls `visit(corners, block)` for each triangle of the blocks that pass `glows`, but for those that lie
/// against an opaque neighbour. It stops, and gives false, when `visit` does.
template <class Visitor>
bool forEachOpenTriangle(const OctreeWalker& walker, const Catalog& catalog,
                         const std::function<bool(Block)>& glows, Visitor&& visit) {
    const Box shown = walker.bounds();
    OctreeReader reader(walker.tree());
    const auto isCovered = [&](const Cell& cell, Block block, Direction side) {
        const Cell beside = cell + vectorOf(side);
        const Block next = shown.contains(beside) ? reader.get(beside) : Block();
        return next && !catalog[next.type()].isSeeThrough() && !catalog[next.type()].model &&
               hides(next.outline(opposite(side)), block.outline(side));
    };
    bool goesOn = true;
    const auto visitBlock = [&](const Cell& cell, Block block) {
        for (const SolidFace& face : block.solid().faces) {
            if (face.side && isCovered(cell, block, *face.side))
                continue;
            const auto corner = [&](std::size_t i) {
                return glm::dvec3(cell) + glm::dvec3(face.corners[i]) / double{latticeSteps};
            };
            for (std::size_t last = 2; goesOn && last < face.corners.size(); ++last)
                goesOn = visit(std::array{corner(0), corner(last - 1), corner(last)}, block);
        }
    };
    for (const PlacedBrick& placed : walker.tree().bricks(shown)) {
        if (!goesOn || std::ranges::none_of(placed.brick->palette(), glows))
            continue;
        const Cell origin = originOf(placed.coord);
        (placed.brick->maskWhere(glows) & BrickMask::of(shown, placed.coord)).forEach([&](int index) {
            visitBlock(origin + cellInBrick(index), placed.brick->at(index));
        });
    }
    return goesOn;
}

bool glowsByItself(const BlockType& type, Finish finish) {
    return !type.isSeeThrough() && (type.glows() || finish == Finish::Glow);
}

struct ModelTriangle {
    std::array<glm::dvec3, 3> corners;
    const BlockType* type;
    Paint paint;
};

std::vector<ModelTriangle> glowingTrianglesOf(const DeviceModel& model) {
    std::vector<ModelTriangle> triangles;
    for (const DeviceModel::Part& part : model.parts) {
        const Grid& grid = part.grid;
        forEachOpenTriangle(
            OctreeWalker(grid.blocks), *grid.catalog,
            [&](Block block) { return glowsByItself(grid.typeOf(block), block.finish()); },
            [&](const std::array<glm::dvec3, 3>& corners, Block block) {
                triangles.push_back(
                    {{part.placement(corners[0]), part.placement(corners[1]), part.placement(corners[2])},
                     &grid.typeOf(block),
                     block.paint()});
                return true;
            });
    }
    return triangles;
}

} // namespace

glm::vec3 emissionOf(const BlockType& type, Paint paint, const Finishes& finishes) {
    return glowsByItself(type, paint.finish)
               ? linearOf(paint.color) * static_cast<float>(finishes.glowStrength)
               : glm::vec3(0);
}

/// False where there are too many.
bool Emitters::gather(const RayScene& scene) {
    const auto add = [&](const Placement& placement, const std::array<glm::dvec3, 3>& corners,
                         const glm::vec3& emission) {
        const int second = placement.isReflection() ? 2 : 1;
        if (emission != glm::vec3(0))
            triangles_.push_back(
                {{placement(corners[0]), placement(corners[second]), placement(corners[3 - second])},
                 emission});
        return triangles_.size() <= maxTriangles;
    };
    std::map<const DeviceModel*, std::vector<ModelTriangle>> ofModels;
    for (const RayScene::PlacedBody& body : scene.bodies()) {
        const Catalog& catalog = *body.catalog;
        const Livery& livery = body.look->livery;
        const auto hasModel = [&](Block block) { return catalog[block.type()].model != nullptr; };
        const auto emission = [&](Block block) {
            return emissionOf(catalog[block.type()], livery(block.paint()), body.look->finishes);
        };
        if (!forEachOpenTriangle(
                *body.walker, catalog,
                [&](Block block) { return !hasModel(block) && emission(block) != glm::vec3(0); },
                [&](const std::array<glm::dvec3, 3>& corners, Block block) {
                    return add(body.placement, corners, emission(block));
                }))
            return false;
        for (const Device& device : devicesIn(Grid(body.look->catalog, body.walker->tree()))) {
            const BlockType& type = catalog[device.block.type()];
            if (!scene.hasModel(body, device) ||
                !body.walker->bounds().intersects(catalog.cellsOf(device.anchor, device.block)))
                continue;
            if (!ofModels.contains(type.model.get()))
                ofModels[type.model.get()] = glowingTrianglesOf(*type.model);
            const Placement placement = body.placement * device.placement(catalog);
            for (const ModelTriangle& each : ofModels[type.model.get()])
                if (!add(placement, each.corners,
                         emissionOf(*each.type, paintOnDevice(each.paint, type, livery(device.block.paint())),
                                    body.look->finishes)))
                    return false;
        }
    }
    return true;
}

Emitters::Emitters(const RayScene& scene) {
    if (!gather(scene))
        triangles_ = {};
    std::vector<Bounds> boxes(triangles_.size());
    for (std::size_t i = 0; i < boxes.size(); ++i)
        for (const glm::dvec3& corner : triangles_[i].corners)
            boxes[i].add(corner);
    tree_ = BoxTree(boxes);
    clusters_.resize(tree_.nodes.size());
    for (std::size_t i = clusters_.size(); i-- > 0;) {
        const BoxTree::Node& node = tree_.nodes[i];
        const auto& [corners, emission] = triangles_[node.item];
        const auto area =
            static_cast<float>(glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) / 2);
        clusters_[i] = {node.bounds.center(), static_cast<float>(glm::length(node.bounds.halfSize())),
                        node.secondChild == 0 ? area * peakOf(emission)
                                              : clusters_[i + 1].power + clusters_[node.secondChild].power};
    }
}

bool Emitters::lists(const RayScene::Spot& spot) const {
    return !triangles_.empty() &&
           (spot.ofModel ? glowsByItself(*spot.type, spot.ofModel.finish()) : !spot.type->model);
}

float Emitters::importanceOf(std::uint32_t node, const glm::dvec3& point, const glm::vec3& normal) const {
    const Cluster& cluster = clusters_[node];
    const glm::vec3 way = cluster.middle - point;
    if (glm::dot(way, normal) < -cluster.radius)
        return 0;
    return cluster.power / (glm::dot(way, way) + 0.25F * cluster.radius * cluster.radius);
}

std::optional<Emitters::Sample> Emitters::sample(const glm::dvec3& point, const glm::vec3& normal,
                                                 PathRandom& random) const {
    if (triangles_.empty())
        return std::nullopt;
    float chance = 1;
    std::uint32_t node = 0;
    while (const std::uint32_t second = tree_.nodes[node].secondChild) {
        const float first = importanceOf(node + 1, point, normal);
        const float both = first + importanceOf(second, point, normal);
        if (both <= 0)
            return std::nullopt;
        const bool takesFirst = random.next() < first / both;
        chance *= takesFirst ? first / both : 1 - first / both;
        node = takesFirst ? node + 1 : second;
    }
    const auto& [corners, emission] = triangles_[tree_.nodes[node].item];
    const double along = std::sqrt(random.next());
    const double across = random.next();
    const glm::vec3 area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0;
    return Sample{glm::mix(corners[0], glm::mix(corners[1], corners[2], across), along), glm::normalize(area),
                  emission * (glm::length(area) / chance)};
}

} // namespace hw
