#include "core/report/sentences.h"

#include "core/analysis/game/game_grid.h"
#include "core/report/display_names.h"
#include "core/report/game_sentences.h"
#include "core/report/quantities.h"

#include <QCoreApplication>

#include <glm/geometric.hpp>

namespace hw {
namespace {

struct ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
};

QString describeLoosePiece(const Problem& problem, const QString& place) {
    if (problem.amount == 1)
        return ProblemText::tr("The block at %1 is not attached to the ship.").arg(place);
    return ProblemText::tr("A piece of %n blocks at %1 is not attached to the ship.", nullptr,
                           static_cast<int>(problem.amount))
        .arg(place);
}

QString describeMissingThrust(Direction travel) {
    const std::array sentences{ProblemText::tr("No thruster drives the ship to starboard."),
                               ProblemText::tr("No thruster drives the ship to port."),
                               ProblemText::tr("No thruster drives the ship up."),
                               ProblemText::tr("No thruster drives the ship down."),
                               ProblemText::tr("No thruster drives the ship aft, so it cannot brake."),
                               ProblemText::tr("No thruster drives the ship forward.")};
    return sentences[indexOf(travel)];
}

QString describeShortage(const Problem& problem, const Survey& survey, const QString& name) {
    if (problem.supply) {
        const Supply& supply = survey.cost.value().supplies[*problem.supply];
        return ProblemText::tr("%1: %2 short, with %3 needed and %4 in stock.")
            .arg(displayName(supply), amountText(supply, supply.shortfall),
                 amountText(supply, supply.shortfall + supply.inStock), amountText(supply, supply.inStock));
    }
    const Material& material = *std::ranges::find(survey.materials, problem.type, &Material::type);
    return ProblemText::tr("%1: %2 short, with %3 needed and %4 in stock.")
        .arg(name, QString::number(material.shortfall()), QString::number(material.count),
             QString::number(material.inStock.value_or(0)));
}

const Body& hostOf(const Survey& survey, std::size_t grid) {
    return survey.ship.bodies()[survey.grids[grid].host];
}

QString hostNameOf(const Survey& survey, std::size_t grid) {
    return QString::fromStdString(hostOf(survey, grid).name);
}

QString placeText(const Cell& cell, const QString& body) {
    //: A cell, and the body that it is in.
    return body.isEmpty() ? cellText(cell) : ProblemText::tr("%1 of “%2”").arg(cellText(cell), body);
}

QString placeText(const Cell& cell, const Survey& survey, std::size_t grid) {
    return placeText(cell, grid == 0 ? QString() : hostNameOf(survey, grid));
}

QString describeUnsealedInGame(const Problem& problem, const QString& name, const QString& place) {
    if (problem.leak && problem.leak->narrowest != problem.leak->path.front())
        return ProblemText::tr("%1 at %2: it is not in a sealed room. The air escapes through %3.")
            .arg(name, place, cellText(problem.leak->narrowest));
    return ProblemText::tr("%1 at %2: it is not in a sealed room.").arg(name, place);
}

QString describeUnknownHolds(const Survey& survey) {
    QString first;
    int count = 0;
    for (std::size_t grid = 0; grid < survey.gameGrids.size(); ++grid) {
        const std::vector<GameGrid::Hold>& holds = survey.gameGrids[grid]->holds;
        for (std::size_t piece = 0; piece < holds.size(); ++piece)
            if (holds[piece] == GameGrid::Hold::Unknown && count++ == 0)
                first = placeText(survey.piecesOf(grid).all()[piece].first, survey, grid);
    }
    return ProblemText::tr(
               "Connection cannot be judged near a mod's block, whose size is not known. Pieces that "
               "may hold on to one: %1, the first at %2.")
        .arg(QString::number(count), first);
}

QString describeCollision(const Problem& problem, const Survey& survey) {
    const Joint joint = hostOf(survey, problem.grid).joint.value_or(Joint());
    const QString moved = hostNameOf(survey, problem.movedGrid);
    const QString other = hostNameOf(survey, problem.otherGrid.value_or(0));
    if (joint.min == joint.max)
        return ProblemText::tr("“%1” overlaps “%2”.").arg(moved, other);
    const bool slides = joint.kind == Joint::Kind::Slider;
    const QString pose = slides ? lengthText(problem.amount * survey.ship.blockSizeM)
                                : QString::number(std::round(problem.amount) + 0.0) + "°";
    if (problem.movedGrid == problem.grid)
        return (slides ? ProblemText::tr("“%1” hits “%2” when it slides to %3.")
                       : ProblemText::tr("“%1” hits “%2” when it turns to %3."))
            .arg(moved, other, pose);
    return (slides ? ProblemText::tr("“%1” hits “%2” when “%3” slides to %4.")
                   : ProblemText::tr("“%1” hits “%2” when “%3” turns to %4."))
        .arg(moved, other, hostNameOf(survey, problem.grid), pose);
}

} // namespace

