#include "core/model/orientation.h"

namespace hw {
namespace {

std::array<AxisMap, Orientation::count> makeRotations() {
    using enum Direction;
    std::array<AxisMap, Orientation::count> rotations;
    std::size_t next = 0;
    for (const Direction forward : {Fore, Aft, Starboard, Port, Up, Down}) {
        for (const Direction up : {Up, Down, Aft, Fore, Starboard, Port}) {
            if (axisOf(forward) == axisOf(up))
                continue;
            AxisMap map{{directionAlong(3 - axisOf(forward) - axisOf(up), true), up, opposite(forward)}};
            if (map.isReflection())
                map.images[0] = opposite(map.images[0]);
            rotations[next++] = map;
        }
    }
    return rotations;
}

} // namespace

const AxisMap& Orientation::rotation() const {
    static const auto rotations = makeRotations();
    return rotations[index_];
}

std::optional<Orientation> Orientation::from(Direction forward, Direction up) {
    for (int index = 0; index < count; ++index)
        if (const Orientation candidate = fromIndex(index);
            candidate.forward() == forward && candidate.up() == up)
            return candidate;
    return std::nullopt;
}

Orientation Orientation::facing(Direction forward) {
    if (axisOf(forward) != 1)
        return *from(forward, Direction::Up);
    return *from(forward, forward == Direction::Up ? Direction::Aft : Direction::Fore);
}

Orientation Orientation::of(const AxisMap& rotation) {
    return *from(rotation(Direction::Fore), rotation(Direction::Up));
}

} // namespace hw
