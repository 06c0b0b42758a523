#pragma once

#include "core/analysis/game/game_figures.h"
#include "core/analysis/ship_sums.h"

namespace hw {

enum class Load { Empty, Full };

/// In the order in which reports list them.
inline constexpr std::array directionsOfTravel{Direction::Fore,      Direction::Aft, Direction::Port,
                                               Direction::Starboard, Direction::Up,  Direction::Down};

/// All thrusters that drive the ship one way, at full power. One at an angle counts with its share that way.
struct Drive {
    double thrustN = 0;
    double accelerationMS2 = 0;
    /// From the centre of mass to the line of thrust, at right angles to that line.
    glm::dvec3 offsetM{0};
    /// About the centre of mass.
    glm::dvec3 torqueNm{0};
};

/// How a ship would fly. Positions are in metres from the origin of its cells.
struct Figures {
    glm::dvec3 sizeM{0};
    double emptyMassKg = 0;
    double loadedMassKg = 0;
    /// This and all below it are for the load that was asked for.
    double massKg = 0;
    /// The middle of the bounds for a ship without mass.
    glm::dvec3 centerOfMassM{0};
    /// The inertia tensor about the centre of mass, by rows.
    std::array<glm::dvec3, 3> inertiaKgM2{};
    /// By direction of travel.
    std::array<Drive, 6> drives;
    double powerSupplyW = 0;
    double powerDemandW = 0;
    std::int64_t cockpits = 0;
    /// Blocks whose power figures and airtightness the catalogue does not know.
    std::int64_t unknownBlocks = 0;
    /// Set where the game's rules were applied.
    std::optional<GameFigures> game;

    const Drive& drive(Direction travel) const { return drives[indexOf(travel)]; }
};

/// Of all bodies, as they are posed. A block's figures scale with its volume, against a block of the main
/// body. `sums` must be those of the ship. The cost follows the bodies and kinds of block, not the number of
/// blocks. For a part that was taken out of a ship, `mainScale` is the scale that its main body had there.
Figures figuresOf(const Ship& ship, const ShipSums& sums, Load load = Load::Empty, double mainScale = 1);

struct FlightConditions {
    Load load = Load::Empty;
    /// For the game's rules alone. Nothing is space.
    std::optional<Planet> planet = {};
    /// Also for a ship that is not of the game.
    bool byGameRules = false;
};

/// As `figuresOf`, but a ship of the game flies by the game's rules.
Figures flightFiguresOf(const Ship& ship, const ShipSums& sums, const FlightConditions& conditions);

/// Of one whole block, without cargo.
double massOf(const BlockType& type, Shape shape);

} // namespace hw
