#include "core/edit/pose_search.h"

#include "core/model/shapes/nearest_pose.h"

#include <map>
#include <mutex>

namespace hw {
namespace {

/// Whether the second pose will do for the first, across or along that axis.
using CoverTest = bool (*)(Pose, Pose, int);

bool isOwnImage(Pose pose, const AxisMap& map) {
    return canonicalImage(pose, map) == canonicalImage(pose, {});
}

/// All that the mirror planes of the two other axes can do to a block. Each is its own inverse.
std::array<AxisMap, 4> flipsBeside(int axis) {
    const AxisMap first = AxisMap::mirror((axis + 1) % 3);
    const AxisMap second = AxisMap::mirror((axis + 2) % 3);
    return {AxisMap(), first, second, first * second};
}

bool holdsSolid(Pose inner, Pose outer, int /*axis*/) {
    const Solid& container = solidOf(outer);
    for (const SolidFace& face : solidOf(inner).faces)
        for (const glm::ivec3& corner : face.corners)
            if (!container.contains(glm::dvec3(corner) / double{latticeSteps}))
                return false;
    return container.convex || (occupancyOf(inner) & ~occupancyOf(outer)).none();
}

bool isPrism(const Solid& solid, int axis) {
    return std::ranges::all_of(
        solid.faces, [&](const SolidFace& face) { return face.normal[axis] == 0 || face.side.has_value(); });
}

bool carriesOnLowSide(Pose pose, Pose prism, int axis) {
    const Direction side = directionAlong(axis, false);
    return isPrism(solidOf(prism), axis) && hides(solidOf(prism).outline(side), solidOf(pose).outline(side));
}

/// A round shape would not line up with flat neighbours.
bool suits(Shape candidate, Shape shape) {
    return familyOf(candidate) != ShapeFamily::Round || familyOf(shape) == ShapeFamily::Round ||
           familyOf(shape) == ShapeFamily::Panel;
}

/// The result is its own image across `axis`, and loses none of the pose's other symmetries.
Pose searchCover(Pose pose, int axis, ShapeSet set, CoverTest covers) {
    std::vector<AxisMap> symmetries{AxisMap::mirror(axis)};
    for (const AxisMap& flip : flipsBeside(axis))
        if (isOwnImage(pose, flip))
            symmetries.push_back(flip);
    Pose best;
    for (const Shape shape : shapesOf(set)) {
        if (!suits(shape, pose.shape) || solidOf(shape, {}).volumeUnits >= solidOf(best).volumeUnits)
            continue;
        for (const Pose candidate : posesOf(shape))
            if (std::ranges::all_of(symmetries,
                                    [&](const AxisMap& map) { return isOwnImage(candidate, map); }) &&
                covers(pose, candidate, axis))
                best = candidate;
    }
    return best;
}

template <CoverTest Covers>
Pose smallestCover(Pose pose, int axis, ShapeSet set) {
    if (isIn(ShapeSet::Basic, pose.shape))
        set = ShapeSet::Basic;
    // Mirror images share one search, so that a tie falls the same way on both sides of a ship.
    const AxisMap flip = std::ranges::min(
        flipsBeside(axis), {}, [&](const AxisMap& map) { return canonicalImage(pose, map).index(); });
    const Pose first = canonicalImage(pose, flip);

    static std::mutex mutex;
    static std::map<std::tuple<int, int, ShapeSet>, Pose> known;
    const std::lock_guard lock(mutex);
    const std::tuple key{first.index(), axis, set};
    auto found = known.find(key);
    if (found == known.end())
        found = known.emplace(key, searchCover(first, axis, set, Covers)).first;
    return canonicalImage(found->second, flip);
}

} // namespace

Pose grownToOwnImage(Pose pose, int axis, ShapeSet set) {
    return isOwnImage(pose, AxisMap::mirror(axis)) ? pose : smallestCover<holdsSolid>(pose, axis, set);
}

std::optional<Pose> prismOnSide(Pose pose, Direction side, ShapeSet set) {
    const int axis = axisOf(side);
    if (solidOf(pose).outline(side).empty())
        return std::nullopt;
    if (isPrism(solidOf(pose), axis) && isIn(set, pose.shape))
        return pose;
    return smallestCover<carriesOnLowSide>(isPositive(side) ? mapPose(pose, AxisMap::mirror(axis)) : pose,
                                           axis, set);
}

} // namespace hw
