#include "core/model/game/mounts.h"

#include <glm/common.hpp>

namespace hw {
namespace {

/// A shared edge is no overlap.
bool overlapWithinCell(const Mount& a, const Mount& b, Direction side) {
    const glm::dvec3 shared = glm::min(glm::min(a.high, b.high), 1.0) - glm::max(glm::max(a.low, b.low), 0.0);
    return shared[(axisOf(side) + 1) % 3] > 1e-6 && shared[(axisOf(side) + 2) % 3] > 1e-6;
}

/// Whether any of `mountsOn` passes `test`.
template <class Test>
bool anyMountOn(const GameCell& cell, Direction side, Test test) {
    const AxisMap& rotation = cell.block.orientation().rotation();
    const glm::ivec3 turnedSize = rotation(cell.game->size);
    const glm::ivec3 offset = cell.block.offset();
    const int axis = axisOf(side);
    if (offset[axis] != (isPositive(side) ? std::abs(turnedSize[axis]) - 1 : 0))
        return false;
    const glm::dvec3 origin = lowest(turnedSize, Cell(0)) + offset;
    for (Mount mount : cell.game->mounts[indexOf(rotation.inverse()(side))]) {
        const glm::dvec3 a = rotation(mount.low) - origin;
        const glm::dvec3 b = rotation(mount.high) - origin;
        mount.low = glm::min(a, b);
        mount.high = glm::max(a, b);
        if (overlapWithinCell(mount, mount, side) && test(mount))
            return true;
    }
    return false;
}

} // namespace

std::vector<Mount> mountsOn(const GameCell& cell, Direction side) {
    std::vector<Mount> found;
    anyMountOn(cell, side, [&](const Mount& mount) {
        found.push_back(mount);
        return false;
    });
    return found;
}

bool areJoined(const GameCell& cell, Direction side, const GameCell& next) {
    return anyMountOn(cell, side, [&](const Mount& own) {
        return own.enabled && anyMountOn(next, opposite(side), [&](const Mount& other) {
                   const bool excluded =
                       cell.game != next.game && ((own.exclusionMask & other.propertiesMask) != 0 ||
                                                  (other.exclusionMask & own.propertiesMask) != 0);
                   return other.enabled && !excluded && overlapWithinCell(own, other, side);
               });
    });
}

} // namespace hw
