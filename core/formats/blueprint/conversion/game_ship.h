#pragma once

#include "core/base/progress.h"
#include "core/model/game/grid_size.h"
#include "core/model/ship.h"

#include <QStringList>

namespace hw::blueprint {

/// A ship as the game can hold it: see docs/game-export.md.
struct GameShip {
    /// One body for each rigid grid that has blocks, with the id and name of its host. Its blocks measure
    /// 2.5 m or 0.5 m, and are the game's or a mod's. TypeIds of the original stay valid.
    Ship ship;
    /// Armour of a shape that the game lacks.
    std::uint64_t reshapedBlocks = 0;
    QStringList notes;
};

/// `sourceGrid` is the size of the main grid of the blueprint that the ship came from, if any.
GameShip toGameShip(const Ship& ship, GridSize size, std::optional<GridSize> sourceGrid,
                    Progress progress = {});

} // namespace hw::blueprint
