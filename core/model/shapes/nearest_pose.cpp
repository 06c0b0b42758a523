#include "core/model/shapes/nearest_pose.h"

#include <cmath>
#include <limits>
#include <memory>
#include <mutex>

namespace hw {
namespace {

using Occupancies = std::array<Occupancy, Orientation::count>;

std::unique_ptr<Occupancies> sampled(Shape shape) {
    auto turned = std::make_unique<Occupancies>();
    const Solid& solid = solidOf(shape, {});
    Box{Cell(0), Cell(occupancySide - 1)}.forEachCell([&](const Cell& sample) {
        if (!solid.contains((glm::dvec3(sample) + 0.5) / double{occupancySide}))
            return;
        for (int index = 0; index < Orientation::count; ++index) {
            const Cell at = Orientation::fromIndex(index).rotation().mapCell(sample - occupancySide / 2) +
                            occupancySide / 2;
            (*turned)[index].set(at.x + occupancySide * (at.y + occupancySide * at.z));
        }
    });
    return turned;
}

/// In cells. The sides count a little, so that of two equal volumes the one that lines up with its neighbours
/// wins.
double differenceBetween(Pose one, Pose other) {
    double sides = 0;
    for (const Direction side : allDirections)
        sides += std::abs(solidOf(one).outline(side).area - solidOf(other).outline(side).area);
    const Occupancy wrong = occupancyOf(one) ^ occupancyOf(other);
    return static_cast<double>(wrong.count()) / static_cast<double>(wrong.size()) + sides / 10;
}

/// For the default orientation.
Pose searchNearest(Shape shape, ShapeSet set) {
    const Pose wanted{shape, {}};
    std::vector<AxisMap> symmetries;
    for (int index = 0; index < Orientation::count; ++index)
        for (const AxisMap& flip : {AxisMap(), AxisMap::mirror(0)})
            if (const AxisMap map = Orientation::fromIndex(index).rotation() * flip;
                mapPose(wanted, map) == wanted)
                symmetries.push_back(map);
    Pose best;
    double least = std::numeric_limits<double>::infinity();
    for (const Shape other : shapesOf(set)) {
        // A panel or a round shape would be near in volume, but would not line up with its neighbours.
        if (const ShapeFamily family = familyOf(other);
            (family == ShapeFamily::Panel || family == ShapeFamily::Round) && family != familyOf(shape))
            continue;
        for (const Pose pose : posesOf(other)) {
            const double wrong = differenceBetween(pose, wanted);
            if (wrong < least && std::ranges::all_of(symmetries, [&](const AxisMap& map) {
                    return canonicalImage(pose, map) == pose;
                })) {
                least = wrong;
                best = pose;
            }
        }
    }
    return best;
}

} // namespace

const Occupancy& occupancyOf(Pose pose) {
    static std::array<std::once_flag, maxShapes> made;
    static std::array<std::unique_ptr<Occupancies>, maxShapes> known;
    const int shape = indexOf(pose.shape);
    std::call_once(made[shape], [&] { known[shape] = sampled(pose.shape); });
    return (*known[shape])[pose.orientation.index()];
}

Pose nearestPose(Pose pose, ShapeSet set) {
    if (isIn(set, pose.shape))
        return pose;
    if (twinOf(pose.shape) < pose.shape)
        return canonicalImage(nearestPose(mapPose(pose, AxisMap::mirror(0)), set), AxisMap::mirror(0));
    static std::array<std::array<std::once_flag, maxShapes>, allShapeSets.size()> found;
    static std::array<std::array<Pose, maxShapes>, allShapeSets.size()> known;
    Pose& nearest = known[static_cast<int>(set)][indexOf(pose.shape)];
    std::call_once(found[static_cast<int>(set)][indexOf(pose.shape)],
                   [&] { nearest = searchNearest(pose.shape, set); });
    return canonicalImage(nearest, pose.orientation.rotation());
}

} // namespace hw
