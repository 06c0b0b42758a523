#include "core/model/direction.h"

#include <cmath>

namespace hw {

Direction nearestDirection(const glm::dvec3& vector) {
    int axis = 0;
    for (int other = 1; other < 3; ++other)
        if (std::abs(vector[other]) > std::abs(vector[axis]))
            axis = other;
    return directionAlong(axis, vector[axis] >= 0);
}

std::string_view nameOf(Direction direction) {
    constexpr std::array<std::string_view, 6> names{"starboard", "port", "up", "down", "aft", "fore"};
    return names[indexOf(direction)];
}

std::optional<Direction> directionNamed(std::string_view name) {
    for (const Direction direction : allDirections)
        if (nameOf(direction) == name)
            return direction;
    return std::nullopt;
}

} // namespace hw
