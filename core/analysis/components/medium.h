#pragma once

#include "core/model/block.h"
#include "core/model/box.h"

namespace hw {

/// What a component is made of. A slope's or a corner's cell holds some of both, each in one piece.
enum class Medium { Solid, Air };

inline bool holds(Medium medium, Block block) {
    return medium == Medium::Solid ? !block.empty() : !block || block.shape() != Shape::Cube;
}

/// Whether the medium runs on from one cell into its neighbour on `side`, through some area of their face.
inline bool runsOn(Medium medium, Block from, Direction side, Block to) {
    const SideOutline& near = from.outline(side);
    const SideOutline& far = to.outline(opposite(side));
    return medium == Medium::Solid ? overlaps(near, far) : !seals(near, far);
}

/// Solid that holds together, or air that is joined.
struct Component {
    Box bounds;
    /// Its first cell by z, then y, then x.
    Cell first{0};
    std::uint64_t cells = 0;
    /// Of solid: how many blocks. Of air: its volume, in the units of `Solid::volumeUnits`.
    double amount = 0;

    void add(const Component& part) {
        if (cells == 0 ||
            std::tie(part.first.z, part.first.y, part.first.x) < std::tie(first.z, first.y, first.x))
            first = part.first;
        bounds = bounds.united(part.bounds);
        cells += part.cells;
        amount += part.amount;
    }
};

} // namespace hw
