#pragma once

#include "core/analysis/game/planet.h"
#include "core/model/game/game_block.h"

namespace hw {

/// How long a store lasts.
struct Endurance {
    /// With all blocks at work, and the hungrier of each two opposite groups of thrusters.
    std::optional<double> fullS;
    /// With the thrusters off, and other blocks idle.
    std::optional<double> atRestS;
};

/// The thrusters of one kind, by direction of travel.
struct ThrustOfKind {
    std::array<double, 6> ratedN{};
    /// In space, or on the planet.
    std::array<double, 6> actualN{};
};

/// What Space Engineers makes of a ship, beyond the Figures that every ship has.
struct GameFigures {
    /// Nothing in space.
    std::optional<Planet> planet;
    /// Only the kinds that it has. `None` is for a type that the game lacks.
    std::map<ThrusterKind, ThrustOfKind> thrust;
    /// Above the pilot's head, since a grid's own axes are arbitrary.
    Direction up = Direction::Up;
    /// On a planet, the mass that its upward thrust holds up beyond the empty ship. Below zero, it stays
    /// down.
    double spareLiftKg = 0;
    double oreCapacityL = 0;

    /// The part of the supply that is not from batteries.
    double generatedW = 0;
    double batteryWh = 0;
    /// From full. Nothing where the batteries do not run down.
    Endurance batteries;

    double hydrogenL = 0;
    /// In litres a second. It has the engines, as far as their power is needed.
    double hydrogenBurned = 0;
    /// While the ice lasts.
    double hydrogenMade = 0;
    /// From full tanks, with none made. Nothing where none is burned.
    std::optional<double> burnTimeS;
    /// The same for the thrusters of one direction of travel alone.
    std::array<std::optional<double>, 6> burnTimesS;

    double gyroTorqueNm = 0;
    std::int64_t pcu = 0;
    bool hasWheels = false;

    /// Whether it is meant to fly, unlike a station or a rover.
    bool flies() const { return !thrust.empty() && !hasWheels; }
};

} // namespace hw
