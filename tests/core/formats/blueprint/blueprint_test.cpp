#include "core/analysis/figures.h"
#include "core/catalog/game_armor.h"
#include "core/catalog/game_values.h"
#include "core/formats/blueprint/blueprint_format.h"
#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/blueprint/blueprint_writer.h"
#include "core/formats/blueprint/document_text.h"
#include "core/formats/ship/stored_ship.h"
#include "core/model/octree_algebra.h"
#include "core/model/shapes/nearest_pose.h"
#include "core/operations/import_export.h"
#include "core/storage/bytes.h"
#include "core/storage/output_file.h"
#include "tests/core/file_checks.h"
#include "tests/core/formats/blueprint/blueprint_parts.h"
#include "tests/core/formats/blueprint/round_trip.h"
#include "tests/support/paths.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

std::string typeAt(const Ship& ship, const Cell& cell) {
    return ship.blocks.get(cell) ? ship.typeOf(ship.blocks.get(cell)).id : "";
}

QByteArray gzipped(const QByteArray& text) {
    ByteWriter out;
    out.bytes = QByteArray::fromHex("1f8b0800000000000003") + qCompress(text).sliced(6).chopped(4);
    out.put(checksumOf(text));
    out.put(static_cast<std::uint32_t>(text.size()));
    return out.bytes;
}

/// With the three layouts' names for the ship made one.
QStringList shipLines(const QByteArray& xml) {
    static const QRegularExpression ship("^(Definitions/\\w+/\\w+|MyObjectBuilder_ShipBlueprintDefinition)/");
    QStringList lines = xmlLines(xml).filter(ship).replaceInStrings(ship, "");
    // Old prefabs spell their id in elements, and blueprints in attributes.
    lines.removeAll("Id/TypeId");
    lines.removeAll("Id/SubtypeId");
    lines.replaceInStrings(QRegularExpression("^Id/(Type|Subtype)Id="), "Id@\\1=");
    return lines.replaceInStrings("Id@Type=MyObjectBuilder_PrefabDefinition",
                                  "Id@Type=MyObjectBuilder_ShipBlueprintDefinition");
}

const QByteArray slope = gameBlock("CubeBlock", "LargeBlockArmorSlope");

} // namespace

class BlueprintTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryLayoutAndWritesTheGamesOwn() {
        const QByteArray grids = "<CubeGrids>" + gameGrid(slope) + "</CubeGrids>";
        const QByteArray plain = blueprintOf(gameGrid(slope));
        const QString wide = QChar(0xFEFF) + QString::fromUtf8(plain);
        for (const QByteArray& file :
             {plain, gzipped(plain), "\xEF\xBB\xBF" + plain,
              QByteArray(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2),
              "<?xml version=\"1.0\" encoding=\"utf-16\"?>\r\r\n" + plain,
              definitionsOf("<Prefabs><Prefab>" + grids + "</Prefab><Prefab><Other/></Prefab></Prefabs>"),
              definitionsOf("<Prefabs><Prefab>" + gameGrid(slope) + "</Prefab></Prefabs>"),
              "<MyObjectBuilder_ShipBlueprintDefinition>" + grids +
                  "</MyObjectBuilder_ShipBlueprintDefinition>"}) {
            const Ship ship = decoded(file).ship;
            QCOMPARE(ship.blockSizeM, 2.5);
            QVERIFY(toMap(ship.blocks) ==
                    (BlockMap{{Cell(0), blockOf("hull", Shape::Slope).withColor(0x737373)}}));
            const QByteArray xml = Export(ship).xml;
            QVERIFY2(xmlLines(xml).contains("Definitions/ShipBlueprints/ShipBlueprint/CubeGrids/CubeGrid"),
                     xml);
            QCOMPARE(xml.contains("<Other/>"), file.contains("<Other/>"));
            QVERIFY(!xml.contains("utf-16"));
        }
    }

    void turnsSizesAndWeighsBlocksAsTheGameDoes() {
        const auto [ship, warnings] = decoded(blueprintOf(gameGrid(
            gameBlock(
                "CubeBlock", "SmallHeavyBlockArmorSlope",
                R"(<BlockOrientation Forward="Down" Up="Left"/><ColorMaskHSV x="1" y="0.69" z="6.1E-1"/>)") +
                gameBlock("Thrust", "SmallBlockLargeThrust",
                          minAt(1) + R"(<BlockOrientation Forward="Left" Up="Up"/>)") +
                gameBlock("SmallGatlingGun", "", minAt(-1)) + gameBlock("Drill", "Modded", minAt(-2)) +
                gameBlock("CubeBlock", "SmallBlockArmorBlock", minAt(2)),
            "<GridSizeEnum>Small</GridSizeEnum>")));
        QCOMPARE(ship.blockSizeM, 0.5);
        const Block armor = ship.blocks.get(Cell(0));
        QCOMPARE(armor.color(), 0xFF0000U);
        QVERIFY(armor.outline(Direction::Starboard).full() && armor.outline(Direction::Down).full());
        QCOMPARE(ship.typeOf(armor).id, "armor");
        QCOMPARE(ship.typeOf(armor).shapeMassKg.at(Shape::Slope), 66);
        const Block thruster = ship.blocks.get({1, 0, 0});
        QVERIFY(ship.catalog->extentOf(thruster) == glm::ivec3(4, 2, 3));
        QCOMPARE(ship.typeOf(thruster).thrustN, 172800);
        QVERIFY(ship.typeOf(thruster).kind == BlockKind::Thruster && ship.typeOf(thruster).figuresKnown);
        QCOMPARE(typeAt(ship, {-1, 0, 3}), "se:SmallGatlingGun/");
        QCOMPARE(ship.blocks.cellCount(), 1U + 24 + 4 + 1);
        QCOMPARE(warnings.filter("se:Drill/Modded").size(), 1);
        QCOMPARE(warnings.filter("overlap").size(), 1);
        QVERIFY(Export(ship).xml.contains("SmallBlockArmorBlock"));
    }

    void refusesBadFilesWithTheCause() {
        const QByteArray good = blueprintOf(gameGrid(slope));
        const auto withMore = [](const QByteArray& more) {
            return blueprintOf(gameGrid(gameBlock("Door", "", more)));
        };
        QVERIFY_FAILS_WITH("cut short", decoded(good.chopped(30)));
        QVERIFY_FAILS_WITH("cut short", decoded(gzipped(good).chopped(12)));
        QVERIFY_FAILS_WITH("not XML", decoded("hello"));
        QVERIFY_FAILS_WITH("no ship", decoded(definitionsOf("<CubeBlocks/>")));
        QVERIFY_FAILS_WITH("no blocks", decoded(blueprintOf(gameGrid(""))));
        QVERIFY_FAILS_WITH("document type", decoded("<!DOCTYPE a [<!ENTITY b \"c\">]>" + good));
        QVERIFY_FAILS_WITH("character reference", decoded(withMore("<a>&b;</a>")));
        QVERIFY_FAILS_WITH("closed as", decoded(withMore("<a></b>")));
        QVERIFY_FAILS_WITH("nested", decoded(withMore(QByteArray("<a>").repeated(300))));
        QVERIFY_FAILS_WITH("40000", decoded(withMore(minAt(40000))));
        QVERIFY_FAILS_WITH("not a number", decoded(withMore("<Min x='one'/>")));
        QVERIFY_FAILS_WITH("unpacks",
                           blueprint::documentText(gzipped(QByteArray(3 << 20, ' ')), {}, 2 << 20));
        QVERIFY_FAILS_WITH("no blocks", Export{shipOf()});
    }

    void anUneditedShipComesBackByteForByte() {
        const auto [ship, warnings] = decoded(furnishedBlueprint());
        QCOMPARE(ship.blocks.blockCount(), 4U);
        QVERIFY(warnings.isEmpty() && ship.bodies().named("Wheel"));
        const Export written(afterSaving(ship));
        QCOMPARE(written.xml, furnishedBlueprint());
        QCOMPARE(written.summary.newBlocks, 0U);
    }

    void editsInPlaceChangeOnlyWhatWasEdited() {
        Ship ship = decoded(furnishedBlueprint()).ship;
        ship.blocks.set(Cell(0), ship.blocks.get(Cell(0)).withShape(Shape::Slope));
        ship.blocks.set({1, 0, 0}, ship.blocks.get({1, 0, 0}).withColor(0xFF0000).withOrientation(
                                       Orientation::facing(Direction::Port)));
        const QByteArray xml = Export(afterSaving(ship)).xml;
        QCOMPARE(linesOnlyIn(furnishedBlueprint(), xml), QStringList("SubtypeName=LargeBlockArmorBlock"));
        QVERIFY(linesOnlyIn(xml, furnishedBlueprint())
                    .join(' ')
                    .contains("ColorMaskHSV@y=0.2 ColorMaskHSV@z=0.55"));
        QVERIFY(haveSamePlainBlocks(decoded(xml).ship, ship));
    }

    void erasedBlocksAreCounted() {
        Ship ship = decoded(furnishedBlueprint()).ship;
        putWhole(ship, {2, 5, 0}, ship.blocks.get({2, 0, 0}));
        ship.blocks = without(ship.blocks, filledBox({{2, 0, 0}, {3, 0, 1}}, blockOf("hull")));
        const Export written(afterSaving(ship));
        QCOMPARE(written.summary.keptBlocks, 4U);
        QCOMPARE(written.summary.removedBlocks, 1U);
        QVERIFY(written.xml.contains("CustomName") && !written.xml.contains("Projector") &&
                written.xml.contains("<Program>"));
        QVERIFY(haveSamePlainBlocks(decoded(written.xml).ship, ship));
    }

    void stripsOwnersAndNothingElse() {
        const QByteArray xml = Export(decoded(furnishedBlueprint()).ship, {{}, true, {}}).xml;
        QStringList gone = linesOnlyIn(furnishedBlueprint(), xml).filter("=");
        gone.removeDuplicates();
        QCOMPARE(gone, QStringList({"DisplayName=Player One", "Owner=42", "BuiltBy=42", "Owner=43",
                                    "OwnerSteamId=765"}));
        QVERIFY(!xml.contains("<Owner>"));
    }

    void changingTheGridKeepsWhatHasATwin() {
        const Export written(decoded(furnishedBlueprint()).ship, {GridSize::Small, false, {}});
        const Ship small = decoded(written.xml).ship;
        QCOMPARE(small.blockSizeM, 0.5);
        QCOMPARE(typeAt(small, {2, 0, 1}), "se:Thrust/SmallBlockSmallThrust");
        QVERIFY(written.xml.contains("<CustomName>Main") && written.xml.contains("SmallBlockArmorBlock"));
    }

    void armourSurvivesInEveryPoseAndColour() {
        const Ship ship = shipOfEveryPose(ShapeSet::SpaceEngineers);
        for (const GridSize grid : {GridSize::Large, GridSize::Small})
            QVERIFY(decoded(Export(ship, {grid, false, {}}).xml).ship.blocks == ship.blocks);
        for (Color color = 0; color <= 0xFFFFFF; color += 257)
            QCOMPARE(blueprint::colorOfMask(glm::vec3(blueprint::maskOfColor(color))), color);
    }

    void readsEachShapeInAllOrientationsWithTheGamesMass() {
        for (const GridSize grid : {GridSize::Large, GridSize::Small}) {
            QByteArray blocks;
            std::map<Cell, std::pair<Armor, Orientation>, CellLess> expected;
            for (const Shape shape : shapesOf(ShapeSet::SpaceEngineers)) {
                for (int i = 0; i < 2 * Orientation::count; ++i) {
                    const Armor armor{i % 2 == 1, shape, grid};
                    const Orientation turn = Orientation::fromIndex(i / 2);
                    expected[{indexOf(shape), i, 0}] = {armor, turn};
                    blocks += gameBlock("CubeBlock", armor.gameId().subtype.c_str(),
                                        minAt(indexOf(shape), i) + "<BlockOrientation Forward='" +
                                            gameNameOf(turn.forward()).data() + "' Up='" +
                                            gameNameOf(turn.up()).data() + "'/>");
                }
            }
            const QByteArray xml = blueprintOf(
                gameGrid(blocks, grid == GridSize::Small ? "<GridSizeEnum>Small</GridSizeEnum>" : ""));
            const Ship ship = afterSaving(decoded(xml).ship);
            for (const auto& [cell, wanted] : expected) {
                const auto& [armor, turn] = wanted;
                QVERIFY(ship.blocks.get(cell) ==
                        blockOf(armor.typeId(), armor.shape, turn).withColor(0x737373));
                const GameBlock& game = gameBlocks().at(armor.gameId());
                QVERIFY(game.grid == grid && game.size == glm::ivec3(1));
                QCOMPARE(massOf(ship.typeOf(ship.blocks.get(cell)), armor.shape), game.massKg);
            }
            QCOMPARE(Export(ship).xml, xml);
        }
        const Ship round =
            decoded(blueprintOf(gameGrid(gameBlock("CubeBlock", "LargeHeavyBlockArmorRoundCorner")))).ship;
        const Block block = round.blocks.get(Cell(0));
        QCOMPARE(nameOf(block.shape()), "round-corner");
        QCOMPARE(massOf(round.typeOf(block), block.shape()), 2740.0);
    }

    void armourKeepsItsSkinInAnyShape() {
        const Ship source = decoded(furnishedBlueprint()).ship;
        for (const Shape shape : allShapes()) {
            Ship ship = source;
            const Block block = blockOf("armor", shape, Orientation::fromIndex(indexOf(shape) % 24));
            ship.blocks.set(Cell(0), block);
            const Export written(ship);
            QVERIFY(written.xml.contains("<SkinSubtypeId>Rust"));
            QCOMPARE(written.summary.keptBlocks, 5U);
            QCOMPARE(written.summary.reshapedBlocks, isIn(ShapeSet::SpaceEngineers, shape) ? 0U : 1U);
            const Ship back = decoded(written.xml).ship;
            QVERIFY(back.catalog->plain(back.blocks.get(Cell(0))) ==
                    block.withPose(nearestPose(block.pose(), ShapeSet::SpaceEngineers)));
        }
    }

    void namesStayTextAndAFailureLeavesNoFolder() {
        const QTemporaryDir scratch;
        const QString name = "../<A> & \"B's\" %1";
        const BlueprintFolder folder = BlueprintFolder::within(scratch.path(), name);
        QCOMPARE(QFileInfo(folder.path).absolutePath(), scratch.path());
        QVERIFY_FAILS_WITH("no blocks", folder.write(shipOf(), {}, "png", true));
        QVERIFY(!QFileInfo::exists(folder.path));

        const Ship ship = shipOf(filledBox(Box::of(Cell(0)), blockOf("hull")));
        folder.write(ship, {{}, false, name}, "png", true);
        QCOMPARE(xmlLines(contentsOf(folder.documentPath())).filter("=" + name).size(), 2);
        writeFile(folder.cachePath(), "old");
        QCOMPARE(writeShip(ship, folder.documentPath()).filter("bp.sbcB5").size(), 1);
        QVERIFY(QFileInfo::exists(folder.cachePath()));
    }

    void corpusMatchesItsCountsAndLosesNothing() {
        if (corpusPath("EXPECTED.tsv").isEmpty())
            QSKIP("no corpus");
        const QStringList rows =
            QString(contentsOf(corpusPath("EXPECTED.tsv"))).split('\n').filter("blueprints/");
        QVERIFY(!rows.isEmpty());
        for (const QString& line : rows) {
            const QStringList row = line.split('\t');
            const Ship ship = readShip(corpusPath(row[0])).ship;
            QCOMPARE(QString::number(ship.totals().blocks), row[1]);
            std::array<std::uint64_t, maxShapes> armor{};
            for (const auto& [block, cells] : tallyBlocks(ship.blocks))
                armor[indexOf(block.shape())] += ship.typeOf(block).allShapes ? cells : 0;
            QStringList found{QString::number(ship.blocks.blockCount())};
            for (const Shape shape : shapesOf(ShapeSet::Basic))
                found << QString::number(armor[indexOf(shape)]);
            QCOMPARE(found, row.mid(2, 5));
            // The table has the size and the cells of some ships only.
            if (!row[7].isEmpty()) {
                for (int axis = 0; axis < 3; ++axis)
                    QCOMPARE(QString::number(ship.blocks.bounds().size()[axis]), row[7 + axis]);
                QVERIFY(line.contains(QStringLiteral("largest grid %1;").arg(ship.blocks.cellCount())));
            }

            const QStringList before = shipLines(contentsOf(corpusPath(row[0])));
            QVERIFY(before.size() > 100);
            QCOMPARE(shipLines(Export(afterSaving(ship)).xml), before);
        }
    }
};

QTEST_GUILESS_MAIN(BlueprintTest)
#include "blueprint_test.moc"
