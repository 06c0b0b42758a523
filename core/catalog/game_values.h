#pragma once

#include "core/model/block.h"
#include "core/model/game/game_directions.h"
#include "core/model/game/grid_size.h"

namespace hw::blueprint {

inline constexpr std::string_view builderPrefix = "MyObjectBuilder_";

/// What a block without a `ColorMaskHSV` has.
inline constexpr glm::dvec3 defaultColorMask{0, -1, 0};

/// Any values will do: the hue wraps, and the others are clamped.
Color colorOfMask(const glm::dvec3& mask);
glm::dvec3 maskOfColor(Color color);

} // namespace hw::blueprint
