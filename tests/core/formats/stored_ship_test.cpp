#include "core/analysis/figures.h"
#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/blueprint/blueprint_writer.h"
#include "core/formats/csv/block_list.h"
#include "core/formats/ship/stored_ship.h"
#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/report/material_files.h"
#include "core/storage/codec/container.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/output_file.h"
#include "tests/core/file_checks.h"
#include "tests/core/formats/blueprint/round_trip.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

/// See the README there. Hullwright 0.1 gave the masses that this suite expects.
QString goldenPath(const QString& name) {
    return sourcePath("tests/core/formats/golden/" + name);
}

QByteArray golden(const QString& name) {
    return contentsOf(goldenPath(name));
}

CatalogPtr catalogOf(const QByteArray& json) {
    return std::make_shared<const Catalog>(parseCatalog(json, *builtInCatalog()));
}

Ship skiff(const CatalogPtr& catalog = builtInCatalog()) {
    return decodeBlueprint(golden("skiff.sbc"), catalog).ship;
}

double massKgOf(const Ship& ship) {
    double mass = 0;
    for (const auto& [block, cells] : tallyBlocks(ship.blocks))
        mass += block.isAnchor() ? static_cast<double>(cells) * massOf(ship.typeOf(block), block.shape()) : 0;
    return mass;
}

/// As a part or a block list of version 0.1 holds it.
Ship withoutSettings(Ship ship) {
    ship.blocks = withBlocksChanged(ship.blocks, [&](Block block) { return ship.catalog->plain(block); });
    return ship;
}

QByteArray exported(const Ship& ship) {
    return Export(ship).xml;
}

Ship withCatalog(const Ship& ship, const QByteArray& json) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("a.json"), json);
    return withCatalogFile(ship, folder.filePath("a.json"));
}

Shape halfBlock() {
    return shapeNamed("half-block").value();
}

QByteArray halfBlockEntry(const QByteArray& keys) {
    return "[{\"id\": \"se:CubeBlock/HalfArmorBlock\", " + keys + "}]";
}

} // namespace

class StoredShipTest : public QObject {
    Q_OBJECT

    static void addVersions() {
        QTest::addColumn<QString>("folder");
        // A ship without bodies is never written in format 3.
        for (const std::uint32_t version : {1, 2})
            QTest::addRow("format %u", version) << QString("v%1/").arg(version);
    }

private slots:
    void aShipOpensAsItsBlueprintDoes_data() { addVersions(); }
    void aShipOpensAsItsBlueprintDoes() {
        QFETCH(QString, folder);
        const Ship ship = readShip(goldenPath(folder + "skiff.ship")).ship;
        QVERIFY(isSameShip(ship, skiff()));
        QCOMPARE(massKgOf(ship), 1769.0);
        for (const Shape shape : shapesOf(ShapeSet::SpaceEngineers))
            QVERIFY(ship.blocks.get({indexOf(shape), 0, 0}).shape() == shape);
        QCOMPARE(ship.catalog->types().size(), builtInCatalog()->types().size() + 1);
        QCOMPARE(exported(ship), golden("skiff.sbc"));
        QCOMPARE(Export(ship).summary.notes.filter("written"), QStringList());
    }

    void aPartOrClipboardOpens_data() { addVersions(); }
    void aPartOrClipboardOpens() {
        QFETCH(QString, folder);
        const Ship whole = withoutSettings(skiff());
        Ship expected(whole.catalog, within(whole.blocks, Box{{4, 0, 0}, {7, 1, 0}}));
        expected.blockSizeM = 0.5;
        const Ship piece = restoreShip(golden(folder + "piece.ship"), builtInCatalog());
        QVERIFY(isSameShip(piece, expected));
        QCOMPARE(massKgOf(piece), 284.0);
    }

