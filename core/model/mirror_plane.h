#pragma once

#include <array>

namespace hw {

/// A plane across one axis, at `halfCells / 2`: between cells where even, through their middles where odd.
struct MirrorPlane {
    bool enabled = false;
    int halfCells = 1;
    /// Switched off, but where the user left it, so that switching it on must not move it.
    bool parked = false;

    void moveTo(int position) { *this = {enabled, position, !enabled}; }
    int mirror(int cell) const { return halfCells - 1 - cell; }

    friend bool operator==(const MirrorPlane&, const MirrorPlane&) = default;
};

/// By axis.
using Symmetry = std::array<MirrorPlane, 3>;

} // namespace hw
