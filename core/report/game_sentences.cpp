#include "core/report/game_sentences.h"

#include "core/model/game/game_component.h"
#include "core/report/display_names.h"
#include "core/report/game_block_names.h"
#include "core/report/quantities.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct GameFigureText {
    Q_DECLARE_TR_FUNCTIONS(GameFigureText)
};

QString describeLift(const Figures& figures, const GameFigures& game) {
    QString text =
        game.spareLiftKg > 0
            ? GameFigureText::tr("Lifts off, with up to %1 of cargo.").arg(massText(game.spareLiftKg))
        : figures.drive(game.up).thrustN > 0
            ? GameFigureText::tr("Cannot lift off: it is %1 too heavy.").arg(massText(-game.spareLiftKg))
            : GameFigureText::tr("Cannot lift off: it has no upward thrust here.");
    if (game.up != Direction::Up)
        text += ' ' + GameFigureText::tr("The pilot's up is the direction “%1”.").arg(displayName(game.up));
    if (figures.unknownBlocks > 0)
        text = GameFigureText::tr("Cannot be judged with mods' blocks. Without them: %1").arg(text);
    return text;
}

QString describeBatteries(const GameFigures& game) {
    const QString stored = prefixedText(game.batteryWh, "Wh");
    if (!game.batteries.fullS)
        return GameFigureText::tr("%1, not needed at full load").arg(stored);
    if (!game.batteries.atRestS)
        return GameFigureText::tr("%1, for %2 at full load").arg(stored, durationText(*game.batteries.fullS));
    return GameFigureText::tr("%1, for %2 at full load or %3 at rest")
        .arg(stored, durationText(*game.batteries.fullS), durationText(*game.batteries.atRestS));
}

QString describeHydrogen(const GameFigures& game) {
    QString text = prefixedText(game.hydrogenL, "L");
    if (game.burnTimeS)
        text = GameFigureText::tr("%1, for %2 at %3")
                   .arg(text, durationText(*game.burnTimeS), prefixedText(game.hydrogenBurned, "L/s"));
    if (game.hydrogenMade > 0)
        text = GameFigureText::tr("%1; ice gives %2").arg(text, prefixedText(game.hydrogenMade, "L/s"));
    return text;
}

} // namespace

QString displayName(const std::optional<Planet>& planet) {
    const std::array names{GameFigureText::tr("On the Earth-like planet"), GameFigureText::tr("On Mars"),
                           GameFigureText::tr("On the Moon"), GameFigureText::tr("On the alien planet")};
    static_assert(std::tuple_size_v<decltype(names)> == allPlanets.size());
    return planet ? names.at(std::ranges::find(allPlanets, planet->name, &Planet::name) - allPlanets.begin())
                  : GameFigureText::tr("In space");
}

QString displayName(ThrusterKind kind) {
    //: Kinds of thruster.
    const std::array names{GameFigureText::tr("Other"), GameFigureText::tr("Ion"),
                           GameFigureText::tr("Hydrogen"), GameFigureText::tr("Atmospheric"),
                           GameFigureText::tr("Prototech")};
    return names.at(static_cast<std::size_t>(kind));
}

QString displayName(const Supply& supply) {
    if (supply.kind == Supply::Kind::Component)
        return QString::fromStdString(gameComponents().at(supply.id).name);
    if (supply.id == "Stone" || supply.id == "PrototechScrap")
        return supply.id == "Stone" ? "Gravel" : "Prototech Scrap";
    return QString::fromStdString(supply.id + " Ingot");
}

QString amountText(const Supply& supply, double amount) {
    return supply.kind == Supply::Kind::Component ? QString::number(amount, 'f', 0) : massText(amount);
}

QList<GameFigureLine> describeGameFigures(const Figures& figures) {
    if (!figures.game)
        return {};
    const GameFigures& game = *figures.game;
    QList<GameFigureLine> lines;
    if (game.planet)
        lines.append({"lift", GameFigureText::tr("Lift"), describeLift(figures, game)});
    if (game.batteryWh > 0)
        lines.append({"batteries", GameFigureText::tr("Batteries"), describeBatteries(game)});
    if (game.hydrogenL > 0 || game.burnTimeS)
        lines.append({"hydrogen", GameFigureText::tr("Hydrogen"), describeHydrogen(game)});
    if (game.gyroTorqueNm > 0)
        lines.append({"gyroscopes", GameFigureText::tr("Gyroscopes"), torqueText(game.gyroTorqueNm)});
    lines.append({"pcu", GameFigureText::tr("PCU"), QString::number(game.pcu)});
    return lines;
}

QStringList describeCost(const GameCost& cost) {
    QStringList packs;
    for (const auto& [pack, blocks] : cost.dlc)
        packs << QString("%1 (%2)").arg(gamePackName(pack)).arg(blocks);
    QStringList lines;
    if (!packs.empty())
        lines << GameFigureText::tr("Blocks of paid packs: %1").arg(packs.join(", "));
    if (cost.unknownBlocks > 0)
        lines << GameFigureText::tr("Blocks that the game lacks, whose cost is left out: %1")
                     .arg(cost.unknownBlocks);
    return lines;
}

} // namespace hw