QString describeProblem(const Problem& problem, const Survey& survey) {
    const QString name = problem.type == 0 ? QString() : displayName((*survey.ship.catalog)[problem.type]);
    const QString place = placeText(problem.cell, survey, problem.grid);
    const Direction travel = problem.direction.value_or(Direction::Fore);
    const Figures& figures = survey.figures;
    switch (problem.kind) {
    case ProblemKind::LoosePiece:
        return describeLoosePiece(problem, place);
    case ProblemKind::BlockedThruster:
        if (problem.otherGrid)
            return ProblemText::tr("%1 at %2: its exhaust hits “%3”.")
                .arg(name, place, hostNameOf(survey, *problem.otherGrid));
        return ProblemText::tr("%1 at %2: its exhaust hits the block at %3.")
            .arg(name, place, cellText(problem.obstacle.value()));
    case ProblemKind::BlockedGun:
        if (problem.otherGrid)
            return ProblemText::tr("%1 at %2: it would shoot “%3”.")
                .arg(name, place, hostNameOf(survey, *problem.otherGrid));
        return ProblemText::tr("%1 at %2: it would shoot the block at %3.")
            .arg(name, place, cellText(problem.obstacle.value()));
    case ProblemKind::ShortOfStock:
        return describeShortage(problem, survey, name);
    case ProblemKind::PowerDeficit:
        if (figures.game)
            return ProblemText::tr("Power is %1 short: at full load, the ship draws %2 and supplies %3.")
                .arg(powerText(problem.amount), powerText(figures.powerDemandW),
                     powerText(figures.powerSupplyW));
        return ProblemText::tr("Power is %1 short: with everything on, the ship draws %2 and supplies %3.")
            .arg(powerText(problem.amount), powerText(figures.powerDemandW), powerText(figures.powerSupplyW));
    case ProblemKind::NoCockpit:
        return ProblemText::tr("The ship has no cockpit.");
    case ProblemKind::NoThrust:
        return describeMissingThrust(travel);
    case ProblemKind::OffCenterThrust:
        return ProblemText::tr("%1: the thrust misses the centre of mass by %2, and turns the ship with %3.")
            .arg(displayName(travel), lengthText(problem.amount),
                 torqueText(glm::length(figures.drive(travel).torqueNm)));
    case ProblemKind::UnsealedCockpit:
    case ProblemKind::UnsealedVent:
        if (figures.game)
            return describeUnsealedInGame(problem, name, place);
        if (problem.leak && problem.leak->narrowest != problem.leak->path.front())
            return ProblemText::tr("%1 at %2: no sealed room lies beside it. The air escapes through %3.")
                .arg(name, place, cellText(problem.leak->narrowest));
        return ProblemText::tr("%1 at %2: no sealed room lies beside it.").arg(name, place);
    case ProblemKind::JointCollision:
        return describeCollision(problem, survey);
    case ProblemKind::FlameDamage:
        if (problem.otherGrid)
            return ProblemText::tr("%1 at %2: its flame may damage “%3”.")
                .arg(name, place, hostNameOf(survey, *problem.otherGrid));
        return ProblemText::tr("%1 at %2: its flame may damage the block at %3.")
            .arg(name, place, cellText(problem.obstacle.value()));
    case ProblemKind::CannotLiftOff:
        //: %1 is "On Mars", for example.
        return ProblemText::tr("%1, the ship cannot lift off: it is %2 too heavy for its upward thrust.")
            .arg(displayName(survey.options.planet), massText(problem.amount));
    case ProblemKind::NoHydrogen:
        return ProblemText::tr("The ship has hydrogen thrusters, but nothing that stores or makes hydrogen.");
    case ProblemKind::NoGyroscope:
        return ProblemText::tr("The ship has no gyroscope, so it cannot turn.");
    case ProblemKind::UnjoinedGrid:
        return ProblemText::tr(
                   "No joint or connector holds “%1”, but the figures count it as part of the ship.")
            .arg(hostNameOf(survey, problem.grid));
    }
    return {};
}

