#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/ship_input.h"
#include "core/catalog/catalog_file.h"
#include "core/formats/body_list.h"
#include "core/look/look_json.h"
#include "core/model/bodies/layers.h"
#include "core/model/form_tally.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hw::cli {
namespace {

struct InfoText {
    Q_DECLARE_TR_FUNCTIONS(InfoText)
};

using CountsByName = std::map<QString, qint64>;

struct Census {
    CountsByName types;
    CountsByName shapes;
};

Census censusOf(const Ship& ship, const std::vector<BlockTally>& tally) {
    std::vector<qint64> byType(ship.catalog->types().size() + 1);
    std::array<qint64, maxShapes> byShape{};
    for (const auto& [block, cells] : tally) {
        const auto blocks = static_cast<qint64>(cells);
        byType[ship.catalog->plainOf(block.type())] += blocks;
        byShape[indexOf(block.shape())] += blocks;
    }
    Census census;
    for (const BlockType& type : ship.catalog->types())
        if (const qint64 count = byType[ship.catalog->find(type.id)])
            census.types[QString::fromStdString(type.id)] = count;
    for (const Shape shape : allShapes())
        if (const qint64 count = byShape[indexOf(shape)])
            census.shapes[QString::fromUtf8(nameOf(shape))] = count;
    return census;
}

QByteArray infoAsJson(const Ship& ship, const GridContents& grid, const Census& census) {
    const Box bounds = grid.bounds;
    const auto triple = [](const glm::ivec3& v) { return QJsonValue(QJsonArray{v.x, v.y, v.z}); };
    const auto object = [](const CountsByName& counts) {
        QJsonObject json;
        for (const auto& [name, count] : counts)
            json[name] = count;
        return json;
    };
    QJsonObject info{{"blocks", static_cast<qint64>(grid.blockCount)},
                     {"cells", static_cast<qint64>(grid.cellCount)},
                     {"min", bounds.empty() ? QJsonValue() : triple(bounds.min)},
                     {"max", bounds.empty() ? QJsonValue() : triple(bounds.max)},
                     {"size", triple(bounds.size())},
                     {"block_size_m", ship.blockSizeM},
                     {"types", object(census.types)},
                     {"shapes", object(census.shapes)},
                     {"total_blocks", static_cast<qint64>(ship.totals().blocks)},
                     {"bodies", bodiesAsJson(ship)}};
    if (ship.shapeSet != ShapeSet::All)
        info["shape_set"] = QString::fromUtf8(nameOf(ship.shapeSet));
    return QJsonDocument(info).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray infoAsText(const Ship& ship, const GridContents& grid, const Census& census) {
    const Box bounds = grid.bounds;
    const auto joined = [](const glm::dvec3& v, const char* separator) {
        return QStringList{QString::number(v.x), QString::number(v.y), QString::number(v.z)}.join(separator);
    };
    QStringList lines{
        InfoText::tr("Blocks: %1").arg(grid.blockCount), InfoText::tr("Cells: %1").arg(grid.cellCount),
        InfoText::tr("Size: %1 cells, %2 m")
            .arg(joined(bounds.size(), " x "), joined(glm::dvec3(bounds.size()) * ship.blockSizeM, " x ")),
        InfoText::tr("Block size: %1 m").arg(ship.blockSizeM)};
    if (ship.shapeSet != ShapeSet::All)
        lines << InfoText::tr("Limited to the shapes: %1").arg(QString::fromUtf8(nameOf(ship.shapeSet)));
    if (!bounds.empty()) {
        lines << InfoText::tr("Bounds: (%1) to (%2)").arg(joined(bounds.min, ", "), joined(bounds.max, ", "));
        for (const auto& [heading, counts] : {std::pair(InfoText::tr("Types:"), census.types),
                                              std::pair(InfoText::tr("Shapes:"), census.shapes)}) {
            lines << heading;
            for (const auto& [name, count] : counts)
                lines << QString::number(count).rightJustified(12) + "  " + name;
        }
    }
    if (ship.hasBodies()) {
        lines << InfoText::tr("Bodies, with %1 blocks in all:").arg(ship.totals().blocks);
        for (const Body& body : ship.bodies().all())
            lines << QString::number(ship.blocksOf(body.id).blockCount()).rightJustified(12) +
                         QString(2 + 2 * ship.bodies().node(body.id).depth, ' ') +
                         QString::fromStdString(body.name).simplified();
    }
    const Look look = lookOf(ship);
    if (!look.liveries.empty())
        lines << InfoText::tr("Liveries: %1").arg(namesOf(look.liveries).join(", "));
    if (!look.cameras.empty())
        lines << InfoText::tr("Cameras: %1").arg(namesOf(look.cameras).join(", "));
    return lines.join('\n').toUtf8() + '\n';
}

QByteArray usedTypesAsCatalog(const Ship& ship, const Census& census) {
    Catalog used;
    const auto isSpare = [&](const auto& mass) {
        return !isIn(ShapeSet::Basic, mass.first) &&
               !census.shapes.contains(QString::fromUtf8(nameOf(mass.first)));
    };
    for (BlockType type : ship.catalog->types()) {
        std::erase_if(type.shapeMassKg, isSpare);
        if (census.types.contains(QString::fromStdString(type.id)))
            used.add(std::move(type));
    }
    return serializeCatalog(used);
}

ExitStatus runInfo(const Arguments& arguments) {
    const Ship ship = readInput(arguments);
    if (arguments.has("types")) {
        printResult(usedTypesAsCatalog(ship, censusOf(ship, tallyForms(ship))));
        return ExitStatus::Done;
    }
    if (arguments.has("print-look")) {
        printResult(serializeLook(lookOf(ship)));
        return ExitStatus::Done;
    }
    const GridContents grid = contentsOfMainGrid(ship);
    const Census census = censusOf(ship, grid.tally);
    printResult(arguments.has("json") ? infoAsJson(ship, grid, census) : infoAsText(ship, grid, census));
    return ExitStatus::Done;
}

} // namespace

Command infoCommand() {
    return {"info",
            {"FILE"},
            InfoText::tr("Print a ship's block counts and size"),
            {{"json", {}, InfoText::tr("Print JSON")},
             {"types", {}, InfoText::tr("Print the types that the ship uses, as a catalogue")},
             {"print-look", {}, InfoText::tr("Print its finishes, liveries, light and cameras, for --look")},
             catalogOption(),
             bodiesOption()},
            runInfo};
}

} // namespace hw::cli
