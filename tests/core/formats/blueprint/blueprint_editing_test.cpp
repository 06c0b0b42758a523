#include "core/analysis/report.h"
#include "core/edit/bodies/branches.h"
#include "core/edit/halves.h"
#include "core/edit/mounted_turn.h"
#include "core/edit/selection.h"
#include "core/fit/fit_blocks.h"
#include "core/model/bodies/layers.h"
#include "core/model/game/armor.h"
#include "core/model/game/mounts.h"
#include "core/model/transform.h"
#include "core/operations/arranging.h"
#include "core/operations/body_operations.h"
#include "core/operations/import_export.h"
#include "core/storage/codec/ship_codec.h"
#include "tests/core/file_checks.h"
#include "tests/core/formats/blueprint/blueprint_parts.h"
#include "tests/core/formats/blueprint/round_trip.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <glm/geometric.hpp>

using namespace hw;
using namespace hw::test;

namespace {

/// What the editor does when the blocks in `cells` of the main body are moved or turned.
Ship afterMove(const Ship& ship, const Box& cells, const glm::ivec3& offset, const AxisMap& turn = {}) {
    const Octree blocks = selectedBlocks(ship, within(ship.blocks, cells));
    const bool isWhole = blocks.cellCount() == ship.blocks.cellCount();
    const BlockMove move{blocks, isWhole ? Symmetry() : ship.symmetry, turn, offset, isWhole, nullptr};
    const EditOutcome outcome = moveBlocks({ship}, move, {}).outcome;
    Ship after = ship;
    after.setGrid(mainBody, outcome.grid());
    return withGridsFollowing(ship, after, mainBody, outcome.carried);
}

Ship posed(Ship ship, const std::string& name, double value) {
    Body body = *ship.bodies().named(name);
    body.joint.value().value = value / body.joint.value().unit(ship.blockSizeM);
    ship.setBody(body);
    return ship;
}

/// In metres.
glm::dvec3 middleOf(const Ship& ship, const std::string& name, const Cell& cell) {
    return ship.bodies().node(ship.bodies().named(name)->id).placement(Box::of(cell).center()) *
           ship.blockSizeM;
}

bool isAt(const glm::dvec3& point, const glm::dvec3& wanted) {
    return glm::distance(point, wanted) < 1e-3;
}

/// The farthest that a corner of any body of `a` lies from that of its namesake, in ship's cells.
double driftBetween(const Ship& a, const Ship& b) {
    double most = a.bodies().size() == b.bodies().size() ? 0 : 1e9;
    for (const Body& body : a.bodies().all()) {
        const Body* const other = b.bodies().named(body.name);
        for (const glm::dvec3& point : {glm::dvec3(0), glm::dvec3(9, 0, 0), glm::dvec3(0, 9, 0)})
            most = std::max(most, other ? glm::distance(a.bodies().node(body.id).placement(point),
                                                        b.bodies().node(other->id).placement(point))
                                        : 1e9);
    }
    return most;
}

QStringList valuesOf(const QByteArray& xml, const QString& element) {
    return xmlLines(xml).filter("/" + element + "=").replaceInStrings(QRegularExpression("^[^=]*="), "");
}

/// Of the block at that cell of the main body.
QString fieldAt(const Ship& ship, const Cell& cell, const QString& element) {
    const std::string_view settings = ship.catalog->settingsOf(ship.blocks.get(cell).type());
    return QRegularExpression("<" + element + ">([^<]*)").match(QString::fromUtf8(settings)).captured(1);
}

/// All that an export says, but for where things are.
QStringList settingLines(const QByteArray& xml) {
    static const QRegularExpression place("/Min|/BlockOrientation|/PositionAndOrientation|/ConveyorLines|/"
                                          "Vector3I/|/StartingPosition/|/BonePosition|MirroxPlane");
    QStringList lines = xmlLines(xml);
    lines.removeIf([](const QString& line) { return line.contains(place); });
    return lines;
}

QByteArray named(int id, const QByteArray& name) {
    return entityId(id) + "<CustomName>" + name + "</CustomName>";
}

/// A timer that switches a light, both in a group, on a dented, skinned keel with a room and a mirror plane.
QByteArray wiredBlueprint() {
    QByteArray blocks;
    for (int z = 0; z < 6; ++z)
        blocks += gameBlock("CubeBlock", "LargeBlockArmorBlock",
                            minAt(0, 0, z) + R"(<ColorMaskHSV x="0" y="-1" z="0.61"/>)" +
                                (z % 2 == 0 ? "<SkinSubtypeId>Rust</SkinSubtypeId>" : ""));
    blocks += gameBlock("TimerBlock", "TimerBlockLarge",
                        named(11, "Clock") + "<Name>11</Name>" + minAt(1) +
                            "<Toolbar><Slot><BlockEntityId>12</BlockEntityId></Slot>"
                            "<Slot><BlockEntityId>13</BlockEntityId></Slot></Toolbar>") +
              gameBlock("InteriorLight", "SmallLight", named(12, "Lamp") + minAt(1, 0, 1)) +
              gameBlock("Reactor", "LargeBlockLargeGenerator", named(13, "Core") + minAt(-1, 1, 3));
    return blueprintOf(gameGrid(
        blocks,
        R"(<Skeleton><BoneInfo><BonePosition x="1" y="1" z="1"/></BoneInfo></Skeleton><XMirroxPlane x="0" y="0" z="0"/>)"
        "<ConveyorLines><Line/></ConveyorLines><BlockGroups><MyObjectBuilder_BlockGroup><Name>All</"
        "Name><Blocks>"
        "<Vector3I><X>1</X><Y>0</Y><Z>1</Z></Vector3I><Vector3I><X>0</X><Y>2</Y><Z>4</Z></Vector3I></Blocks>"
        "</MyObjectBuilder_BlockGroup></BlockGroups><OxygenRooms><OxygenRoom><StartingPosition><X>-2</"
        "X><Y>-1</Y>"
        "<Z>-1</Z></StartingPosition></OxygenRoom></OxygenRooms>"));
}

QString groupCells(const QByteArray& xml) {
    return xmlLines(xml)
        .filter(QRegularExpression("Vector3I/.="))
        .replaceInStrings(QRegularExpression(".*="), "")
        .join(' ');
}

QStringList corpusBlueprints() {
    const QDir folder(corpusPath("blueprints"));
    return folder.entryList({"*.sbc"}).replaceInStrings(QRegularExpression("^"), folder.path() + '/');
}

} // namespace

