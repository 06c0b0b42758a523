#include "core/report/display_names.h"
#include "core/report/game_sentences.h"
#include "core/report/quantities.h"
#include "core/report/report_output.h"
#include "core/report/sentences.h"

#include <QCoreApplication>

#include <glm/geometric.hpp>

namespace hw {
namespace {

struct ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)
};

constexpr std::size_t roomsListed = 10;
constexpr std::size_t problemsListedOfAKind = 50;

/// The first column to the left, and the others to the right.
QStringList alignedRows(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line = row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column < row.size(); ++column)
            line += row[column].rightJustified(widths[column] + 3);
        lines << line;
    }
    return lines;
}

QStringList gameFlightLines(const Figures& figures, const GameFigures& game) {
    QStringList lines;
    for (const GameFigureLine& line : describeGameFigures(figures))
        lines << ReportText::tr("%1: %2").arg(line.label, line.text);
    lines << QString();
    if (game.thrust.empty())
        return lines << ReportText::tr("The ship has no thrusters.");
    QList<QStringList> rows{
        {displayName(game.planet), ReportText::tr("Thrust"), ReportText::tr("Acceleration")}};
    for (const auto& kind : game.thrust)
        rows.front() << displayName(kind.first);
    for (const Direction travel : directionsOfTravel) {
        const Drive& drive = figures.drive(travel);
        rows << QStringList{displayName(travel), forceText(drive.thrustN),
                            accelerationText(drive.accelerationMS2)};
        for (const auto& kind : game.thrust)
            rows.back() << forceText(kind.second.actualN[indexOf(travel)]);
    }
    lines << alignedRows(rows);
    if (!game.planet && game.thrust.contains(ThrusterKind::Atmospheric))
        lines << ReportText::tr("Atmospheric thrusters need air: see --planet.");
    return lines;
}

QStringList figureLines(const Report& report) {
    const Figures& figures = report.figures;
    const auto& inertia = figures.inertiaKgM2;
    QStringList lines{
        ReportText::tr("Size: %1").arg(dimensionsText(figures.sizeM)),
        ReportText::tr("Mass: %1 empty, %2 loaded")
            .arg(massText(figures.emptyMassKg), massText(figures.loadedMassKg)),
        (report.options.load == Load::Full ? ReportText::tr("Centre of mass, loaded: %1")
                                           : ReportText::tr("Centre of mass, empty: %1"))
            .arg(positionText(figures.centerOfMassM)),
        ReportText::tr("Inertia: pitch %1, yaw %2, roll %3")
            .arg(inertiaText(inertia[0].x), inertiaText(inertia[1].y), inertiaText(inertia[2].z)),
        ReportText::tr("Power: %1 supplied, %2 drawn")
            .arg(powerText(figures.powerSupplyW), powerText(figures.powerDemandW))};
    if (figures.game)
        return lines + gameFlightLines(figures, *figures.game);
    lines << QString();
    QList<QStringList> rows{{ReportText::tr("Travel"), ReportText::tr("Thrust"),
                             ReportText::tr("Acceleration"), ReportText::tr("Torque")}};
    for (const Direction travel : directionsOfTravel) {
        const Drive& drive = figures.drive(travel);
        rows << QStringList{displayName(travel), forceText(drive.thrustN),
                            accelerationText(drive.accelerationMS2), torqueText(glm::length(drive.torqueNm))};
    }
    return lines + alignedRows(rows);
}

/// A row for each shape beyond the basic ones: there are too many for columns.
QList<QStringList> otherShapeRows(const Material& material) {
    QList<QStringList> rows;
    for (const Shape shape : allShapes())
        if (const std::int64_t count = material.byShape[indexOf(shape)];
            count > 0 && !isIn(ShapeSet::Basic, shape))
            rows << QStringList{"  " + QString::fromUtf8(nameOf(shape)), QString::number(count)};
    return rows;
}

