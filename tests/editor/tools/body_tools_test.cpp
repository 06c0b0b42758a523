#include "core/model/bodies/layers.h"
#include "core/model/bodies/posed.h"
#include "core/operations/shaping.h"
#include "core/storage/codec/ship_codec.h"
#include "editor/features/bodies/body_editor.h"
#include "editor/features/bodies/body_summary.h"
#include "editor/features/bodies/body_tools.h"
#include "editor/tools/paste_tool.h"
#include "editor/tools/pose_gizmo.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/bodies.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

/// A deck whose top is at y = 0, with one more body, which is the active one.
struct BodyRig : ToolRig {
    explicit BodyRig(const Body& body, const Octree& blocks = hullIn(Cell(0), Cell(1))) {
        const auto cellsPerPixel = [](const glm::dvec3&) { return 1 / pixelsPerCell; };
        for (const ToolInfo& tool : {moveBodyTool(cellsPerPixel), poseJointTool(cellsPerPixel), socketTool()})
            tools.add(tool);
        Ship ship = shipOf(hullIn({-12, -1, -12}, {11, -1, 11}));
        id = addBody(ship, body, blocks);
        document.reset(ship, {});
        document.setActiveBody(id);
    }

    const Ship& ship() const { return document.ship(); }
    const Body& body() const { return ship().bodies()[id]; }
    glm::dvec3 inShip(const glm::dvec3& point) const { return ship().bodies().node(id).placement(point); }

    BodyEditor editor{document, jobs, tools};
    BodyId id = mainBody;
};

} // namespace

class BodyToolsTest : public QObject {
    Q_OBJECT

private slots:
    void toolsWorkInTheActiveBodysOwnFrame() {
        BodyRig rig({.name = "Askew",
                     .scale = 0.25,
                     .position = {2, 3, -1},
                     .turn = {10, 35, -20},
                     .joint = Joint{.value = 15}});
        const Octree deck = rig.ship().blocks;
        rig.click(rig.inShip(faceOf({1, 1, 0})));
        QVERIFY(rig.ship().blocksOf(rig.id).get({1, 2, 0}));
        rig.tools.activate("erase");
        rig.click(rig.inShip(faceOf({0, 1, 1})));
        QVERIFY(!rig.ship().blocksOf(rig.id).get({0, 1, 1}));
        // Another body is not theirs to change.
        rig.click(faceOf({-6, -1, -6}));
        QVERIFY(rig.ship().blocks == deck);
        QCOMPARE(rig.steps(), 2);
    }

    void anotherBodyIsASurfaceToBuildOn() {
        BodyRig rig({.name = "Greebles", .scale = 0.25, .position = {0, -3, 0}}, {});
        rig.click({2.6, 0, -1.1});
        QVERIFY(rig.ship().blocksOf(rig.id).bounds() == Box::of({10, 12, -5}));
    }

    void editingAMirroredCopyChangesBoth() {
        BodyRig rig({.name = "Pod", .position = {5, 0, 0}}, hullIn(Cell(0), {2, 0, 0}));
        rig.editor.addMirroredCopy();
        rig.editor.activate(rig.ship().bodies().all().back().id);
        rig.click(faceOf({-8, 0, 0}));
        const Octree merged = mainGrid(rig.ship()).blocks;
        QVERIFY(merged.get({-8, 1, 0}) && merged.get({7, 1, 0}));
    }

    void aLockedOrHiddenBodyRefusesEdits() {
        BodyRig rig({.name = "Pod", .locked = true});
        rig.click(faceOf(Cell(1)));
        rig.tools.run("Smooth", [](const EditTarget& target, Progress) { return smooth(target); });
        rig.editor.remove();
        QCOMPARE(rig.notices.filter("“Pod” is locked").size(), 3);
        rig.editor.setLocked(rig.id, false);
        rig.editor.setHidden(rig.id, true);
        rig.click(faceOf({5, -1, 5}));
        QVERIFY(rig.notices.back().contains("is hidden"));
        QCOMPARE(rig.steps(), 2);
    }

    void theSectionLimitsEditsInATurnedBody() {
        BodyRig rig({.name = "Mast", .position = {0, 8, 0}, .turn = {0, 0, 180}}, hullIn(Cell(0), {0, 7, 0}));
        rig.document.setSection({true, Direction::Up, 2});
        rig.tools.activate("erase");
        rig.click(faceOf({-1, 2, 0}));
        QVERIFY(!rig.ship().blocksOf(rig.id).get({0, 5, 0}));
        QCOMPARE(rig.ship().blocksOf(rig.id).cellCount(), 7U);
    }

