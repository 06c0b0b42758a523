#pragma once

#include "core/model/box.h"
#include "core/model/direction.h"

namespace hw {

/// One of the 48 turns and reflections that map the grid's axes onto themselves.
struct AxisMap {
    /// Where +X, +Y and +Z go.
    std::array<Direction, 3> images{Direction::Starboard, Direction::Up, Direction::Aft};

    static AxisMap mirror(int axis) {
        AxisMap map;
        map.images[axis] = opposite(map.images[axis]);
        return map;
    }

    /// Anticlockwise, seen from the axis's positive end. `turns` may be negative.
    static AxisMap quarterTurns(int axis, int turns) {
        AxisMap quarter;
        quarter.images[(axis + 1) % 3] = directionAlong((axis + 2) % 3, true);
        quarter.images[(axis + 2) % 3] = directionAlong((axis + 1) % 3, false);
        AxisMap map;
        for (int i = 0; i < (turns & 3); ++i)
            map = quarter * map;
        return map;
    }

    Direction operator()(Direction direction) const {
        const Direction image = images[axisOf(direction)];
        return isPositive(direction) ? image : opposite(image);
    }

    template <class T>
    glm::vec<3, T> operator()(const glm::vec<3, T>& vector) const {
        glm::vec<3, T> mapped(0);
        for (int axis = 0; axis < 3; ++axis)
            mapped[axisOf(images[axis])] = isPositive(images[axis]) ? vector[axis] : -vector[axis];
        return mapped;
    }

    /// The cell that `cell` becomes when space is mapped about the origin.
    Cell mapCell(const Cell& cell) const { return ((*this)(cell * 2 + 1) - 1) / 2; }

    glm::ivec3 mapSize(const glm::ivec3& size) const {
        const glm::ivec3 mapped = (*this)(size);
        return highest(mapped, -mapped);
    }

    bool isReflection() const {
        const bool oddOrder = axisOf(images[1]) != (axisOf(images[0]) + 1) % 3;
        const int flips = !isPositive(images[0]) + !isPositive(images[1]) + !isPositive(images[2]);
        return oddOrder != (flips % 2 == 1);
    }

    AxisMap inverse() const {
        AxisMap map;
        for (int axis = 0; axis < 3; ++axis)
            map.images[axisOf(images[axis])] = directionAlong(axis, isPositive(images[axis]));
        return map;
    }

    /// `second * first` applies `first`, then `second`.
    friend AxisMap operator*(const AxisMap& second, const AxisMap& first) {
        return {{second(first.images[0]), second(first.images[1]), second(first.images[2])}};
    }
    friend bool operator==(const AxisMap&, const AxisMap&) = default;
};

/// Y-up ship space to Z-up file space: (x, y, z) becomes (x, -z, y).
inline constexpr AxisMap toZUp{{Direction::Starboard, Direction::Aft, Direction::Down}};

} // namespace hw
