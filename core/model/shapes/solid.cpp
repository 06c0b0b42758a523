#include "core/model/shapes/solid.h"

#include "core/model/shapes/shape_table.h"

#include <glm/geometric.hpp>

#include <atomic>
#include <cmath>
#include <memory>
#include <mutex>
#include <stdexcept>

namespace hw {
namespace {

Solid makeSolid(const Polyhedron& polyhedron) {
    Solid solid;
    std::array<std::vector<SideOutline::Polygon>, 6> pieces;
    for (const LatticePolygon& corners : polyhedron) {
        SolidFace face{corners, normalOf(corners), dotOf(normalOf(corners), corners[0]), std::nullopt};
        if (dotOf(face.normal, face.normal) == 1 && face.offset % latticeSteps == 0) {
            face.side = nearestDirection(face.normal);
            const int axis = axisOf(*face.side);
            SideOutline::Polygon& piece = pieces[indexOf(*face.side)].emplace_back();
            for (const glm::ivec3& corner : corners)
                piece.emplace_back(corner[(axis + 1) % 3], corner[(axis + 2) % 3]);
        }
        for (std::size_t i = 2; i < corners.size(); ++i)
            solid.volumeUnits += static_cast<int>(glm::dot(
                glm::dvec3(corners[0]), glm::cross(glm::dvec3(corners[i - 1]), glm::dvec3(corners[i]))));
        for (const LatticePolygon& other : polyhedron)
            for (const glm::ivec3& corner : other)
                solid.convex = solid.convex && dotOf(face.normal, corner) <= face.offset;
        solid.faces.push_back(std::move(face));
    }
    for (std::size_t side = 0; side < pieces.size(); ++side)
        solid.outlines[side] = &SideOutline::of(std::move(pieces[side]));
    return solid;
}

/// Equal for equal solids. The corners alone would not tell a ridge from a valley.
std::vector<std::vector<int>> fingerprintOf(const Polyhedron& polyhedron) {
    std::vector<std::vector<int>> faces;
    for (const LatticePolygon& corners : polyhedron) {
        std::vector<int>& face = faces.emplace_back();
        for (const glm::ivec3& corner : corners)
            face.push_back(corner.x | corner.y << 8 | corner.z << 16);
        std::sort(face.begin(), face.end());
    }
    std::sort(faces.begin(), faces.end());
    return faces;
}

struct ShapeSolids {
    std::array<Solid, Orientation::count> solids;
    /// The reflection that makes this shape out of its twin, both in the default orientation.
    AxisMap fromTwin;

    explicit ShapeSolids(Shape shape) {
        const Polyhedron own = polyhedronOf(shape);
        std::vector<std::vector<std::vector<int>>> seen;
        for (int index = 0; index < Orientation::count; ++index) {
            const Polyhedron turned = mapped(own, Orientation::fromIndex(index).rotation());
            seen.push_back(fingerprintOf(turned));
            const auto first = static_cast<int>(std::ranges::find(seen, seen.back()) - seen.begin());
            solids[index] = first == index ? makeSolid(turned) : solids[first];
            solids[index].canonical = Orientation::fromIndex(first);
        }
        const auto image =
            std::ranges::find(seen, fingerprintOf(mapped(polyhedronOf(twinOf(shape)), AxisMap::mirror(0))));
        if (image == seen.end())
            throw std::logic_error("the table lacks the mirror image of " + std::string(nameOf(shape)));
        fromTwin = Orientation::fromIndex(static_cast<int>(image - seen.begin())).rotation().inverse() *
                   AxisMap::mirror(0);
    }
};

const ShapeSolids& solidsOf(Shape shape) {
    // Working out the whole table would slow the start of every command.
    static std::array<std::atomic<const ShapeSolids*>, maxShapes> ready;
    std::atomic<const ShapeSolids*>& entry = ready[indexOf(shape)];
    if (const ShapeSolids* const solids = entry.load(std::memory_order_acquire))
        return *solids;
    static std::mutex mutex;
    static std::vector<std::unique_ptr<ShapeSolids>> owned;
    const std::lock_guard lock(mutex);
    if (!entry.load())
        entry = owned.emplace_back(std::make_unique<ShapeSolids>(shape)).get();
    return *entry;
}

} // namespace

bool SolidFace::holds(const glm::dvec3& point) const {
    for (std::size_t i = 0, before = corners.size() - 1; i < corners.size(); before = i++) {
        const glm::dvec3 from = corners[before];
        if (glm::dot(glm::cross(glm::dvec3(corners[i]) - from, point - from), glm::dvec3(normal)) < -1e-7)
            return false;
    }
    return true;
}

bool Solid::contains(const glm::dvec3& point) const {
    const glm::dvec3 at = point * double{latticeSteps};
    const auto roomBelow = [&](const SolidFace& face) {
        return face.offset - glm::dot(glm::dvec3(face.normal), at);
    };
    constexpr double onSurface = 1e-9;
    if (convex)
        return std::ranges::all_of(faces,
                                   [&](const SolidFace& face) { return roomBelow(face) > -onSurface; });
    // Inside, the first face along any ray is met from behind. This ray lies in no plane of the lattice.
    constexpr glm::dvec3 ray(0.5410287, 0.7368441, 0.4054912);
    double nearest = INFINITY;
    bool inside = false;
    for (const SolidFace& face : faces) {
        const double approach = glm::dot(glm::dvec3(face.normal), ray);
        const double distance = roomBelow(face) / approach;
        if (distance > -onSurface && distance < nearest && face.holds(at + ray * distance)) {
            nearest = distance;
            inside = approach > 0 || distance < onSurface;
        }
    }
    return inside;
}

const Solid& solidOf(Shape shape, Orientation orientation) {
    return solidsOf(shape).solids[orientation.index()];
}

std::vector<Pose> posesOf(Shape shape) {
    std::vector<Pose> poses;
    for (int index = 0; index < Orientation::count; ++index)
        if (const Pose pose{shape, Orientation::fromIndex(index)};
            solidOf(pose).canonical == pose.orientation)
            poses.push_back(pose);
    return poses;
}

Pose mapPose(Pose pose, const AxisMap& map) {
    if (pose.shape == Shape::Cube)
        return {pose.shape, *Orientation::from(map(pose.orientation.forward()), map(pose.orientation.up()))};
    AxisMap whole = map * pose.orientation.rotation();
    if (map.isReflection()) {
        whole = whole * solidsOf(pose.shape).fromTwin;
        pose.shape = twinOf(pose.shape);
    }
    return {pose.shape, solidOf(pose.shape, Orientation::of(whole)).canonical};
}

} // namespace hw
