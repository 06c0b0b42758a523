#pragma once

#include "core/analysis/components/components.h"
#include "core/model/grid.h"

namespace hw::fit {

/// Which cells of a ship the fitter may change. Any thread may ask, with a reader of its own.
class RefitRules {
public:
    /// `grid` must outlive this.
    RefitRules(const Grid& grid, Progress progress);

    /// Devices, lights and doors keep their shapes.
    bool isDevice(Block block) const;
    bool isSealed(const Cell& cell) const;
    /// The sides that must stay whole to keep a room sealed, as bits. Nothing for a cell that must not change
    /// at all: one in a sealed room, beside a device, or in an exhaust or a line of fire.
    std::optional<std::uint8_t> wholeSidesOf(OctreeReader& blocks, const Cell& cell) const;

    const Components& air() const { return air_; }

private:
    const Grid& grid_;
    Components air_;
    /// The exhausts and lines of fire, within the ship's bounds.
    Octree beams_;
};

} // namespace hw::fit
