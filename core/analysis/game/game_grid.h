#pragma once

#include "core/analysis/game/mounted_pieces.h"

namespace hw {

struct Leak;

/// Where the blocks of mods may reach. Each is shown as its lowest cell alone.
class ModReach {
public:
    explicit ModReach(const Grid& grid, Progress progress = {});

    bool empty() const { return anchors_.empty(); }
    /// Whether one may lie in or against any of the cells.
    bool touches(const Box& cells) const;
    bool touches(const Leak& leak) const;

private:
    Octree anchors_;
};

/// How one grid holds together in Space Engineers.
struct GameGrid {
    enum class Hold : std::uint8_t { Held, Loose, Unknown };

    explicit GameGrid(const Grid& grid, Progress progress = {});

    Octree looseBlocks() const;

    MountedPieces pieces;
    ModReach mods;
    /// For each piece. It is unknown where a mod's block may join it to another.
    std::vector<Hold> holds;
};

} // namespace hw