class BlueprintEditingTest : public QObject {
    Q_OBJECT

private slots:
    void everyGridIsABodyAtItsPoseWithItsJoint() {
        const auto [ship, warnings] = decoded(jointedBlueprint());
        QCOMPARE(warnings, QStringList());
        QCOMPARE(rigidGrids(ship).size(), 5U);
        const Body& turret = *ship.bodies().named("Turret");
        QCOMPARE(turret.joint.value().value, 90.0);
        QCOMPARE(turret.joint.value().max, 180.0);
        QVERIFY(isAt(middleOf(ship, "Turret", {0, 1, -1}), {3.75, 6.67, 1.25}));
        const Body& ram = *ship.bodies().named("Ram");
        QVERIFY(ram.parent == turret.id && ram.joint.value().kind == Joint::Kind::Slider);
        QCOMPARE(ram.joint.value().value * ship.blockSizeM, 2.0);
        QVERIFY(!ship.bodies().named("Tender")->joint);
        QCOMPARE(ship.gridOf(ship.bodies().named("Buoy")->id).blockSizeM, 0.5);
        QVERIFY(isAt(middleOf(ship, "Buoy", Cell(0)), {21.25, 1.25, 1.25}));
        QCOMPARE(Export(afterSaving(ship)).xml, jointedBlueprint());
    }

