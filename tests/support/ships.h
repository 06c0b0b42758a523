#pragma once

#include "core/edit/solids.h"
#include "core/model/ship.h"

#include <random>

namespace hw::test {

/// A normalized block of the built-in catalogue, in its type's colour.
Block blockOf(std::string_view type, Shape shape = Shape::Cube, Orientation orientation = {});
Ship shipOf(Octree blocks = {});
/// A wall of hull, one block thick, just within `outer`.
Octree hollowBox(const Box& outer);
/// A solid in plain cubes of hull.
Octree cubesOf(SolidKind kind, const Box& box);

/// The blocks after the operation on the whole ship.
Octree smoothed(const Ship& ship);
Octree hollowed(const Ship& ship, int thickness);

/// In cells, by the blocks' true shapes.
double volumeOf(const Octree& blocks);

/// The reference that trees are checked against.
using BlockMap = std::map<Cell, Block, CellLess>;
BlockMap toMap(const Octree& tree);

/// Seeded choices for property tests.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    /// Both ends included.
    int between(int low, int high);
    double real(double low, double high);
    bool chance(double probability) { return real(0, 1) < probability; }
    Cell cellIn(const Box& box);
    Box boxIn(const Box& box);
    /// Any built-in type of one cell, in any shape and orientation and one of a few colours.
    Block block();
    /// Each cell of `box` filled with the chance `density`.
    Octree blocksIn(const Box& box, double density);

private:
    std::mt19937 engine_;
};

} // namespace hw::test
