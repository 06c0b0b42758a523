#pragma once

#include <string_view>

namespace hw {

/// Space Engineers' two sizes of cell: 2.5 m and 0.5 m.
enum class GridSize { Large, Small };

constexpr double metersOf(GridSize grid) {
    return grid == GridSize::Large ? 2.5 : 0.5;
}
/// A ship of the default 1 m blocks is meant as a large one.
constexpr GridSize gridSizeFor(double blockSizeM) {
    return blockSizeM < 0.75 ? GridSize::Small : GridSize::Large;
}

constexpr std::string_view gameNameOf(GridSize grid) {
    return grid == GridSize::Large ? "Large" : "Small";
}

} // namespace hw