QString describeProblems(ProblemKind kind, std::size_t count) {
    switch (kind) {
    case ProblemKind::LoosePiece:
        return ProblemText::tr("Loose pieces: %L1").arg(count);
    case ProblemKind::BlockedThruster:
        return ProblemText::tr("Thrusters whose exhaust is blocked: %L1").arg(count);
    case ProblemKind::BlockedGun:
        return ProblemText::tr("Guns that would shoot the ship: %L1").arg(count);
    case ProblemKind::ShortOfStock:
        return ProblemText::tr("Materials that are short: %L1").arg(count);
    case ProblemKind::NoThrust:
        return ProblemText::tr("Directions without thrust: %L1").arg(count);
    case ProblemKind::OffCenterThrust:
        return ProblemText::tr("Directions whose thrust turns the ship: %L1").arg(count);
    case ProblemKind::UnsealedCockpit:
        return ProblemText::tr("Cockpits without a sealed room: %L1").arg(count);
    case ProblemKind::JointCollision:
        return ProblemText::tr("Joints that collide: %L1").arg(count);
    case ProblemKind::UnsealedVent:
        return ProblemText::tr("Air vents without a sealed room: %L1").arg(count);
    case ProblemKind::FlameDamage:
        return ProblemText::tr("Thrusters whose flame may damage the ship: %L1").arg(count);
    case ProblemKind::UnjoinedGrid:
        return ProblemText::tr("Grids that nothing holds: %L1").arg(count);
    default:
        return ProblemText::tr("Problems of one kind: %L1").arg(count);
    }
}

QString describeNotJudged(ProblemKind check) {
    if (check == ProblemKind::PowerDeficit)
        return ProblemText::tr("Power cannot be judged: the catalogue lacks the figures of some blocks.");
    return ProblemText::tr(
        "Air cannot be judged: the catalogue does not say whether some blocks are airtight.");
}

QString describeNotJudged(ProblemKind check, const Survey& survey) {
    if (!survey.isByGameRules())
        return describeNotJudged(check);
    if (check == ProblemKind::LoosePiece)
        return describeUnknownHolds(survey);
    if (check == ProblemKind::PowerDeficit)
        return ProblemText::tr(
                   "Power and flight cannot be judged. Blocks of mods, whose figures are not known: %1.")
            .arg(survey.figures.unknownBlocks);
    return ProblemText::tr(
        "Air cannot be judged near a mod's block, whose size and airtightness are not known.");
}

QString describeRoom(const Room& room, const QString& body) {
    return ProblemText::tr("A sealed room of %1 at %2.")
        .arg(volumeText(room.volumeM3), placeText(room.cell, body));
}

QString describeRoom(const Room& room, const Survey& survey) {
    return describeRoom(room, room.grid == 0 ? QString() : hostNameOf(survey, room.grid));
}

QString describeLeak(const Leak& leak) {
    if (leak.length == 0)
        return ProblemText::tr("This spot is open to space.");
    return ProblemText::tr("The air escapes along the line. Its way is narrowest at %1.")
        .arg(cellText(leak.narrowest));
}

QString describeStock(const Bill& bill) {
    if (bill.cost)
        if (const auto kinds = std::ranges::count_if(bill.cost->supplies, &Supply::shortfall); kinds > 0)
            return ProblemText::
                tr("The ship cannot be built from this stock. Kinds of component or ingot that are short: %1")
                    .arg(kinds);
    std::int64_t missing = 0;
    for (const Material& material : bill.materials)
        missing += material.shortfall();
    return missing == 0
               ? ProblemText::tr("The ship can be built from this stock.")
               : ProblemText::tr("The ship cannot be built from this stock. Blocks short: %1").arg(missing);
}

QString describeOutcome(const Report& report) {
    if (report.problems.empty())
        return ProblemText::tr("No problems found.");
    return ProblemText::tr("Errors: %1. Warnings: %2.")
        .arg(report.count(Severity::Error))
        .arg(report.count(Severity::Warning));
}

} // namespace hw
