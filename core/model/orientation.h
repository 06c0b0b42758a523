#pragma once

#include "core/model/axis_map.h"

namespace hw {

/// One of the 24 ways to turn a block. The default is forward = fore, up = up.
class Orientation {
public:
    static constexpr int count = 24;

    constexpr Orientation() = default;
    /// Indices are stored in files, so their order is fixed. `index` must be below `count`.
    static constexpr Orientation fromIndex(int index) {
        Orientation orientation;
        orientation.index_ = static_cast<std::uint8_t>(index);
        return orientation;
    }
    /// Nothing where the two lie on one axis.
    static std::optional<Orientation> from(Direction forward, Direction up);
    /// Keeps the block's top up where `forward` allows it.
    static Orientation facing(Direction forward);
    /// `rotation` must not be a reflection.
    static Orientation of(const AxisMap& rotation);

    constexpr int index() const { return index_; }
    Direction forward() const { return opposite(rotation().images[2]); }
    Direction up() const { return rotation().images[1]; }
    /// From the block's own axes to the ship's.
    const AxisMap& rotation() const;

    friend constexpr bool operator==(Orientation, Orientation) = default;

private:
    std::uint8_t index_ = 0;
};

} // namespace hw