    void theMainGridMayHangFromAHead() {
        const QByteArray heavier =
            gameBlock("CubeBlock", "LargeBlockArmorBlock", minAt(0, 1, 5)).repeated(20);
        const Ship ship = decoded(jointedBlueprint().replace("<!--turret-->", heavier)).ship;
        const QByteArray xml = Export(posed(ship, "Hull", 30)).xml;
        QVERIFY(qAbs(valuesOf(xml, "CurrentAngle").at(0).toDouble() - 0.5236) < 1e-4);
        QVERIFY(driftBetween(posed(ship, "Hull", 30), decoded(xml).ship) < 1e-4);
    }

    void posingIsWrittenBackAndMovesAllBeyond() {
        const Ship ship = posed(posed(decoded(jointedBlueprint()).ship, "Turret", 0), "Ram", 5);
        QVERIFY(isAt(middleOf(ship, "Turret", {0, 1, -1}), {1.25, 6.67, -1.25}));
        const Export written(afterSaving(ship));
        QCOMPARE(written.summary.notes, QStringList());
        QVERIFY(qAbs(valuesOf(written.xml, "CurrentAngle").at(0).toDouble()) < 1e-5);
        QCOMPARE(valuesOf(written.xml, "CurrentPosition"), QStringList("5"));
        QVERIFY(!written.xml.contains("MinAngle"));
        const Ship back = decoded(written.xml).ship;
        QVERIFY(driftBetween(ship, back) < 1e-4);
        QVERIFY(isAt(middleOf(back, "Ram", Cell(0)), {1.25, 16.83, 1.25}));
    }

    void newLimitsAndNamesAreWrittenBack() {
        Ship ship = decoded(jointedBlueprint()).ship;
        Body turret = *ship.bodies().named("Turret");
        turret.joint = Joint{Joint::Kind::Hinge, turret.joint.value().axis, -30, 120, 90};
        turret.name = "A & <B>";
        ship.setBody(turret);
        const Export written(ship);
        const Ship back = decoded(written.xml).ship;
        QVERIFY(back.bodies().named("A & <B>")->joint == turret.joint);
        QCOMPARE(written.summary.newBlocks, 0U);
    }

    void aJointThatItsBlocksCannotMakeIsReported() {
        const Ship source = decoded(jointedBlueprint()).ship;
        const auto exportWith = [&](std::optional<Joint> joint) {
            Ship ship = source;
            Body turret = *ship.bodies().named("Turret");
            turret.joint = joint;
            ship.setBody(turret);
            return Export(ship);
        };
        using enum Joint::Kind;
        for (const std::optional<Joint>& joint : {std::optional<Joint>(),
                                                  {{Slider, Direction::Up, 0, 1, 0}},
                                                  {{Hinge, Direction::Fore, -45, 45, 0}}}) {
            const Export written = exportWith(joint);
            QCOMPARE(written.summary.notes.filter("The joint of “Turret”").size(), 1);
            QVERIFY(!written.xml.contains("MinAngle"));
        }
        QVERIFY(exportWith({{Hinge, Direction::Down, -200, 190, 90}}).xml.contains("<MaxAngle>3.316"));
    }

    void aPistonShrinksWithItsGrid() {
        const Export written(decoded(jointedBlueprint()).ship, {GridSize::Small, false, {}});
        QVERIFY(qAbs(valuesOf(written.xml, "CurrentPosition").at(0).toDouble() - 0.4) < 1e-4);
        QCOMPARE(written.summary.notes.filter("as far as"), QStringList());
    }

    void aJointHoldsAGridBeforeAConnectorDoes() {
        const QByteArray dock =
            gameBlock("ShipConnector", "Connector",
                      entityId(7) + minAt(5) + "<ConnectedEntityId>5</ConnectedEntityId>");
        const Ship ship = decoded(jointedBlueprint().replace("<!--turret-->", dock)).ship;
        QVERIFY(ship.bodies().named("Turret")->joint);
    }

