#include "core/report/game_json.h"
#include "core/report/report_output.h"
#include "core/report/sentences.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hw {
namespace {

template <class Vector>
QJsonArray jsonTriple(const Vector& vector) {
    return {vector.x, vector.y, vector.z};
}

template <class Figure>
QJsonObject byTravel(const Figures& figures, Figure figure) {
    QJsonObject object;
    for (const Direction travel : allDirections)
        object[QString::fromUtf8(nameOf(travel))] = figure(figures.drive(travel));
    return object;
}

QJsonObject figuresAsJson(const Figures& figures) {
    const auto& inertia = figures.inertiaKgM2;
    return {
        {"size_m", jsonTriple(figures.sizeM)},
        {"mass_kg", figures.massKg},
        {"empty_mass_kg", figures.emptyMassKg},
        {"loaded_mass_kg", figures.loadedMassKg},
        {"center_of_mass_m", jsonTriple(figures.centerOfMassM)},
        {"inertia_kg_m2", QJsonArray{jsonTriple(inertia[0]), jsonTriple(inertia[1]), jsonTriple(inertia[2])}},
        {"thrust_n", byTravel(figures, [](const Drive& drive) { return drive.thrustN; })},
        {"acceleration_m_s2", byTravel(figures, [](const Drive& drive) { return drive.accelerationMS2; })},
        {"torque_nm", byTravel(figures, [](const Drive& drive) { return jsonTriple(drive.torqueNm); })},
        {"power_w", QJsonObject{{"supply", figures.powerSupplyW}, {"demand", figures.powerDemandW}}}};
}

void addMaterialsToJson(QJsonObject& json, const Report& report) {
    QJsonObject counts;
    QJsonObject byShape;
    QJsonObject shortfalls;
    for (const Material& material : report.materials) {
        const QString id = QString::fromStdString((*report.ship.catalog)[material.type].id);
        counts[id] = qint64{material.count};
        QJsonObject shapes;
        for (const Shape shape : allShapes())
            if (const qint64 count = material.byShape[indexOf(shape)])
                shapes[QString::fromUtf8(nameOf(shape))] = count;
        byShape[id] = shapes;
        if (material.shortfall() > 0)
            shortfalls[id] = qint64{material.shortfall()};
    }
    for (std::size_t i = 0; report.cost && i < report.cost->supplies.size(); ++i)
        if (const Supply& supply = report.cost->supplies[i]; supply.shortfall > 0)
            shortfalls[QString::fromStdString(supply.id)] = supply.shortfall;
    json["materials"] = counts;
    json["materials_by_shape"] = byShape;
    if (report.options.stock)
        json["stock"] = QJsonObject{{"can_build", shortfalls.empty()}, {"short", shortfalls}};
}

QJsonObject problemAsJson(const Problem& problem, const Report& report) {
    QJsonObject json{{"kind", QString::fromUtf8(nameOf(problem.kind))},
                     {"severity", severityOf(problem.kind) == Severity::Error ? "error" : "warning"},
                     {"cell", jsonTriple(problem.cell)},
                     {"message", describeProblem(problem, report)}};
    if (problem.kind == ProblemKind::LoosePiece)
        json["blocks"] = problem.amount;
    if (problem.type != 0)
        json["type"] = QString::fromStdString((*report.ship.catalog)[problem.type].id);
    if (problem.supply) {
        const Supply& supply = report.cost.value().supplies[*problem.supply];
        json[supply.kind == Supply::Kind::Component ? "component" : "ingot"] =
            QString::fromStdString(supply.id);
    }
    if (problem.direction)
        json["direction"] = QString::fromUtf8(nameOf(*problem.direction));
    if (problem.obstacle)
        json["obstacle"] = jsonTriple(*problem.obstacle);
    const auto hostOf = [&](std::size_t grid) { return report.ship.bodies()[report.grids[grid].host]; };
    if (problem.grid != 0)
        json["body"] = QString::fromStdString(hostOf(problem.grid).name);
    if (problem.otherGrid)
        json["other_body"] = QString::fromStdString(hostOf(*problem.otherGrid).name);
    if (problem.kind == ProblemKind::JointCollision)
        json["value"] = tidied(problem.amount *
                               hostOf(problem.grid).joint.value_or(Joint()).unit(report.ship.blockSizeM));
    if (problem.leak) {
        QJsonArray path;
        for (const Cell& cell : problem.leak->path)
            path << jsonTriple(cell);
        json["leak"] = QJsonObject{{"path", path}, {"narrowest", jsonTriple(problem.leak->narrowest)}};
    }
    return json;
}

/// A ship may have millions of problems or rooms, so each becomes text by itself.
template <class Item, class Convert>
void appendJsonList(QByteArray& text, const char* key, const std::vector<Item>& items, Convert convert) {
    text.append(",\"").append(key).append("\":[");
    for (const Item& item : items)
        text.append(&item == items.data() ? "" : ",")
            .append(QJsonDocument(convert(item)).toJson(QJsonDocument::Compact));
    text.append(']');
}

} // namespace

QByteArray reportAsJson(const Report& report) {
    QJsonObject json = figuresAsJson(report.figures);
    json["sealed_volume_m3"] = report.sealedVolumeM3;
    addMaterialsToJson(json, report);
    if (report.cost)
        addGameKeys(json, report.figures, *report.cost);

    QByteArray text = QJsonDocument(json).toJson(QJsonDocument::Compact).chopped(1);
    appendJsonList(text, "rooms", report.rooms, [&](const Room& room) {
        QJsonObject entry{{"cell", jsonTriple(room.cell)}, {"volume_m3", room.volumeM3}};
        if (room.grid != 0)
            entry["body"] = QString::fromStdString(report.ship.bodies()[report.grids[room.grid].host].name);
        return entry;
    });
    appendJsonList(text, "not_judged", report.notJudged, [&](ProblemKind check) {
        return QJsonObject{{"check", check == ProblemKind::PowerDeficit ? "power"
                                     : check == ProblemKind::LoosePiece ? "connection"
                                                                        : "air"},
                           {"message", describeNotJudged(check, report)}};
    });
    appendJsonList(text, "problems", report.problems,
                   [&](const Problem& problem) { return problemAsJson(problem, report); });
    return text + "}\n";
}

} // namespace hw
