#include "core/edit/halves.h"
#include "core/edit/selection.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"
#include "editor/features/selection/selection_commands.h"
#include "editor/features/shaping/shaping_commands.h"
#include "editor/features/symmetry/mirror_half.h"
#include "editor/tools/paste_tool.h"
#include "tests/editor/tools/tool_rig.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

Octree plate() {
    return boxOf({-8, 0, -8}, {8, 0, 8});
}

Octree crateAt(const Cell& min) {
    return boxOf(min, min + 1, blockOf("armor"));
}

Octree cratesAt(int x, int z) {
    return overlaid(crateAt({x, 1, z}), crateAt({-x - 1, 1, z}));
}

void selectBy(ToolRig& rig, SelectBy method) {
    rig.document.setSelection({});
    rig.tools.settings().update([&](ToolOptions& options) { options.selectBy = method; });
}

SelectionCommands commandsOf(ToolRig& rig) {
    return {rig.document, rig.tools};
}

} // namespace

class ArrangingToolsTest : public QObject {
    Q_OBJECT

private slots:
    void eachMethodSelectsItsBlocks() {
        const Octree loose = boxOf({0, 5, 0}, {0, 5, 0}, blockOf("armor").withColor(1));
        const Octree joined = overlaid(plate(), cratesAt(4, 0));
        ToolRig rig(overlaid(joined, loose), "select");
        rig.drag(faceOf({4, 2, 1}), faceOf({5, 1, 0}, Direction::Fore));
        QVERIFY(sameCells(rig.selection(), crateAt({4, 1, 0})));
        selectBy(rig, SelectBy::Color);
        rig.click(faceOf({4, 2, 1}));
        QVERIFY(sameCells(rig.selection(), cratesAt(4, 0)));
        selectBy(rig, SelectBy::Type);
        rig.click(faceOf({4, 2, 1}));
        QVERIFY(sameCells(rig.selection(), overlaid(cratesAt(4, 0), loose)));
        selectBy(rig, SelectBy::Connection);
        rig.click(faceOf({4, 2, 1}));
        QVERIFY(sameCells(rig.selection(), joined));
        selectBy(rig, SelectBy::Rectangle);
        rig.lookAlong({0, -1, 0});
        rig.drag({6, 0, 2}, {3, 0, -1});
        QVERIFY(sameCells(rig.selection(), within(joined, {{3, 0, -1}, {5, 9, 1}})));
    }

    void selectionsAreAddedSubtractedInvertedAndCleared() {
        ToolRig rig(plate(), "select");
        rig.drag(faceOf({0, 0, 0}), faceOf({3, 0, 3}));
        rig.drag(faceOf({-5, 0, 0}), faceOf({-1, 0, 3}), Qt::ShiftModifier);
        rig.drag(faceOf({-8, 0, 0}), faceOf({8, 0, 0}), Qt::ControlModifier);
        QVERIFY(sameCells(rig.selection(), boxOf({-5, 0, 1}, {3, 0, 3})));
        commandsOf(rig).invertSelection();
        QCOMPARE(rig.selection().cellCount(), 17U * 17 - 27);
        rig.click(gridAt(20, 20));
        QVERIFY(rig.selection().empty());
        QCOMPARE(rig.steps(), 0);
    }

    void oneCellOfALargeBlockSelectsItAll() {
        ToolRig rig(wholeBlock(Cell(0), blockOf("large-reactor"), *shipOf().catalog), "select");
        rig.click(faceOf({2, 2, 0}));
        QCOMPARE(rig.selection().cellCount(), 27U);
    }

    void theGizmoMovesTheSelectionAndItsMirrorImage() {
        ToolRig rig(overlaid(plate(), cratesAt(3, 0)), "select");
        rig.mirrorIn(0, 1);
        rig.document.setSelection(crateAt({3, 1, 0}));
        rig.press({7, 2, 1});
        rig.hover({10, 2, 1});
        QVERIFY(rig.ghosts() == cratesAt(6, 0));
        rig.release({10, 2, 1});
        QVERIFY(rig.blocks() == overlaid(plate(), cratesAt(6, 0)));
        QVERIFY(sameCells(rig.selection(), crateAt({6, 1, 0})));
        QCOMPARE(rig.steps(), 1);
    }

    void blocksThatAMovePassesThroughComeBack() {
        ToolRig rig(overlaid(plate(), crateAt({0, 1, 0})), "select");
        rig.document.setSelection(crateAt({0, 1, 0}));
        for (int i = 0; i < 3; ++i)
            rig.key(Qt::Key_Down);
        QVERIFY(rig.blocks() == overlaid(plate(), crateAt({0, -2, 0})));
    }

