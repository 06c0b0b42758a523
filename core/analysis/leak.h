#pragma once

#include "core/base/progress.h"
#include "core/model/octree.h"

namespace hw {

class Components;

/// A way by which air gets out to space.
struct Leak {
    /// Where it starts, turns and ends. Each cell lies in line with the one before it, and the last lies
    /// outside the ship's bounds.
    std::vector<Cell> path;
    /// Where the way is tightest, which is usually the hole.
    Cell narrowest{0};
    /// In cells.
    std::int64_t length = 0;
};

/// Nothing where `start` is sealed in, or holds no air. The way is a shortest one, unless finding that
/// would mean searching much of a vast space.
std::optional<Leak> leakFrom(const Components& air, const Cell& start, Progress progress = {});

/// The component of a sealed room whose air touches the block that fills `cells`.
std::optional<std::uint32_t> roomBeside(const Components& air, const Box& cells);

/// The longest of the leaks from a block's sides: a cockpit in a wall leaks through its cabin.
std::optional<Leak> leakBeside(const Components& air, const Box& cells, Progress progress = {});

} // namespace hw