QStringList costLines(const GameCost& cost, bool showsStock) {
    QStringList lines;
    for (const Supply::Kind kind : {Supply::Kind::Component, Supply::Kind::Ingot}) {
        QList<QStringList> rows{
            {kind == Supply::Kind::Component ? ReportText::tr("Component") : ReportText::tr("Ingot"),
             ReportText::tr("Needed")}};
        if (showsStock)
            rows.front() << ReportText::tr("In stock") << ReportText::tr("Short");
        for (const Supply& supply : cost.supplies) {
            if (supply.kind != kind)
                continue;
            rows << QStringList{displayName(supply), amountText(supply, supply.needed)};
            if (showsStock)
                rows.back() << amountText(supply, supply.inStock) << amountText(supply, supply.shortfall);
        }
        if (rows.size() > 1)
            lines << QString() << alignedRows(rows);
    }
    return lines + describeCost(cost);
}

QStringList materialLines(const Report& report) {
    const bool hasOtherShapes = std::ranges::any_of(
        report.materials, [](const Material& material) { return !otherShapeRows(material).isEmpty(); });
    QStringList header{ReportText::tr("Material"), ReportText::tr("Blocks")};
    for (const Shape shape : shapesOf(ShapeSet::Basic))
        header << displayName(shape);
    if (hasOtherShapes)
        header << ReportText::tr("Other shapes");
    if (report.options.stock && !report.isBuiltFromSupplies)
        header << ReportText::tr("In stock") << ReportText::tr("Short");
    QList<QStringList> rows{header};
    for (const Material& material : report.materials) {
        QStringList row{QString::fromStdString((*report.ship.catalog)[material.type].id),
                        QString::number(material.count)};
        std::int64_t others = material.count;
        for (const Shape shape : shapesOf(ShapeSet::Basic)) {
            row << QString::number(material.byShape[indexOf(shape)]);
            others -= material.byShape[indexOf(shape)];
        }
        if (hasOtherShapes)
            row << QString::number(others);
        if (material.inStock)
            row << QString::number(*material.inStock) << QString::number(material.shortfall());
        rows << row << otherShapeRows(material);
    }
    QStringList lines = alignedRows(rows);
    if (report.cost)
        lines << costLines(*report.cost, report.isBuiltFromSupplies);
    if (report.options.stock)
        lines << describeStock(report);
    return lines;
}

QString omissionLine(std::size_t count) {
    return ReportText::tr("  Not listed: %1 more. --json lists them all.").arg(count);
}

QStringList roomLines(const Report& report) {
    QStringList lines{ReportText::tr("Sealed rooms: %1, with %2")
                          .arg(report.rooms.size())
                          .arg(volumeText(report.sealedVolumeM3))};
    for (std::size_t i = 0; i < std::min(report.rooms.size(), roomsListed); ++i)
        lines << "  " + describeRoom(report.rooms[i], report);
    if (report.rooms.size() > roomsListed)
        lines << omissionLine(report.rooms.size() - roomsListed);
    return lines;
}

QStringList problemLines(const Report& report) {
    QStringList lines;
    std::size_t ofThisKind = 0;
    for (std::size_t i = 0; i < report.problems.size(); ++i) {
        const Problem& problem = report.problems[i];
        if (++ofThisKind <= problemsListedOfAKind)
            lines << (severityOf(problem.kind) == Severity::Error ? ReportText::tr("error: %1 [%2]")
                                                                  : ReportText::tr("warning: %1 [%2]"))
                         .arg(describeProblem(problem, report), QString::fromUtf8(nameOf(problem.kind)));
        if (i + 1 < report.problems.size() && report.problems[i + 1].kind == problem.kind)
            continue;
        if (ofThisKind > problemsListedOfAKind)
            lines << omissionLine(ofThisKind - problemsListedOfAKind);
        ofThisKind = 0;
    }
    for (const ProblemKind check : report.notJudged)
        lines << ReportText::tr("note: %1").arg(describeNotJudged(check, report));
    return lines << describeOutcome(report);
}

} // namespace

QByteArray reportAsText(const Report& report) {
    QStringList sections;
    for (const auto section : {figureLines, materialLines, roomLines, problemLines})
        sections << section(report).join('\n') + '\n';
    return sections.join('\n').toUtf8();
}

} // namespace hw
