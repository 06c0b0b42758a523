#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"

namespace hw {

/// Cells behind a thruster that must be free.
inline constexpr int exhaustLength = 4;

/// The space before a thruster or a gun, over the whole of its front.
struct ClearLine {
    /// A flame is the game's exhaust, which burns along the thruster's axis alone.
    enum class Kind { Exhaust, Fire, Flame };

    Kind kind = Kind::Exhaust;
    TypeId type = 0;
    /// Of the thruster or the gun.
    Box cells;
    Direction forward = Direction::Fore;
    /// The nearest block in the way.
    std::optional<Cell> obstacle;
    /// Places among the ship's rigid grids. All cells here are in the device's grid, even where another is in
    /// the way.
    std::size_t grid = 0;
    std::size_t obstacleGrid = 0;
    /// In cells. Fire has no end.
    int length = exhaustLength;

    /// How many cells lie between the front and the obstacle, which there must be.
    int freeCells() const;
    /// The cells that must stay empty, as far as the obstacle.
    Box beam() const;
};

/// One for each thruster and each gun.
std::vector<ClearLine> clearLinesOf(const Grid& grid, Progress progress = {});
/// Those that may cross `cells`, and some more, without a pass over the ship. One may come several times.
std::vector<ClearLine> clearLinesNear(const Grid& grid, const Box& cells, Progress progress = {});

/// The `depth` layers of cells next to one side of a box.
Box cellsBeyond(const Box& box, Direction side, int depth);

/// Calls `visit(cell, block)` once for each block whose type passes `test`, at its lowest cell. It looks at
/// the bricks that reach into `around`.
void forEachBlockOf(const Grid& grid, const std::function<bool(const BlockType&)>& test,
                    const std::function<void(const Cell&, Block)>& visit, Progress progress = {},
                    const Box& around = Box::world());

} // namespace hw
