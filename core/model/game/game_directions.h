#pragma once

#include "core/model/direction.h"

namespace hw {

constexpr std::string_view gameNameOf(Direction direction) {
    return std::array{"Right", "Left", "Up", "Down", "Backward", "Forward"}[indexOf(direction)];
}

constexpr std::optional<Direction> gameDirectionNamed(std::string_view name) {
    for (const Direction direction : allDirections)
        if (gameNameOf(direction) == name)
            return direction;
    return std::nullopt;
}

} // namespace hw