    void aGridThatNothingHoldsIsAWarning() {
        const Report report = checkShip(decoded(jointedBlueprint()).ship);
        QStringList unjoined;
        for (const Problem& problem : report.problems)
            if (problem.kind == ProblemKind::UnjoinedGrid)
                unjoined << QString::fromStdString(
                    report.ship.bodies()[report.grids[problem.grid].host].name);
        QCOMPARE(unjoined, QStringList("Buoy"));
    }

    void smoothingAndFittingCopyNoSettings() {
        QByteArray stairs;
        Box{{0, 0, 0}, {5, 5, 3}}.forEachCell([&](const Cell& cell) {
            if (cell.x + cell.y < 6)
                stairs += gameBlock("CubeBlock", "LargeBlockArmorBlock",
                                    minAt(cell.x, cell.y, cell.z) + "<BuildPercent>0.1</BuildPercent>");
        });
        const Ship ship = decoded(blueprintOf(gameGrid(stairs))).ship;
        for (const Octree& blocks :
             {smoothed(ship), applyEdits(ship, editsFitting(ship, ship.blocks, ShapeSet::Basic), {})}) {
            QVERIFY(blocks != ship.blocks);
            blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
                QCOMPARE(ship.catalog->settingsOf(block.type()).empty(), ship.blocks.get(cell).empty());
            });
        }
    }

    void aGridFollowsItsBase() {
        const Ship ship = decoded(jointedBlueprint()).ship;
        const Ship moved = afterMove(ship, Box::of({0, 1, 0}), {0, 0, 1});
        QVERIFY(
            isAt(middleOf(moved, "Ram", Cell(0)), middleOf(ship, "Ram", Cell(0)) + glm::dvec3(0, 0, 2.5)));
        QVERIFY(isAt(middleOf(moved, "Buoy", Cell(0)), middleOf(ship, "Buoy", Cell(0))));
        for (const Ship& edited : {moved, afterMove(ship, Box::world(), {3, 0, 0}),
                                   afterMove(ship, Box::world(), Cell(0), AxisMap::quarterTurns(0, 1))}) {
            const Export written(edited);
            QCOMPARE(written.summary.notes, QStringList());
            QCOMPARE(settingLines(written.xml), settingLines(jointedBlueprint()));
            QVERIFY(driftBetween(edited, decoded(written.xml).ship) < 1e-4);
        }
    }

    void aHeadThatLeftItsBaseIsReportedAndADeletedOneUnlinked() {
        Ship ship = decoded(jointedBlueprint()).ship;
        Body turret = *ship.bodies().named("Turret");
        turret.position.x += 1;
        ship.setBody(turret);
        QCOMPARE(Export(ship).summary.notes.filter("“Turret” no longer stands").size(), 1);
        const QByteArray xml = Export(deleteBody(ship, turret.id).ship).xml;
        QCOMPARE(valuesOf(xml, "TopBlockId"), QStringList("0"));
        QCOMPARE(decoded(xml).ship.bodies().size(), 3U);
    }

    void aCopiedTurretHangsFromTheCopiedRotor() {
        Ship ship = decoded(jointedBlueprint()).ship;
        const BodyId added =
            addBranch(ship, Ship(ship), ship.bodies().named("Turret")->id, mainBody, Link::None);
        Body copy = ship.bodies()[added];
        copy.position.z += 2;
        ship.setBody(copy);
        QCOMPARE(Export(ship).summary.notes.filter("“Turret 2” has a joint, but").size(), 1);
        putWhole(ship, {0, 1, 2}, ship.blocks.get({0, 1, 0}));
        const QByteArray xml = Export(ship).xml;
        QCOMPARE(QStringList(valuesOf(xml, "EntityId")).removeDuplicates(), 0);
        QCOMPARE(QStringList(valuesOf(xml, "TopBlockId")).removeDuplicates(), 0);
        const Ship back = decoded(xml).ship;
        QVERIFY(driftBetween(ship, back) < 1e-4);
        QCOMPARE(back.bodies().named("Turret 2")->joint.value().value, 90.0);
        QCOMPARE(back.bodies().named("Ram 2")->parent, back.bodies().named("Turret 2")->id);
    }

    void aHingeAndASliderOfOurOwnComeBackAsJoints() {
        for (const Joint& joint : {Joint{Joint::Kind::Hinge, Direction::Up, -100, 160, 40},
                                   Joint{Joint::Kind::Hinge, Direction::Down, -180, 180, -75},
                                   Joint{Joint::Kind::Slider, Direction::Up, 0, 2, 1}}) {
            Ship ship = shipOf(filledBox({{-3, -4, -3}, {3, -1, 3}}, blockOf("hull")));
            ship.blockSizeM = 2.5;
            ship.setBodies({{}, {.id = 1, .name = "Top", .pivot = {0.5, 0, 0.5}, .joint = joint}});
            ship.setBlocks(1, filledBox({{-1, 0, -1}, {1, 2, 2}}, blockOf("armor")));
            const Ship back = decoded(Export(ship).xml).ship;
            const Joint read = back.bodies().named("Top")->joint.value();
            QVERIFY(read.kind == joint.kind);
            QVERIFY(qAbs((read.max - read.min) - (joint.max - joint.min)) < 1e-2);
            // At either limit, it faces the same way as ours does there.
            const auto noseAt = [](const Ship& of, double value) {
                return of.bodies().named("Top")->inParent(value).basis[2];
            };
            const bool isFlipped = read.axis != joint.axis;
            QVERIFY(isAt(noseAt(back, read.value), noseAt(ship, joint.value)));
            QVERIFY(joint.max - joint.min == 360 ||
                    isAt(noseAt(back, isFlipped ? read.min : read.max), noseAt(ship, joint.max)));
        }
    }

    void movingTheWholeShipShiftsAllThatNamesCells() {
        const Export written(afterSaving(afterMove(decoded(wiredBlueprint()).ship, Box::world(), {0, 1, 0})));
        QCOMPARE(written.summary.newBlocks, 0U);
        QCOMPARE(settingLines(written.xml), settingLines(wiredBlueprint()));
        QCOMPARE(groupCells(written.xml), "1 1 1 0 3 4");
        QVERIFY(written.xml.contains(R"(<BonePosition x="1" y="3" z="1")"));
        QVERIFY(written.xml.contains(R"(<XMirroxPlane x="0" y="1" z="0")"));
        QVERIFY(written.xml.contains("<X>-2</X><Y>0</Y>") && !written.xml.contains("ConveyorLines"));
    }

    void aBlockKeepsItsIdAndGroupWhenMovedOrTurned() {
        Ship ship = afterMove(decoded(wiredBlueprint()).ship, Box::of({1, 0, 1}), {0, 0, 4});
        ship = afterMove(ship, Box::of({0, 2, 4}), Cell(0), AxisMap::quarterTurns(1, 1));
        ship = afterMove(ship, Box::of({0, 2, 4}), {0, 0, -2});
        ship = afterMove(ship, Box::of(Cell(0)), {0, 0, 6});
        const QByteArray xml = Export(afterSaving(ship)).xml;
        const Ship back = decoded(xml).ship;
        QVERIFY(haveSamePlainBlocks(ship, back));
        QCOMPARE(fieldAt(back, {1, 0, 5}, "EntityId"), "12");
        QCOMPARE(fieldAt(back, {0, 2, 2}, "CustomName"), "Core");
        QCOMPARE(fieldAt(back, {0, 0, 6}, "SkinSubtypeId"), "Rust");
        QCOMPARE(groupCells(xml), "1 0 5 0 2 2");
        QVERIFY(!xml.contains("OxygenRooms") && !xml.contains("BoneInfo"));
    }

    void copiesGetNewIdsAndLinksToEachOther() {
        const Ship source = decoded(wiredBlueprint()).ship;
        const Octree pair = within(source.blocks, Box{{1, 0, 0}, {1, 0, 1}});
        const std::array<std::tuple<Octree, Cell, Cell>, 2> copies{
            {{translated(pair, {0, 0, 2}), {1, 0, 2}, {1, 0, 3}},
             {mirrored(pair, *source.catalog, 0, {true, 1}), {-1, 0, 0}, {-1, 0, 1}}}};
        for (const auto& [blocks, clock, lamp] : copies) {
            Ship ship = source;
            ship.blocks = overlaid(ship.blocks, blocks);
            const QByteArray xml = Export(afterSaving(ship)).xml;
            const Ship back = decoded(xml).ship;
            QCOMPARE(QStringList(valuesOf(xml, "EntityId")).removeDuplicates(), 0);
            QCOMPARE(fieldAt(back, {1, 0, 0}, "EntityId"), "11");
            QCOMPARE(fieldAt(back, clock, "CustomName"), "Clock");
            QCOMPARE(fieldAt(back, clock, "Name"), fieldAt(back, clock, "EntityId"));
            QCOMPARE(valuesOf(xml, "BlockEntityId"),
                     QStringList({"12", "13", fieldAt(back, lamp, "EntityId"), "13"}));
            QCOMPARE(groupCells(xml), QString("1 0 1 %1 0 %2 0 2 4").arg(lamp.x).arg(lamp.z));
        }
    }

    void settingsTravelToAnotherShipAndThroughTheJournal() {
        const Ship source = decoded(wiredBlueprint()).ship;
        const Ship clipboard = afterSaving(Ship(pieceOf(source, source.blocks)));
        Catalog catalog = *builtInCatalog();
        const Octree blocks = withTypesOf(catalog, clipboard.blocks, *clipboard.catalog);
        const Ship other(std::make_shared<const Catalog>(catalog), blocks);
        const Ship recovered = withChange(shipOf(), encodeChange(shipOf(), other));
        const QByteArray xml = Export(recovered).xml;
        QCOMPARE(Export(recovered).summary.notes.filter("none of its groups: 3.").size(), 1);
        QCOMPARE(valuesOf(xml, "BlockEntityId"), QStringList({"12", "13"}));
        QCOMPARE(fieldAt(decoded(xml).ship, {1, 0, 1}, "EntityId"), "12");
    }

    void aMirroredMoveLeavesEachSideItsOwnSettings() {
        Ship ship =
            decoded(blueprintOf(gameGrid(gameBlock("Gyro", "LargeBlockGyro", named(1, "Right") + minAt(1)) +
                                         gameBlock("Gyro", "LargeBlockGyro", named(2, "Left") + minAt(-2)))))
                .ship;
        ship.symmetry[0] = {true, 0};
        QVERIFY(asymmetricBlocks(ship).empty());
        const Ship moved = afterMove(ship, Box::of({1, 0, 0}), {2, 1, 0});
        QCOMPARE(fieldAt(moved, {3, 1, 0}, "CustomName"), "Right");
        QCOMPARE(fieldAt(moved, {-4, 1, 0}, "CustomName"), "Left");
    }

    void mirroringFollowsTheGamesRule() {
        const Ship ship = decoded(blueprintOf(gameGrid(gameBlock("CubeBlock", "Window1x1Flat") +
                                                       gameBlock("CubeBlock", "Window1x2SideLeft", minAt(1)) +
                                                       gameBlock("MotorSuspension", "Suspension3x3",
                                                                 named(1, "Front") + minAt(2)))))
                              .ship;
        Ship image = afterSaving(ship);
        image.blocks = mirrored(image.blocks, *image.catalog, 0, {true, 0});
        const Ship back = decoded(Export(image).xml).ship;
        // Its pane is at +X, so it is turned about Y.
        QVERIFY(back.blocks.get({-1, 0, 0}).orientation() ==
                Orientation::from(Direction::Aft, Direction::Up));
        QCOMPARE(back.typeOf(back.blocks.get({-2, 0, 1})).id, "se:CubeBlock/Window1x2SideRight");
        QCOMPARE(back.typeOf(back.blocks.get({-3, 0, 0})).id, "se:MotorSuspension/Suspension3x3mirrored");
        QCOMPARE(fieldAt(back, {-3, 0, 0}, "CustomName"), "Front");
    }

    void aNewBlockIsTurnedSoThatItMounts() {
        const GameCell armor{&Armor().gameBlock(), blockOf("hull")};
        for (const Direction side : allDirections) {
            for (const GameId& id :
                 {GameId{"InteriorLight", "SmallLight"}, {"InteriorTurret", "LargeInteriorTurret"}}) {
                const GameBlock& game = gameBlocks().at(id);
                QVERIFY(
                    areJoined(armor, side, {&game, Block(1, 0, Shape::Cube, mountedTurn(game, {}, side))}));
            }
            QVERIFY(mountedTurn(gameBlocks().at({"MotorStator", "LargeStator"}), {}, side).up() == side);
            QVERIFY(mountedTurn(gameBlocks().at({"CargoContainer", "LargeBlockSmallContainer"}), {}, side) ==
                    Orientation());
        }
    }

    void armourThatEndsInAColourWordIsArmour() {
        const QByteArray xml = blueprintOf(gameGrid(gameBlock("CubeBlock", "LargeHeavyBlockArmorSlopeRed")));
        auto [ship, warnings] = decoded(xml);
        QCOMPARE(warnings, QStringList());
        QVERIFY(ship.blocks.get(Cell(0)) == blockOf("armor", Shape::Slope).withColor(0x801A1A));
        QCOMPARE(Export(ship).xml, xml);
        ship.blocks.set(Cell(0), ship.blocks.get(Cell(0)).withColor(0x00FF00));
        QVERIFY(haveSamePlainBlocks(decoded(Export(ship).xml).ship, ship));
    }

    void aShipOfVersion01GetsItsGridsAndSettings() {
        const Ship whole = decoded(jointedBlueprint()).ship;
        Ship old(whole.catalog,
                 withBlocksChanged(whole.blocks, [&](Block block) { return whole.catalog->plain(block); }));
        old.blockSizeM = whole.blockSizeM;
        old.attachments[blueprintSourceTag] = blueprintSourceOf(whole);
        old = afterSaving(old);
        // As it is recovered, its other grids pass through.
        QCOMPARE(Export(old).xml, jointedBlueprint());
        QVERIFY(isSameShip(withWholeBlueprint(old, {}), whole));
    }

    void corpusSurvivesMovingTurningAndPosing() {
        if (corpusPath("EXPECTED.tsv").isEmpty())
            QSKIP("no corpus");
        int joints = 0;
        for (const QString& path : corpusBlueprints()) {
            const Ship ship = readShip(path).ship;
            const Export untouched(ship);
            const Export moved(afterMove(ship, Box::world(), {1, 0, 0}));
            QVERIFY2(settingLines(moved.xml) == settingLines(untouched.xml), qPrintable(path));

            Ship edited = afterMove(ship, Box::world(), Cell(0), AxisMap::quarterTurns(1, 1));
            for (const Body& body : ship.bodies().all()) {
                QVERIFY2(body.id == mainBody || body.joint, qPrintable(path));
                if (body.joint && ++joints > 0)
                    edited = posed(edited, body.name,
                                   (body.joint->min + 3 * body.joint->max) / 4 *
                                       body.joint->unit(ship.blockSizeM));
            }
            const Export written(edited);
            QCOMPARE(written.summary.newBlocks, 0U);
            QCOMPARE(written.summary.notes.filter("no longer"), QStringList());
            const Ship back = decoded(written.xml).ship;
            QVERIFY2(haveSamePlainBlocks(back, edited) && driftBetween(edited, back) < 1e-3,
                     qPrintable(path));
        }
        QCOMPARE(joints, 26);
    }
};

QTEST_GUILESS_MAIN(BlueprintEditingTest)
#include "blueprint_editing_test.moc"
