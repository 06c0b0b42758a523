#pragma once

#include <QString>

#include <optional>

namespace hw {

/// The game's two sizes of cell: 2.5 m and 0.5 m.
enum class GridSize { Large, Small };

constexpr double metersOf(GridSize grid) {
    return grid == GridSize::Large ? 2.5 : 0.5;
}
/// A ship of the default 1 m blocks is meant as a large one.
constexpr GridSize gridSizeFor(double blockSizeM) {
    return blockSizeM < 0.75 ? GridSize::Small : GridSize::Large;
}

struct BlueprintOptions {
    /// Nothing for the one that suits the ship's block size.
    std::optional<GridSize> grid;
    /// Leave out owner ids and the player's name.
    bool stripOwners = false;
    /// Empty for the name in the ship's source document, or else that of the file.
    QString name;
};

} // namespace hw