    void aJournalOpensWithAllItsChanges_data() { addVersions(); }
    void aJournalOpensWithAllItsChanges() {
        QFETCH(QString, folder);
        Ship expected = withoutSettings(skiff());
        expected.attachments.erase(blueprintGridsTag);
        expected.blocks.erase({8, 0, 0});
        expected.blocks.set({-20, 0, 0}, expected.blocks.get({6, 1, 0}));
        expected.blocks.set({22, 0, 0}, expected.blocks.get({22, 0, 0}).withColor(0xFF0000));
        const std::optional<JournalEntry> entry =
            restoreJournal(golden(folder + "skiff.journal"), builtInCatalog());
        QVERIFY(entry && isSameShip(entry->ship, expected));
        QCOMPARE(entry->timeMs, 4000);
        QCOMPARE(exported(entry->ship), exported(expected));
    }

    void aBlockListOpensWithItsCatalogue_data() { addVersions(); }
    void aBlockListOpensWithItsCatalogue() {
        QFETCH(QString, folder);
        // The command line lays the catalogue over the ship both before and after reading.
        const QByteArray types = golden(folder + "skiff_types.json");
        const Ship ship =
            withCatalog(parseBlockList(golden(folder + "skiff.csv"), catalogOf(types)).ship, types);
        QVERIFY(haveSamePlainBlocks(ship, skiff()));
        QCOMPARE(massKgOf(ship), 1769.0);
    }

    void boxesInABlockListKeepTheirMassBesideOurOwnHull() {
        const Ship ship = parseBlockList(golden("v1/skiff.csv"), builtInCatalog()).ship;
        QVERIFY(haveSamePlainBlocks(ship, skiff()));
        QCOMPARE(massKgOf(ship), 2939.0);
        QCOMPARE(ship.typeOf(ship.blocks.get(Cell(0))).massKg, 500.0);
    }

    void aStockListOfBoxesCountsAsHullAndArmour() {
        QStringList warnings;
        const Stock stock = parseStock(golden("v1/skiff_materials.csv"), *skiff().catalog, &warnings);
        QVERIFY(stock == (Stock{{"armor", 7}, {"hull", 58}, {"se:Thrust/SmallBlockSmallThrust", 1}}));
        QCOMPARE(warnings, QStringList());
    }

    void aShipOfBasicShapesGetsTheGamesMassesAndStaysInFormat1() {
        const QByteArray old = golden("v1/raft.ship");
        Ship ship = restoreShip(old, builtInCatalog());
        QVERIFY(isSameShip(withWholeBlueprint(ship, {}), readShip(goldenPath("raft.sbc")).ship));
        QCOMPARE(massOf(ship.typeOf(blockOf("hull")), halfBlock()), 240.0);
        const QByteArray again = storeShip(ship);
        QCOMPARE(again[8], 1);
        QVERIFY(isSameShip(decodeShip(again, builtInCatalog()), decodeShip(old, builtInCatalog())));

        ship.blocks.set({0, 1, 0}, blockOf("hull", halfBlock()));
        QVERIFY(isSameShip(decodeShip(storeShip(ship), builtInCatalog()), ship));
    }

    void openingChangesTheMassOfNoBlock() {
        Ship ship = decodeShip(golden("v1/raft.ship"), builtInCatalog());
        ship.blocks.set({0, 1, 0}, blockOf("hull", halfBlock()));
        QCOMPARE(massKgOf(restoreShip(storeShip(ship), builtInCatalog())), massKgOf(ship));
        const Ship plain = shipOf(Dice(1).blocksIn({Cell(0), Cell(9)}, 0.5));
        QVERIFY(restoreShip(storeShip(plain), builtInCatalog()) == plain);
    }