    void theGizmoMovesAndTurnsWithSnapping() {
        BodyRig rig({.name = "Pod", .scale = 0.5, .position = {2, 0, 0}});
        rig.tools.activate(moveBodyToolId);
        const glm::dvec3 middle(2.5, 0.5, 0.5);
        const glm::dvec3 shaft =
            middle + glm::dvec3(0, 0.8 * MoveGizmo::lengthInPixels / ToolRig::pixelsPerCell, 0);
        rig.drag(shaft, shaft + glm::dvec3(0, 1.4, 0));
        QVERIFY(rig.body().position == glm::dvec3(2, 1.5, 0));
        rig.undo();
        rig.drag(shaft, shaft + glm::dvec3(0, 1.41, 0), Qt::ShiftModifier);
        QVERIFY(rig.body().position == glm::dvec3(2, 1.4, 0));
        rig.undo();

        const auto onArc = [&](double degrees) {
            return middle +
                   pointOnCircle(Direction::Up, degrees, PoseGizmo::arcInPixels / ToolRig::pixelsPerCell);
        };
        rig.drag(onArc(45), onArc(77));
        QVERIFY(rig.body().turn == glm::dvec3(0, 30, 0));
        QVERIFY(glm::distance(rig.inShip(glm::dvec3(1)), middle) < 1e-6);
        rig.undo();
        rig.drag(shaft, shaft + glm::dvec3(0, 0.3, 0), Qt::ControlModifier);
        QVERIFY(rig.body().pivot == glm::dvec3(1, 1.5, 1) && rig.body().position == glm::dvec3(2, 0, 0));
        QCOMPARE(rig.steps(), 1);
    }

    void draggingPosesAJointWithinItsLimits() {
        BodyRig rig({.name = "Arm",
                     .pivot = {0.5, 0, 0.5},
                     .joint = Joint{Joint::Kind::Hinge, Direction::Up, -20, 60, 0}},
                    hullIn({0, 0, -6}, Cell(0)));
        rig.tools.activate(poseJointToolId);
        const auto tipAt = [](double degrees) {
            return glm::dvec3(0.5, 1, 0.5) + rotationAbout(Direction::Up, degrees) * glm::dvec3(0, 0, -6);
        };
        rig.drag(tipAt(0), tipAt(41));
        QCOMPARE(rig.body().joint.value().value, 40.0);
        rig.drag(tipAt(40), tipAt(-70));
        QCOMPARE(rig.body().joint.value().value, -20.0);
        rig.editor.setJointKind(Joint::Kind::Slider);
        rig.drag(faceOf({0, 0, -3}), faceOf({0, 0, -3}) + glm::dvec3(0, 0.6, 0));
        QCOMPARE(rig.body().joint.value().value, 0.5);
    }

    void aBodyPlacedUnderSymmetryAppearsOnTheOtherSide() {
        BodyRig rig({.name = "Turret", .scale = 0.5, .position = {-0.5, 0, -9}});
        rig.editor.activate(mainBody);
        rig.mirrorIn(0, 0);
        rig.editor.activate(rig.id);
        rig.editor.duplicate(Link::ToOriginals);
        rig.hover(faceOf({6, -1, 3}));
        QCOMPARE(rig.tools.feedback().ghosts.size(), 2U);
        rig.click(faceOf({6, -1, 3}));
        const std::vector<Body>& bodies = rig.ship().bodies().all();
        QCOMPARE(bodies.size(), 4U);
        QVERIFY(cellsAround(boundsOf(rig.ship(), bodies[2].id)) == Box::of({6, 0, 3}));
        QVERIFY(cellsAround(boundsOf(rig.ship(), bodies[3].id)) == Box::of({-7, 0, 3}));
        QCOMPARE(rig.ship().bodies().owners().size(), 2U);
    }

    void aTurretDrawnUnderSymmetryBecomesTwinsWithItsHinge() {
        BodyRig rig({.name = "Other"}, {});
        rig.editor.activate(mainBody);
        rig.mirrorIn(0, 0);
        rig.editor.add();
        rig.click(faceOf({6, -1, 3}));
        const auto cells = posedCells(rig.ship());
        rig.editor.setJointKind(Joint::Kind::Hinge);
        QVERIFY(posedCells(rig.ship()) == cells);
        rig.editor.rename(rig.document.activeBody(), "Turret");
        const BodyId twin = rig.ship().bodies().named("Turret 2")->id;
        QVERIFY(rig.ship().bodies().pivotOf(twin) == glm::dvec3(-6.5, 0.5, 3.5));

        // A barrel that is drawn on one is on both.
        rig.editor.add();
        rig.click(faceOf({6, 0, 3}));
        QVERIFY(cellsAround(boundsOfBranch(rig.ship(), twin)) == Box({{-7, 0, 3}, {-7, 1, 3}}));
    }

    void linkedCopiesShareLimitsAndKeepTheirOwnPose() {
        BodyRig rig({.name = "Turret", .position = {0, 0, -9}, .joint = Joint{.value = 50}});
        rig.editor.duplicate(Link::ToOriginals);
        rig.click(faceOf({6, -1, 3}));
        rig.tools.cancel();
        rig.editor.pose("Limit", [](Body& body) { body.joint = Joint{.min = -10, .max = 70, .value = 5}; });
        QVERIFY((rig.body().joint == Joint{.min = -10, .max = 70, .value = 50}));
    }

