#include "core/analysis/game/game_flight.h"

#include "core/analysis/game/block_facts.h"
#include "core/model/game/armor.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace hw {
namespace {

/// What thrusters use, by direction of travel.
using UseByTravel = std::array<double, 6>;

/// Opposite thrusters do not fire together.
double mostAtOnce(const UseByTravel& use) {
    return std::max(use[0], use[1]) + std::max(use[2], use[3]) + std::max(use[4], use[5]);
}

double effectOf(const GameThruster& thruster, double airDensity) {
    const double share = std::clamp((airDensity - thruster.airDensityFrom) /
                                        std::max(thruster.airDensityTo - thruster.airDensityFrom, 1e-9),
                                    0.0, 1.0);
    return std::lerp(thruster.effectInVacuum, thruster.effectInAir, share);
}

std::optional<double> lastsFor(double stored, double usedPerSecond) {
    return usedPerSecond > 0 ? std::optional(stored / usedPerSecond) : std::nullopt;
}

class FlightTally {
public:
    explicit FlightTally(const std::optional<Planet>& planet) { game_.planet = planet; }

    void add(const Ship& ship, const Body& body, Block form, std::int64_t count) {
        static const GameBlock unknown;
        const BlockType& type = ship.typeOf(form);
        const GameBlock* const known = gameBlockOf(*ship.catalog, form, gridSizeOf(ship, body));
        const GameBlock& block = known ? *known : unknown;
        const double blocks = static_cast<double>(count) * (type.isFromGame() ? 1 : std::pow(body.scale, 3));
        const auto inShip = [&](Direction own) {
            return glm::normalize(ship.bodies().node(body.id).placement.basis * glm::dvec3(vectorOf(own)));
        };
        game_.pcu += count * block.pcu;
        if (type.thrustN > 0)
            addThrusters(type, block, blocks, -inShip(form.orientation().forward()));
        else
            addDevices(type, block, blocks);
        if (type.kind != BlockKind::Cockpit)
            return;
        const auto isSet = [&](std::string_view name) {
            return settingOf(*ship.catalog, form, name) == "true";
        };
        const PilotRank rank{ship.bodies().node(body.id).host == mainBody,
                             isSet("IsMainCockpit") || isSet("IsMainRemoteControl"),
                             block.id.type != "RemoteControl", count};
        if (rank > pilot_) {
            pilot_ = rank;
            game_.up = nearestDirection(inShip(form.orientation().up()));
        }
    }

    void finish(Figures& figures) {
        for (const Direction travel : allDirections) {
            // Thrusters push through the centre of mass, wherever they are.
            Drive drive;
            for (const auto& entry : game_.thrust)
                drive.thrustN += entry.second.actualN[indexOf(travel)];
            drive.accelerationMS2 = figures.massKg > 0 ? drive.thrustN / figures.massKg : 0;
            figures.drives[indexOf(travel)] = drive;
            game_.burnTimesS[indexOf(travel)] = lastsFor(game_.hydrogenL, thrustHydrogen_[indexOf(travel)]);
        }
        if (game_.planet)
            game_.spareLiftKg =
                figures.drive(game_.up).thrustN / game_.planet->gravityMS2() - figures.emptyMassKg;

        figures.powerDemandW = workingW_ + mostAtOnce(thrustW_);
        if (game_.batteryWh > 0)
            game_.batteries = {lastsFor(3600 * game_.batteryWh, figures.powerDemandW - game_.generatedW),
                               lastsFor(3600 * game_.batteryWh, idleW_ - game_.generatedW)};
        const double lackingW = figures.powerDemandW - (game_.generatedW - enginesW_);
        game_.hydrogenBurned =
            mostAtOnce(thrustHydrogen_) +
            (enginesW_ > 0 ? engineHydrogen_ * std::clamp(lackingW / enginesW_, 0.0, 1.0) : 0);
        game_.burnTimeS = lastsFor(game_.hydrogenL, game_.hydrogenBurned);
        figures.game = game_;
    }

private:
    /// On the main grid, marked as the main one, a seat, and how many face that way.
    using PilotRank = std::tuple<bool, bool, bool, std::int64_t>;

    void addThrusters(const BlockType& type, const GameBlock& block, double blocks, const glm::dvec3& push) {
        const double effect = effectOf(block.thruster, game_.planet ? game_.planet->airDensity : 0);
        ThrustOfKind& thrust = game_.thrust[block.thruster.kind];
        for (const Direction travel : allDirections) {
            // A grid on a rotor at rest is a hair out of line.
            if (const double share = glm::dot(push, glm::dvec3(vectorOf(travel))); share > 0.01) {
                thrust.ratedN[indexOf(travel)] += blocks * share * type.thrustN;
                thrust.actualN[indexOf(travel)] += blocks * share * type.thrustN * effect;
            }
        }
        // With no planet named, a ship for the air must still have the power to fly there.
        if (effect > 0 || !game_.planet)
            thrustW_[indexOf(nearestDirection(push))] += blocks * type.powerDemandW;
        thrustHydrogen_[indexOf(nearestDirection(push))] += blocks * block.hydrogenBurned;
        idleW_ += blocks * std::min(block.powerIdleW, type.powerDemandW);
    }

    void addDevices(const BlockType& type, const GameBlock& block, double blocks) {
        workingW_ += blocks * type.powerDemandW;
        idleW_ += blocks *
                  (block.powerIdleW > 0 ? std::min(block.powerIdleW, type.powerDemandW) : type.powerDemandW);
        // A jump drive stores power too, but gives none back.
        if (block.storedWh > 0 && block.powerOutW > 0)
            game_.batteryWh += blocks * block.storedWh;
        else
            game_.generatedW += blocks * type.powerSupplyW;
        if (block.hydrogenBurned > 0) {
            enginesW_ += blocks * type.powerSupplyW;
            engineHydrogen_ += blocks * block.hydrogenBurned;
        }
        game_.hydrogenL += blocks * block.hydrogenCapacityL;
        game_.hydrogenMade += blocks * block.hydrogenMade;
        game_.gyroTorqueNm += blocks * block.gyroTorqueNm;
        game_.oreCapacityL += blocks * oreCapacityOf(block);
        game_.hasWheels = game_.hasWheels || type.id.starts_with("se:MotorSuspension/");
    }

    GameFigures game_;
    UseByTravel thrustW_{};
    UseByTravel thrustHydrogen_{};
    double workingW_ = 0;
    double idleW_ = 0;
    double enginesW_ = 0;
    double engineHydrogen_ = 0;
    PilotRank pilot_;
};

} // namespace

void applyGameRules(Figures& figures, const Ship& ship, const ShipSums& sums,
                    const std::optional<Planet>& planet) {
    FlightTally tally(planet);
    for (const Body& body : ship.bodies().all())
        for (const auto& [form, cells] : sums.of(body.id).byForm())
            if (form.isAnchor())
                tally.add(ship, body, form, cells.count);
    tally.finish(figures);
}

} // namespace hw
