#pragma once

#include "core/catalog/grid_size.h"
#include "core/model/block.h"

namespace hw::blueprint {

inline constexpr std::string_view builderPrefix = "MyObjectBuilder_";

/// What a block without a `ColorMaskHSV` has.
inline constexpr glm::dvec3 defaultColorMask{0, -1, 0};

/// Any values will do: the hue wraps, and the others are clamped.
Color colorOfMask(const glm::dvec3& mask);
glm::dvec3 maskOfColor(Color color);

std::string_view gameNameOf(Direction direction);
std::optional<Direction> gameDirectionNamed(std::string_view name);

constexpr std::string_view gameNameOf(GridSize grid) {
    return grid == GridSize::Large ? "Large" : "Small";
}

} // namespace hw::blueprint