    void aPairMovesApartAndKeepsItsDifferences() {
        ToolRig rig(overlaid(plate(), cratesAt(3, 0)), "select");
        rig.mirrorIn(0, 1);
        rig.lookAlong({0, -1, 0});
        rig.document.setSelection(cratesAt(3, 0));
        rig.key(Qt::Key_Right);
        QVERIFY(rig.blocks() == overlaid(plate(), cratesAt(4, 0)));

        Octree unlike = cratesAt(4, 0);
        unlike.set({4, 1, 0}, blockOf("door"));
        GridProperties unmirrored = rig.document.ship().properties();
        unmirrored.symmetry = {};
        rig.document.setProperties("Symmetry off", unmirrored);
        rig.document.commit("Door", {rig.document.target(), {{EditMode::Set, unlike}}});
        rig.mirrorIn(0, 1);
        rig.document.setSelection(unlike);
        rig.key(Qt::Key_Down);
        QVERIFY(rig.blocks() == overlaid(plate(), translated(unlike, {0, 0, 1})));
    }

    void theWholeShipTakesItsPlaneAlong() {
        ToolRig rig(plate(), "select");
        rig.mirrorIn(0, 1);
        rig.lookAlong({0, -1, 0});
        commandsOf(rig).selectAll();
        rig.key(Qt::Key_Right);
        QVERIFY(rig.blocks() == translated(plate(), {1, 0, 0}));
        QCOMPARE(rig.document.ship().symmetry[0].halfCells, 3);
        rig.tools.turn(AxisMap::quarterTurns(2, 1));
        QVERIFY(rig.blocks() == boxOf({1, -8, -8}, {1, 8, 8}));
        QVERIFY(!rig.document.ship().symmetry[0].enabled);
        QVERIFY(rig.document.ship().symmetry[1] == MirrorPlane({true, 1}));
    }

    void aMoveThatWouldLoseBlocksIsRefused() {
        const Octree turret = wholeBlock({1, 1, 0}, blockOf("turret"), *shipOf().catalog);
        ToolRig rig(overlaid(plate(), turret), "select");
        rig.mirrorIn(0, 1);
        rig.lookAlong({0, 0, -1});
        rig.document.setSelection(turret);
        rig.key(Qt::Key_Left);
        rig.document.setSection({true, Direction::Up, 1});
        rig.key(Qt::Key_Up);
        QCOMPARE(rig.notices.size(), 2);
        QCOMPARE(rig.steps(), 0);
    }

    void fourTurnsOrTwoFlipsPutTheSelectionBack() {
        const Octree part = Dice(1).blocksIn({{0, 1, 0}, {4, 2, 1}}, 0.8);
        ToolRig rig(overlaid(plate(), part), "select");
        rig.document.setSelection(part);
        for (const auto& [map, times] : {std::pair{AxisMap::quarterTurns(2, 1), 4}, {AxisMap::mirror(0), 2}})
            for (int done = 1; done <= times; ++done) {
                rig.tools.turn(map);
                QCOMPARE(rig.blocks() == overlaid(plate(), part), done == times);
            }
    }

