#pragma once

#include "core/base/progress.h"
#include "core/fit/sources/stairs.h"
#include "core/model/ship.h"

#include <unordered_map>

namespace hw {
class Components;
}

namespace hw::fit {

/// The faces on the outside of a ship that are treads of stairs, with their planes.
class Treads {
public:
    /// Of the blocks in `scope`.
    Treads(const Ship& ship, const Octree& scope, const Components& air, Progress progress);

    /// Null for any other face.
    const StairPlane* at(const Cell& cell, Direction side) const;
    void forEach(const std::function<void(const Cell&, Direction)>& visit) const;

private:
    using Planes = std::unordered_map<Cell, StairPlane, CellHash>;

    void evenOut(Direction side, Progress progress);

    /// By Direction.
    std::array<Planes, 6> planes_;
};

} // namespace hw::fit
