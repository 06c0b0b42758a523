#include "core/formats/csv/block_list.h"
#include "core/formats/palette/palette_file.h"
#include "core/operations/import_export.h"
#include "core/report/material_files.h"
#include "core/report/report_output.h"
#include "core/storage/output_file.h"
#include "core/text/named_values.h"
#include "core/text/numbers.h"
#include "core/text/plain_text.h"
#include "tests/core/file_checks.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

const QByteArray cleanList = "x,y,z,type,shape,forward,up,color\n"
                             "-3,0,0,armor,inverse-corner,fore,up,#c8ccd0\n"
                             "0,0,1,thruster,cube,aft,up,#404850\n"
                             "0,9,3,large-thruster,cube,port,up,#404850\n";

const QByteArray formulaCatalog = R"([{"id": "=a,\u0022b\u0022", "mass_kg": 1}])";

Ship fromList(const QByteArray& bytes) {
    return parseBlockList(bytes, builtInCatalog()).ship;
}

Catalog overBuiltIn(const QByteArray& json) {
    return parseCatalog(json, *builtInCatalog());
}

/// The same text as other systems save it.
QByteArrayList encodingsOf(const QByteArray& text) {
    QByteArrayList forms{"\xEF\xBB\xBF" + text, QByteArray(text).replace("\n", "\r\n"),
                         QByteArray(text).replace('\n', '\r'), QString::fromUtf8(text).toLatin1(),
                         text.trimmed()};
    for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
        for (const auto flag : {QStringConverter::Flag::WriteBom, QStringConverter::Flag::Default})
            forms << QStringEncoder(encoding, flag)(QString::fromUtf8(text));
    return forms;
}

} // namespace

class TextFilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsNumbersAsPeopleWriteThem() {
        for (const char* three : {"3", "3.0", "3,0", "+3", " 3,00 ", "03", "0.3e1", "3.0000", "3.000e0"})
            QCOMPARE(parseNumber(three), 3.0);
        for (const char* large :
             {"1,234,567.5", "1.234.567,5", "1 234 567,5", "1'234'567.5", "1\u00A0234\u00A0567.5"})
            QCOMPARE(parseNumber(large), 1234567.5);
        QCOMPARE(parseNumber("\u22120,125"), -0.125);
        QCOMPARE(parseNumber("1,234.5"), 1234.5);
        for (const char* ambiguous : {"1,000", "-12.500"})
            QVERIFY_FAILS_WITH("thousands or decimals", parseNumber(ambiguous));
        for (const char* wrong : {"", "-", "--3", "nan", "inf", "1e999", "1,2,3", "3 kg", "1 2", "0x10"})
            QVERIFY_FAILS_WITH("not a number", parseNumber(wrong));
    }

    void writesTheListThatItRead() {
        const Ship ship = fromList(cleanList);
        QCOMPARE(ship.blocks.blockCount(), 3U);
        QVERIFY(ship.blocks.get({0, 0, 1}) ==
                blockOf("thruster", Shape::Cube, Orientation::facing(Direction::Aft)));
        QVERIFY(ship.blocks.get({3, 11, 5}).offset() == glm::ivec3(3, 2, 2));
        const QTemporaryDir folder;
        QCOMPARE(writeShip(ship, folder.filePath("a.csv")), QStringList());
        QCOMPARE(contentsOf(folder.filePath("a.csv")), cleanList);
    }

    void writesRowsInOrder() {
        const Ship ship = shipOf(Dice(1).blocksIn({Cell(-20), Cell(20)}, 0.03));
        const QTemporaryDir folder;
        writeShip(ship, folder.filePath("a.csv"));
        QVERIFY(readShip(folder.filePath("a.csv")).ship == ship);
        const QByteArrayList rows = contentsOf(folder.filePath("a.csv")).split('\n');
        qsizetype row = 0;
        for (const auto& [cell, block] : toMap(ship.blocks))
            QVERIFY(
                rows[++row].startsWith(QString("%1,%2,%3,").arg(cell.x).arg(cell.y).arg(cell.z).toLatin1()));
    }

    void aTypesIdStaysText() {
        const auto catalog = std::make_shared<const Catalog>(overBuiltIn(formulaCatalog));
        Ship ship(catalog);
        ship.blocks.set(Cell(0), catalog->block("=a,\"b\""));
        const QTemporaryDir folder;
        QVERIFY(writeShip(ship, folder.filePath("a.csv")).join("").contains("types of its own"));
        QVERIFY(contentsOf(folder.filePath("a.csv")).contains("0,\"'=a,\"\"b\"\"\",cube"));
        QVERIFY(parseBlockList(contentsOf(folder.filePath("a.csv")), catalog).ship == ship);
    }

    void readsListsAsPeopleSaveThem() {
        const auto with = [](const char* before, const char* after) {
            return QByteArray(cleanList).replace(before, after);
        };
        const QByteArray shuffled = "Z;note;Y;X;forward;type;shape;color\n0;\"two\nlines; "
                                    "\"\"ä\"\"\";0;-3;;armor;inverse-corner;C8CCD0\n"
                                    "1;;0;0;aft;thruster\n3;;9;0;port;Large thruster\n";
        const QByteArrayList variants{with(",", ";"),
                                      with(",", "\t"),
                                      with(",", " , "),
                                      with("\n", ",,\n\n,,,\n"),
                                      with("color", "Colour"),
                                      with("armor,inverse-corner", "Armour,Inverse Corner"),
                                      with(",", ";").replace("-3;0", "-3,0;0.0"),
                                      with("-3,", "\"-3,0\","),
                                      "\"" + with(",", "\",\"").replace("\n", "\"\n\"").chopped(1),
                                      "sep=,\nMy \"best\" ship, by me\n\"unclosed\n\n" + cleanList,
                                      cleanList.toUpper(),
                                      cleanList + "# the same again\n" + cleanList,
                                      shuffled};
        for (const QByteArray& variant : variants + encodingsOf(shuffled))
            QVERIFY2(fromList(variant) == fromList(cleanList), variant);
        QVERIFY(fromList("x,y,z\n1,2,3").blocks.get({1, 2, 3}) == blockOf("hull"));
    }

    void aBlockListHoldsEveryPose() {
        const QTemporaryDir folder;
        const Ship ship = shipOfEveryPose();
        QCOMPARE(writeShip(ship, folder.filePath("a.csv")), QStringList());
        const QByteArray list = contentsOf(folder.filePath("a.csv"));
        QVERIFY(fromList(list) == ship);
        QVERIFY(fromList(list.toUpper()) == ship);
    }

    void readsShapeNamesAsPeopleWriteThem() {
        for (const Shape shape : allShapes())
            QVERIFY(parseShape(QString::fromUtf8(nameOf(shape)).replace('-', ' ').toStdString()) == shape);
        QCOMPARE(nameOf(parseShape("Slope 2×1 Tip")), "slope-2x1-tip");
        QCOMPARE(nameOf(parseShape("panel_centre")), "panel-center");
        QVERIFY_FAILS_WITH("Similar names: half-block.", parseShape("halfblok"));
        QVERIFY_FAILS_WITH("slope-2x1-base, slope-2x1-tip", parseShape("slope 2x1"));
        QVERIFY_FAILS_WITH("names such as cube", parseShape("ball"));
        for (const char* wrong : {"", "ball", "p", "slope-9x1-1"})
            QVERIFY(failureOf([&] { parseShape(wrong); }).size() < 170);
    }

    void aCatalogueGivesAnyShapeAMass() {
        QByteArrayList masses;
        for (const Shape shape : allShapes())
            masses << '"' + QByteArrayView(nameOf(shape)).toByteArray() +
                          "\": " + QByteArray::number(indexOf(shape));
        const Catalog catalog =
            overBuiltIn("[{\"id\": \"hull\", \"shape_mass_kg\": {" + masses.join(',') + "}}]");
        QVERIFY(parseCatalog(serializeCatalog(catalog)) == catalog);

        const Ship ship = shipOfEveryPose();
        const QByteArray bill =
            billOfMaterials(Bill{materialsOf(catalog, BlockSums(ship.blocks)), std::nullopt}, catalog);
        for (const Shape shape : allShapes())
            QVERIFY(bill.contains("\nhull,Hull," + QByteArrayView(nameOf(shape)).toByteArray() + ",24," +
                                  QByteArray::number(24 * indexOf(shape)) + ".00\n"));
    }

    void aReportListsFurtherShapesOnlyWhereTheyAreUsed() {
        Report report;
        const auto describe = [&](const QByteArray& rows) {
            report.ship = fromList("x,y,z,shape\n" + rows);
            report.materials = materialsOf(*report.ship.catalog, BlockSums(report.ship.blocks));
            return (reportAsText(report) + reportAsJson(report)).simplified();
        };
        const QByteArray basic = describe("0,0,0,slope");
        QVERIFY2(basic.contains("Inverse corner hull 1 0 1 0 0 Sealed"), basic);
        QVERIFY2(basic.contains("{\"hull\":{\"slope\":1}}"), basic);
        const QByteArray more = describe("0,0,0,slope\n1,0,0,panel\n2,0,0,panel");
        QVERIFY2(more.contains("Other shapes hull 3 0 1 0 0 2 panel 2 Sealed"), more);
        QVERIFY2(more.contains("{\"hull\":{\"panel\":2,\"slope\":1}}"), more);
    }

    void knowsTheTypesOfBlueprints() {
        const Ship ship = fromList("x,y,z,type\n0,0,0,se:Thrust/LargeBlockSmallThrust\n");
        QCOMPARE(ship.blocks.cellCount(), 2U);
        QVERIFY(ship.typeOf(ship.blocks.get(Cell(0))).kind == BlockKind::Thruster);
    }

    void aGameBlockIsFoundInAnyCaseOrWarnedOf() {
        const ReadResult read = parseBlockList(
            "x,y,z,type\n0,0,0,SE:thrust/largeblocksmallthrust\n5,0,0,se:Thrust/Mod\n", builtInCatalog());
        QCOMPARE(read.ship.typeOf(read.ship.blocks.get(Cell(0))).id, "se:Thrust/LargeBlockSmallThrust");
        QCOMPARE(read.warnings.size(), 1);
        QVERIFY(read.warnings[0].endsWith("no mass: se:Thrust/Mod."));
    }

    void aCatalogueChangesOnlyTheGivenFiguresOfAGameBlock() {
        const Catalog catalog = overBuiltIn(R"([{"id": "se:Thrust/LargeBlockSmallThrust", "thrust_n": 7}])");
        const BlockType& type = catalog.types().back();
        QVERIFY(type.thrustN == 7 && type.kind == BlockKind::Thruster && type.size == glm::ivec3(1, 1, 2));
    }

    void damagedUtf8IsNotTakenForAnotherEncoding() {
        QVERIFY_FAILS_WITH("Line 2: The text is cut short", decodeText("Tür, Öl\nHülle \xC3"));
        QVERIFY_FAILS_WITH("Line 1: The text is cut short", decodeText("\xEF\xBB\xBFT\xFCr"));
        QCOMPARE(decodeText("T\xFCr"), "Tür");
    }

    void pointsOutAMistypedColumn() {
        QCOMPARE(parseBlockList("x,y,z,colr,\n", builtInCatalog()).warnings,
                 QStringList{"These columns were ignored: colr."});
    }

    void namesTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* rows, const char* message) {
            QTest::newRow(QByteArray(rows).replace('\n', '/')) << QByteArray(rows) << QString(message);
        };
        add("2.5,0,0", "Line 2, column x: \"2.5\" is not a whole number");
        add("\n\n0,1.000,0", "Line 4, column y: \"1.000\" could have thousands");
        add("0,0", "Line 2, column z: The value is missing");
        add("0,0,32768", "not between -32768 and 32767");
        add("0,0,32767,turret", "Line 2: The block reaches past the end of the world");
        add("0,0,0,warp", "Line 2, column type: \"warp\" is not a block type");
        add("0,0,0,hull,ball", "Line 2, column shape: \"ball\" is not a shape");
        add("0,0,0,gun,slope", "comes only as a cube");
        add("0,0,0,hull,slope,up", "Line 2: Forward is up and up is up");
        add("0,0,0,,,left", "column forward: \"left\" is not a direction");
        add("0,0,0,,,,,#12345", "column color: \"#12345\" is not a colour");
        add("0,0,0,hull\n0,0,0,glass",
            "Line 3: The cell 0, 0, 0 already holds a different block, from line 2");
        add("0,0,0,turret\n1,1,1", "Line 3: The cell 1, 1, 1 already holds");
        add("0,0,0,,,,,,extra", "Line 2: The row has 9 values");
        add("0,0,0,\"hull\n1,1,1", "Line 2: A quoted value is not closed");
    }
    void namesTheLineAndTheCause() {
        QFETCH(const QByteArray, rows);
        QFETCH(const QString, message);
        QVERIFY_FAILS_WITH(message, fromList("x,y,z,type,shape,forward,up,color\n" + rows));
    }

    void refusesWhatIsNoList() {
        QVERIFY_FAILS_WITH("no header row that names the columns x, y, z", fromList("1,2,3\n"));
        QVERIFY_FAILS_WITH("Line 1, column x: The header names this column twice", fromList("x,y,z,X\n"));
        QVERIFY_FAILS_WITH("workbook", fromList("PK\x03\x04...."));
    }

    void aCatalogueExtendsAndOverrides() {
        const QByteArray json = R"({"Types": [
            {"id": "Thruster", "thrust_n": "2,5", "note": "weak"},
            {"ID": "bay", "name": "Größe", "kind": "Cargo", "size": [2, 1.0, "3"], "colour": "#123", "mass_kg": 7}]})";
        for (const QByteArray& form : encodingsOf(json)) {
            QStringList warnings;
            const Catalog catalog = parseCatalog(form, *builtInCatalog(), &warnings);
            BlockType thruster = (*builtInCatalog())[catalog.find("thruster")];
            thruster.thrustN = 2.5;
            QVERIFY(catalog[catalog.find("thruster")] == thruster);
            const BlockType bay{.id = "bay",
                                .name = "Größe",
                                .kind = BlockKind::Cargo,
                                .color = 0x112233,
                                .size = {2, 1, 3},
                                .massKg = 7,
                                .shapeMassKg = {}};
            QVERIFY(catalog.types().back() == bay);
            QCOMPARE(warnings,
                     QStringList{"Type \"Thruster\": the key \"note\" is not known, and was ignored."});
        }
        QCOMPARE(overBuiltIn(R"({"types": {"hull": {"mass_kg": 1}}})").types().front().massKg, 1.0);
    }

    void aNameHasOneSpellingAndANewMassHoldsForAllShapes() {
        const Catalog catalog = parseCatalog(
            R"([{"id": "drive", "name": "U\u0308ber\u00A0all", "mass_kg": 2}])", *sampleShip().catalog);
        QCOMPARE(catalog.types().back().name, std::string("Über all"));
        QVERIFY(!catalog.types().back().shapeMassKg.contains(Shape::Slope));
    }

    void aCatalogueSurvivesSerializing() {
        for (const CatalogPtr& catalog : {builtInCatalog(), sampleShip().catalog})
            QVERIFY(parseCatalog(serializeCatalog(*catalog)) == *catalog);
    }

    void aCatalogueErrorNamesTheTypeAndTheKey() {
        QVERIFY_FAILS_WITH("Line 3: This is not valid JSON", overBuiltIn("[\n{\"id\": \"hull\"},\n{id}]"));
        QVERIFY_FAILS_WITH("needs the key \"types\"", overBuiltIn("{}"));
        QVERIFY_FAILS_WITH("Type 2: It needs an \"id\"", overBuiltIn(R"([{"id": "hull"}, {}])"));
        QVERIFY_FAILS_WITH("Type \"hul\": This is a new type",
                           overBuiltIn(R"([{"id": "hul", "cargo_kg": 1}])"));
        QVERIFY_FAILS_WITH("Type \"hull\": Key \"mass_kg\"",
                           overBuiltIn(R"([{"id": "hull", "mass_kg": -1}])"));
        QVERIFY_FAILS_WITH("Key \"size\": \"33\"", overBuiltIn(R"([{"id": "gun", "size": [1, 1, 33]}])"));
        QVERIFY_FAILS_WITH("several cells must", overBuiltIn(R"([{"id": "hull", "size": [1, 1, 2]}])"));
        QVERIFY_FAILS_WITH("Line 2: The key \"mass_kg\" is there twice",
                           overBuiltIn("[{\"id\": \"gun\", \"mass_kg\": 1,\n\"mass_kg\": 2}]"));
        QVERIFY_FAILS_WITH("not a kind", overBuiltIn(R"([{"id": "hull", "kind": "warp"}])"));
        QVERIFY_FAILS_WITH("twice",
                           overBuiltIn(R"([{"id": "gun", "mass_kg": 1}, {"id": "gun", "mass_kg": 2}])"));
    }

    void aUsersFolderIsReadInOrderPastABadFile() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("1.json"), R"([{"id": "hull", "mass_kg": 1, "cargo_kg": 5}])");
        writeFile(folder.filePath("2.json"), "{");
        writeFile(folder.filePath("3.json"),
                  R"([{"id": "hull", "mass_kg": 3}, {"id": "gun", "size": [1, 1, 2]}])");
        QStringList warnings;
        const BlockType hull = userCatalog(&warnings, folder.path())->types().front();
        QCOMPARE(hull.massKg, 3.0);
        QCOMPARE(hull.cargoKg, 5.0);
        QVERIFY(warnings.size() == 1 && warnings[0].contains("2.json: Line 1"));

        QCOMPARE(
            withCatalogFile(fromList(cleanList), folder.filePath("3.json")).catalog->types().front().massKg,
            3.0);
        QVERIFY_FAILS_WITH("3.json: The ship has blocks of the type \"gun\"",
                           withCatalogFile(fromList("x,y,z,type\n0,0,0,gun"), folder.filePath("3.json")));
    }

    void readsAndWritesPalettes() {
        const std::vector<Color> colors{0xFF0001, 0x0A141E};
        for (const QByteArray& form : encodingsOf(
                 "GIMP Palette\nName: Grün\nColumns: 4\n# note\n\n255   0   1\tRed one\n10,0 20.0 30\n")) {
            const Palette palette = parsePalette(form);
            QCOMPARE(palette.name, "Grün");
            QCOMPARE(palette.colors, colors);
        }
        QCOMPARE(parsePalette("ff0001\r\n#0A141E\r\n").colors, colors);
        QCOMPARE(parsePalette("Paints\nColour;name\n#ff0001;red\n#0a141e;dark\n").colors, colors);
        QVERIFY_FAILS_WITH("Line 3: \"256\" is not between", parsePalette("GIMP Palette\n1 2 3\n256 0 0\n"));
        QVERIFY_FAILS_WITH("Line 2: A colour needs three", parsePalette("GIMP Palette\n1 2\n"));
        QVERIFY_FAILS_WITH("no colours", parsePalette("GIMP Palette\n"));

        const QTemporaryDir folder;
        writePalette({"Two\n1 2 3", colors}, folder.filePath("a.gpl"));
        QCOMPARE(readPalette(folder.filePath("a.gpl")).name, "Two 1 2 3");
        QCOMPARE(readPalette(folder.filePath("a.gpl")).colors, colors);
    }
};

QTEST_GUILESS_MAIN(TextFilesTest)
#include "text_files_test.moc"
