#pragma once

#include "core/model/game/grid_size.h"

#include <QString>

#include <optional>

namespace hw {

struct BlueprintOptions {
    /// Nothing for the one that suits the ship's block size.
    std::optional<GridSize> grid;
    /// Leave out owner ids and the player's name.
    bool stripOwners = false;
    /// Empty for the name in the ship's source document, or else that of the file.
    QString name;
};

} // namespace hw
