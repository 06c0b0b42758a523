#include "core/report/game_json.h"

#include <QJsonArray>

namespace hw {
namespace {

QJsonValue secondsAsJson(const std::optional<double>& seconds) {
    return seconds ? QJsonValue(*seconds) : QJsonValue();
}

template <class Value, class Convert = std::identity>
QJsonObject jsonByDirection(const std::array<Value, 6>& values, Convert convert = {}) {
    QJsonObject json;
    for (const Direction travel : allDirections)
        json[QString::fromUtf8(nameOf(travel))] = convert(values[indexOf(travel)]);
    return json;
}

QJsonObject thrustByKindAsJson(const GameFigures& game, std::array<double, 6> ThrustOfKind::*figure) {
    constexpr std::array kinds{"other", "ion", "hydrogen", "atmospheric", "prototech"};
    QJsonObject json;
    for (const auto& [kind, thrust] : game.thrust)
        json[kinds.at(static_cast<std::size_t>(kind))] = jsonByDirection(thrust.*figure);
    return json;
}

/// With no planet named, the keys that all ships have are for every thruster at full power.
void addRatedThrust(QJsonObject& json, const Figures& figures) {
    std::array<double, 6> rated{};
    for (const auto& entry : figures.game.value().thrust)
        std::ranges::transform(rated, entry.second.ratedN, rated.begin(), std::plus());
    json["thrust_n"] = jsonByDirection(rated);
    json["acceleration_m_s2"] = jsonByDirection(
        rated, [&](double thrustN) { return figures.massKg > 0 ? thrustN / figures.massKg : 0; });
}

void addCostKeys(QJsonObject& json, const GameCost& cost) {
    QJsonObject components;
    QJsonObject ingots;
    for (const Supply& supply : cost.supplies)
        (supply.kind == Supply::Kind::Component ? components : ingots)[QString::fromStdString(supply.id)] =
            supply.needed;
    QJsonObject packs;
    for (const auto& [pack, blocks] : cost.dlc)
        packs[QString::fromStdString(pack)] = qint64{blocks};
    json["components"] = components;
    json["ingots_kg"] = ingots;
    json["dlc"] = QJsonArray::fromStringList(packs.keys());
    json["dlc_blocks"] = packs;
    json["unknown_blocks"] = qint64{cost.unknownBlocks};
}

} // namespace

void addGameKeys(QJsonObject& json, const Figures& figures, const GameCost& cost) {
    const GameFigures& game = figures.game.value();
    json["rules"] = "space-engineers";
    json["pcu"] = qint64{game.pcu};
    json["gyro_torque_nm"] = game.gyroTorqueNm;
    json["cargo_l"] = game.oreCapacityL;
    json["thrust_by_kind_n"] = thrustByKindAsJson(game, &ThrustOfKind::actualN);
    json["rated_thrust_by_kind_n"] = thrustByKindAsJson(game, &ThrustOfKind::ratedN);
    json["batteries"] = QJsonObject{{"stored_wh", game.batteryWh},
                                    {"supply_w", figures.powerSupplyW - game.generatedW},
                                    {"running_time_s", secondsAsJson(game.batteries.fullS)},
                                    {"resting_time_s", secondsAsJson(game.batteries.atRestS)}};
    json["hydrogen"] =
        QJsonObject{{"stored_l", game.hydrogenL},
                    {"burned_l_s", game.hydrogenBurned},
                    {"made_l_s", game.hydrogenMade},
                    {"burn_time_s", secondsAsJson(game.burnTimeS)},
                    {"burn_time_by_travel_s", jsonByDirection(game.burnTimesS, secondsAsJson)}};
    if (!game.planet) {
        addRatedThrust(json, figures);
    } else {
        const bool isKnown = figures.unknownBlocks == 0;
        const bool liftsOff = game.spareLiftKg > figures.massKg - figures.emptyMassKg;
        json["planet"] = QJsonObject{
            {"name", QString::fromUtf8(game.planet->name)},
            {"gravity_m_s2", game.planet->gravityMS2()},
            {"up", QString::fromUtf8(nameOf(game.up))},
            {"lift_n", figures.drive(game.up).thrustN},
            {"weight_n", figures.massKg * game.planet->gravityMS2()},
            {"lifts_off", isKnown ? QJsonValue(liftsOff) : QJsonValue()},
            {"max_cargo_kg", isKnown ? QJsonValue(std::max(0.0, game.spareLiftKg)) : QJsonValue()}};
    }
    addCostKeys(json, cost);
}

} // namespace hw
