#include "core/mesh/display/marking.h"

namespace hw {

std::uint32_t Marking::packed() const {
    const int u = (axisOf(side) + 1) % 3;
    const int v = (axisOf(side) + 2) % 3;
    const glm::ivec3 extent = cells.size();
    const glm::ivec3 phase = (cells.min % extent + extent) % extent;
    return picture | (axisOf(up) == u ? upAlongUBit : 0) | (isPositive(up) ? upPositiveBit : 0) |
           (extent[u] - 1) << extentShifts.x | (extent[v] - 1) << extentShifts.y | phase[u] << phaseShifts.x |
           phase[v] << phaseShifts.y;
}

Marking markingOf(const Catalog& catalog, const Cell& cell, Block block, Direction side) {
    const BlockKind kind = catalog[block.type()].kind;
    const Direction forward = block.orientation().forward();
    const Direction up = block.orientation().up();
    FaceRole role = axisOf(side) == axisOf(up) ? FaceRole::Top : FaceRole::Side;
    if (axisOf(side) == axisOf(forward))
        role = side == forward ? FaceRole::Front : FaceRole::Back;
    // All four flanks of a thruster or a gun point the way that it fires.
    const bool fires = kind == BlockKind::Thruster || kind == BlockKind::Gun;
    const bool pointsForward = role == FaceRole::Top || (fires && role == FaceRole::Side);
    return {static_cast<int>(kind) * faceRoleCount + static_cast<int>(role), side,
            pointsForward ? forward : up, catalog.cellsOf(cell, block)};
}

} // namespace hw