    void aBoxKeepsItsTypeWhereHullCannotStandForIt_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<double>("massKg");
        QTest::newRow("hull is a cube")
            << QByteArray("[{\"id\": \"hull\", \"shapes\": \"cube\"}]") << QByteArray("hull") << 500.0;
        QTest::newRow("hull draws power")
            << QByteArray("[{\"id\": \"hull\", \"power_demand_w\": 5}]") << QByteArray("hull") << 500.0;
        QTest::newRow("the box is glass")
            << halfBlockEntry("\"kind\": \"glass\"") << QByteArray("hull") << 500.0;
        QTest::newRow("hull has the shape") << QByteArray("[]") << QByteArray("hull,half-block") << 250.0;
        QTest::newRow("both grids") << QByteArray("[]") << QByteArray("se:CubeBlock/LargeHalfArmorBlock")
                                    << 240.0;
    }
    void aBoxKeepsItsTypeWhereHullCannotStandForIt() {
        QFETCH(QByteArray, json);
        QFETCH(QByteArray, row);
        QFETCH(double, massKg);
        const QByteArray list =
            "x,y,z,type,shape,forward\n0,0,0,se:CubeBlock/HalfArmorBlock,cube,port\n1,0,0," + row;
        Ship ship = withCatalog(parseBlockList(list, catalogOf(json)).ship, json);
        const Block block = ship.blocks.get(Cell(0));
        QCOMPARE(ship.typeOf(block).id, "se:CubeBlock/HalfArmorBlock");
        QVERIFY(block.pose() == blockOf("hull", halfBlock(), Orientation::facing(Direction::Port)).pose());
        QCOMPARE(massKgOf(ship), massKg + 20);
        QCOMPARE(massKgOf(withCatalog(ship, halfBlockEntry("\"shapes\": \"cube\", \"mass_kg\": 9"))),
                 massKg + 9);
        QVERIFY(isSameShip(restoreShip(storeShip(ship), catalogOf(json)), ship));

        const QTemporaryDir folder;
        writeShip(ship, folder.filePath("a.csv"));
        QVERIFY(readShip(folder.filePath("a.csv")).ship.blocks.get(Cell(0)).pose() == block.pose());
        const Ship back = decodeBlueprint(exported(ship), builtInCatalog()).ship;
        QVERIFY(back.blocks.get(Cell(0)) == blockOf("hull").withPose(block.pose()).withColor(block.color()));
    }

    void aUsersFiguresForABoxStillApply() {
        const QByteArray heavier = halfBlockEntry("\"mass_kg\": 31");
        const Ship saved = readShip(goldenPath("v1/skiff.ship")).ship;
        QCOMPARE(massKgOf(skiff(catalogOf(heavier))), 1780.0);
        QCOMPARE(massKgOf(withCatalog(saved, heavier)), 1780.0);
        QCOMPARE(massKgOf(withCatalog(withCatalog(saved, heavier), halfBlockEntry("\"mass_kg\": 21"))),
                 1770.0);
        QCOMPARE(massKgOf(withCatalog(saved, golden("v1/skiff_types.json"))), 1769.0);
        QCOMPARE(
            massKgOf(withCatalog(saved, "[{\"id\": \"se:CubeBlock/LargeHalfArmorBlock\", \"mass_kg\": 1}]")),
            1769.0);
        // The file's own figures win over the folder of catalogues.
        QCOMPARE(massKgOf(restoreShip(golden("v1/skiff.ship"), catalogOf(heavier))), 1769.0);
    }

    void aUsersFiguresForABoxCostAnExportNothing() {
        for (const char* keys :
             {"\"mass_kg\": 31", "\"kind\": \"glass\"", "\"size\": [1, 1, 2]", "\"shapes\": \"all\""}) {
            const CatalogPtr catalog = catalogOf(halfBlockEntry(keys));
            QCOMPARE(exported(restoreShip(storeShip(skiff(catalog)), catalog)), golden("skiff.sbc"));
        }
        QCOMPARE(exported(withCatalog(skiff(), golden("v1/skiff_types.json"))), golden("skiff.sbc"));
    }

    void aBoxOfSeveralCellsStaysABox() {
        const Ship ship = parseBlockList("x,y,z,type\n0,0,0,se:CubeBlock/HalfArmorBlock",
                                         catalogOf(halfBlockEntry("\"size\": [1, 1, 2]")))
                              .ship;
        QCOMPARE(ship.blocks.cellCount(), 2U);
        QVERIFY(ship.blocks.get(Cell(0)).shape() == Shape::Cube);
    }
};

QTEST_GUILESS_MAIN(StoredShipTest)
#include "stored_ship_test.moc"
