#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hw {

/// +X, -X, +Y, -Y, +Z, -Z.
enum class Direction : std::uint8_t { Starboard, Port, Up, Down, Aft, Fore };

inline constexpr std::array allDirections{Direction::Starboard, Direction::Port, Direction::Up,
                                          Direction::Down,      Direction::Aft,  Direction::Fore};

constexpr int indexOf(Direction direction) {
    return static_cast<int>(direction);
}
constexpr int axisOf(Direction direction) {
    return indexOf(direction) / 2;
}
constexpr bool isPositive(Direction direction) {
    return indexOf(direction) % 2 == 0;
}
constexpr Direction directionAlong(int axis, bool positive) {
    return static_cast<Direction>(axis * 2 + (positive ? 0 : 1));
}
constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(indexOf(direction) ^ 1);
}

inline glm::ivec3 vectorOf(Direction direction) {
    glm::ivec3 step(0);
    step[axisOf(direction)] = isPositive(direction) ? 1 : -1;
    return step;
}

/// The direction of the vector's largest component.
Direction nearestDirection(const glm::dvec3& vector);

/// The name in files and on the command line, such as "starboard".
std::string_view nameOf(Direction direction);
std::optional<Direction> directionNamed(std::string_view name);

} // namespace hw
