#pragma once

#include "core/analysis/components/pockets.h"
#include "core/model/box.h"

namespace hw {

/// What a component is made of. The cell of a shape other than the cube holds some of both.
enum class Medium { Solid, Air };

inline bool holds(Medium medium, Block block) {
    return medium == Medium::Solid ? !block.empty() : !block || block.shape() != Shape::Cube;
}

/// Whether the medium runs on from one cell into its neighbour on `side`, through some area of their face.
/// Of air, it speaks of each cell's first pocket.
inline bool runsOn(Medium medium, Block from, Direction side, Block to) {
    return medium == Medium::Solid ? overlaps(from.outline(side), to.outline(opposite(side)))
                                   : airRunsOn(from, 0, side, to, 0);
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
        if (cells == 0 || ScanOrder()(part.first, first))
            first = part.first;
        bounds = bounds.united(part.bounds);
        cells += part.cells;
        amount += part.amount;
    }
};

} // namespace hw