    void aPasteFloatsUntilItIsPutDown() {
        ToolRig rig(plate(), "paint");
        rig.mirrorIn(0, 1);
        floatBlocks(rig.tools, {crateAt(Cell(100)), "Paste"});
        rig.hover(faceOf({4, 0, 2}));
        QVERIFY(rig.ghosts() == cratesAt(4, 2) && rig.blocks() == plate());
        QVERIFY(rig.tools.cancel());
        QCOMPARE(rig.tools.currentInfo().id, QString("paint"));

        floatBlocks(rig.tools, {crateAt({4, 0, 2}), "Paste", true});
        rig.hover(faceOf({-7, 0, 7}));
        rig.key(Qt::Key_Up);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.blocks() == overlaid(plate(), cratesAt(4, 2)));
        QVERIFY(sameCells(rig.selection(), crateAt({4, 1, 2})));
        QCOMPARE(rig.tools.currentInfo().id, QString("select"));
    }

    void aLargePasteHasMirroredGhostsToo() {
        ToolRig rig;
        rig.mirrorIn(0, 0);
        floatBlocks(rig.tools, {boxOf(Cell(0), Cell(30)), "Paste"});
        rig.hover(gridAt(40, 7));
        const Octree ghosts = rig.ghosts();
        rig.click(gridAt(40, 7));
        QVERIFY(rig.blocks() == ghosts && ghosts.cellCount() == 2U * 31 * 31 * 31);
    }

    void aPartIsStampedAgainAndAgain() {
        ToolRig rig(plate());
        floatBlocks(rig.tools, {crateAt(Cell(0)), "Part", false, true});
        rig.click(faceOf({4, 0, 2}));
        rig.click(faceOf({-5, 0, 2}));
        QVERIFY(rig.blocks() == overlaid(plate(), cratesAt(4, 2)));
        QCOMPARE(rig.steps(), 2);
    }

    void stretchingFollowsTheDrag() {
        ToolRig rig(overlaid(plate(), crateAt({0, 1, 5})), "stretch");
        rig.drag(faceOf({5, 0, 0}), faceOf({5, 0, 6}));
        QVERIFY(rig.blocks() == overlaid(boxOf({-8, 0, -8}, {8, 0, 14}), crateAt({0, 1, 11})));
        rig.drag(faceOf({5, 0, 0}), faceOf({5, 0, 6}), Qt::ShiftModifier);
        QVERIFY(rig.blocks() == overlaid(plate(), crateAt({0, 1, 5})));
    }

    void aMirrorPlaneIsDraggedByHalfCells() {
        ToolRig rig(plate(), "mirror-plane");
        rig.mirrorIn(0, 1);
        rig.drag({3, 0.5, 0.5}, {4.5, 0.5, 0.5});
        QCOMPARE(rig.document.ship().symmetry[0].halfCells, 4);
        rig.undo();
        QCOMPARE(rig.document.ship().symmetry[0].halfCells, 1);
    }

    void hollowingAnUnevenShipUnderSymmetryCutsNoWall() {
        const Octree ship = boxOf({-3, 0, 0}, {8, 5, 5});
        ToolRig rig(ship);
        rig.mirrorIn(0, 1);
        ShapingCommands(rig.tools).hollow(1);
        QVERIFY(rig.blocks() == without(ship, boxOf({-2, 1, 1}, {7, 4, 4})));
        ShapingCommands(rig.tools).fillInside();
        QVERIFY(rig.blocks() == ship);
        ShapingCommands(rig.tools).fillInside();
        QVERIFY(rig.blocks() == ship && rig.notices.size() == 1);
    }

    void commandsKeepToTheSelectionItsImageAndTheSection() {
        const Octree ship = overlaid(overlaid(plate(), cratesAt(4, -5)), cratesAt(4, 4));
        ToolRig rig(ship);
        rig.mirrorIn(0, 1);
        rig.document.setSelection(crateAt({4, 1, 4}));
        ShapingCommands(rig.tools).smooth();
        QCOMPARE(without(rig.blocks(), ship).cellCount(), 2U * 12);
        QCOMPARE(rig.selection().cellCount(), 8U + 12);
        QVERIFY(asymmetricBlocks(rig.document.ship()).empty());
        rig.undo();
        rig.document.setSection({true, Direction::Up, 1});
        ShapingCommands(rig.tools).replaceType(blockOf("armor").type(), blockOf("glass").type());
        QVERIFY(rig.blocks() == overlaid(ship, overlaid(boxOf({4, 1, 4}, {5, 1, 5}, blockOf("glass")),
                                                        boxOf({-5, 1, 4}, {-4, 1, 5}, blockOf("glass")))));
    }

    void aSelectionIsRepeatedAndErasedOnBothSides() {
        ToolRig rig(cratesAt(4, 0));
        rig.mirrorIn(0, 1);
        rig.document.setSelection(crateAt({4, 1, 0}));
        commandsOf(rig).repeat(Direction::Aft, 2, 1);
        QVERIFY(rig.blocks() == overlaid(cratesAt(4, 0), overlaid(cratesAt(4, 3), cratesAt(4, 6))));
        commandsOf(rig).eraseSelection("Delete");
        QVERIFY(rig.blocks().empty());
    }

    void aSectionThatHidesPartOfAMovedSelectionDeletesNothing() {
        ToolRig rig(overlaid(plate(), crateAt({0, 1, 0})), "select");
        rig.document.setSelection(crateAt({0, 1, 0}));
        rig.key(Qt::Key_Right);
        const std::uint64_t cells = rig.blocks().cellCount();
        rig.document.setSection({true, Direction::Up, 1});
        rig.key(Qt::Key_Right);
        QCOMPARE(rig.steps(), 2);
        QCOMPARE(rig.blocks().cellCount(), cells);
    }

    void undoLeavesAPartInHandButDropsAPaste() {
        ToolRig rig(plate());
        floatBlocks(rig.tools, {crateAt(Cell(0)), "Stamp", false, true});
        QVERIFY(!rig.tools.interrupt() && rig.tools.currentInfo().id == "paste");
        floatBlocks(rig.tools, {crateAt(Cell(0)), "Paste"});
        QVERIFY(rig.tools.interrupt() && rig.tools.currentInfo().id == "place");
    }

    void mirroringAnEmptyHalfLosesNothing() {
        ToolRig rig(crateAt(Cell(4)));
        runMirrorHalf(rig.tools, Direction::Port, 1);
        QVERIFY(rig.blocks() == crateAt(Cell(4)) && rig.notices.size() == 1);
    }
};

QTEST_GUILESS_MAIN(ArrangingToolsTest)
#include "arranging_tools_test.moc"