    void aNewBlockSizeLeavesTheBodyWhereItIs() {
        BodyRig rig({.name = "Pod"}, hullIn({20, 0, 20}, {23, 3, 23}));
        rig.editor.run("Size", [&](const Ship& ship) { return setBlockSize(ship, rig.id, 0.5); });
        QVERIFY(cellsAround(boundsOf(rig.ship(), rig.id)) == Box({{21, 1, 21}, {22, 2, 22}}));
    }

    void aSocketGoesOnTheClickedFaceOfEveryCopy() {
        BodyRig rig({.name = "Gun", .position = {5, 0, 0}});
        rig.editor.addMirroredCopy();
        rig.tools.activate(socketToolId);
        rig.click(faceOf({6, 1, 0}, Direction::Starboard));
        const Socket image = rig.ship().bodies().all().back().sockets.at(0);
        QVERIFY(rig.body().sockets.at(0).position == glm::dvec3(2, 1.5, 0.5));
        QVERIFY(image.position == glm::dvec3(-2, 1.5, 0.5) && image.orientation.forward() == Direction::Port);
    }

    void aPieceWithBodiesIsPastedAsBodies() {
        BodyRig rig({.name = "Pod"});
        const Ship source = shipWithBodies();
        const Ship piece = decodeShip(
            encodeShip(pieceWithBranch(source, source.bodies().named("Turret")->id)), rig.ship().catalog);
        floatShip(rig.document, rig.tools, piece, {{}, "Paste", true});
        QCOMPARE(rig.ship().bodies().size(), 4U);
        QCOMPARE(rig.editor.active().joint, source.bodies().named("Turret")->joint);
        QCOMPARE(rig.ship().typeOf(rig.document.grid().blocks.get(Cell(0))).id, "plate");
    }

    void theSummarySaysWhichLayerWins() {
        BodyRig rig({.name = "Nacelle", .position = {0, -2, 0}}, hullIn(Cell(0), Cell(2)));
        const auto summary = [&](BodyId id) { return summarizeBody(rig.ship(), Overlaps(rig.ship()), id); };
        QVERIFY(summary(rig.id).covering == hullIn({0, 1, 0}, {2, 1, 2}));
        QVERIFY(summary(rig.id).sentences.back().startsWith("It wins 9"));
        QVERIFY(summary(mainBody).sentences.back().startsWith("It loses 9"));
    }

    void randomUseUndoesAndRedoesToTheSameBytes() {
        Dice dice(8);
        BodyRig rig({.name = "First", .position = {3, 0, 0}});
        rig.editor.activate(mainBody);
        rig.mirrorIn(0, 0);
        std::map<int, QByteArray> states{{rig.steps(), encodeShip(rig.ship())}};
        const auto anyBody = [&] {
            return rig.ship()
                .bodies()
                .all()[dice.between(0, static_cast<int>(rig.ship().bodies().size()) - 1)]
                .id;
        };
        const auto anywhere = [&] { return glm::dvec3(dice.cellIn({{-8, 0, -8}, {8, 1, 8}})) + 0.4; };
        const std::vector<std::function<void()>> belowMain{
            [&] { rig.editor.remove(); },
            [&] { rig.editor.merge(); },
            [&] { rig.editor.unlink(); },
            [&] { rig.editor.addMirroredCopy(); },
            [&] { rig.editor.reorder(dice.chance(0.5)); },
            [&] { rig.editor.reparent(rig.document.activeBody(), anyBody(), {}); },
            [&] {
                rig.editor.setJointKind(dice.chance(0.5) ? std::optional(Joint::Kind::Hinge) : std::nullopt);
            },
            [&] {
                rig.editor.pose("Move", [&](Body& body) {
                    body.position += dice.cellIn({Cell(-3), Cell(3)});
                });
            },
            [&] {
                rig.editor.duplicate(dice.chance(0.5) ? Link::None : Link::ToOriginals);
                rig.click(anywhere());
                rig.tools.cancel();
            }};
        for (int step = 0; step < 300; ++step) {
            rig.editor.activate(anyBody());
            if (dice.chance(0.15)) {
                rig.document.history().setIndex(std::max(1, rig.steps() + dice.between(-4, 4)));
                QVERIFY(encodeShip(rig.ship()) == states.at(rig.steps()));
            } else if (dice.chance(0.3)) {
                rig.click(anywhere());
            } else if (rig.document.activeBody() == mainBody) {
                rig.document.setSelection(hullIn(dice.cellIn({{1, -1, -9}, {5, -1, 0}}), {7, 0, 3}));
                dice.chance(0.5) ? rig.editor.add() : rig.editor.addFromSelection();
            } else {
                belowMain[rig.ship().bodies().size() > 25 ? 0 : dice.between(0, 8)]();
            }
            rig.jobs.finishAll();
            states[rig.steps()] = encodeShip(rig.ship());
        }
        QVERIFY2(rig.notices.filter("Internal").empty(), qPrintable(rig.notices.join('\n')));
        QVERIFY(rig.steps() > 50);
        for (int index = rig.steps(); index >= 1; --index) {
            rig.document.history().setIndex(index);
            QVERIFY(encodeShip(rig.ship()) == states.at(index));
        }
    }
};

QTEST_GUILESS_MAIN(BodyToolsTest)
#include "body_tools_test.moc"
