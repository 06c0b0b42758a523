#include "core/edit/halves.h"
#include "core/edit/long_slope.h"
#include "core/model/octree_algebra.h"
#include "tests/editor/tools/tool_rig.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

Block piece(const char* name, Direction thickEnd = Direction::Fore) {
    return blockOf("hull", shapeNamed(name).value(), Orientation::facing(thickEnd));
}

Octree slopeOn(const Box& base, const char* name, Direction thinEnd, Direction up = Direction::Up) {
    return blocksOf({piece(name), base, up, thinEnd}, *shipOf().catalog);
}

} // namespace

class SlopeDragTest : public QObject {
    Q_OBJECT

private slots:
    void aClickPlacesOnePieceAndAShortDragAllOfThem() {
        ToolRig rig;
        rig.choose(piece("slope-3x1-2"));
        rig.drag(gridAt(5, 5) + glm::dvec3(0.4, 0, 0), gridAt(5, 5) + glm::dvec3(0.6, 0, 0));
        QCOMPARE(rig.blocks().cellCount(), 1U);
        QCOMPARE(rig.blocks().get({5, 0, 5}).shape(), piece("slope-3x1-2").shape());
        rig.undo();
        rig.drag(gridAt(0, 0), gridAt(0, 1));
        QVERIFY(toMap(rig.blocks()) == (BlockMap{{{0, 0, 0}, piece("slope-3x1-1", Direction::Aft)},
                                                 {{0, 0, 1}, piece("slope-3x1-2", Direction::Aft)},
                                                 {{0, 0, 2}, piece("slope-3x1-3", Direction::Aft)}}));
    }

    void aLongerDragRisesAndWidensAsItsGhostShows() {
        ToolRig rig;
        rig.choose(piece("slope-2x1-tip"));
        rig.press(gridAt(0, 0));
        rig.hover(gridAt(-4, 0));
        rig.hover(gridAt(-4, 9));
        const Octree expected = slopeOn({{-5, 0, 0}, {0, 0, 9}}, "slope-2x1-tip", Direction::Starboard);
        QVERIFY(rig.ghosts() == expected && rig.blocks().empty());
        QCOMPARE(rig.tools.feedback().label, QString("6 × 3 × 10"));
        rig.release(gridAt(-4, 9));
        QVERIFY(rig.blocks() == expected);
        QCOMPARE(rig.steps(), 1);
    }

    void itLeansOnAWallUnlessItIsReversed() {
        const Octree wall = boxOf({-3, 0, 1}, {3, 0, 1});
        const Box base{{0, 0, -3}, Cell(0)};
        ToolRig rig(wall);
        rig.choose(piece("slope-4x1-1"));
        rig.press(gridAt(0, 0));
        rig.hover(gridAt(0, -2));
        QVERIFY(rig.ghosts() == slopeOn(base, "slope-4x1-1", Direction::Fore));
        rig.tools.turn(AxisMap::quarterTurns(1, 1));
        QVERIFY(rig.ghosts() == slopeOn(base, "slope-4x1-1", Direction::Aft));
        QVERIFY(rig.tools.cancel());
        rig.release(gridAt(0, -2));
        QVERIFY(rig.blocks() == wall);
    }

    void itStandsOnAnyFaceAndCutsIntoOneWithCtrl() {
        const Octree hull = boxOf(Cell(0), {4, 4, 9});
        ToolRig rig(hull);
        rig.choose(piece("slope-2x1-base"));
        rig.drag(faceOf({4, 2, 1}, Direction::Starboard), faceOf({4, 3, 4}, Direction::Starboard));
        QVERIFY(without(rig.blocks(), hull) ==
                slopeOn({{5, 2, 1}, {5, 3, 4}}, "slope-2x1-tip", Direction::Fore, Direction::Starboard));
        rig.undo();
        rig.drag(faceOf({2, 4, 3}), faceOf({2, 4, 4}), Qt::ControlModifier);
        QVERIFY(rig.blocks() ==
                overlaid(hull, slopeOn({{2, 4, 3}, {2, 4, 4}}, "slope-2x1-tip", Direction::Fore)));
    }

    void itObeysSymmetryAndTheSection() {
        ToolRig rig;
        rig.mirrorIn(0, 1);
        rig.document.setSection({true, Direction::Up, 1});
        rig.choose(piece("slope-2x1-tip"));
        rig.drag(gridAt(2, 0), gridAt(9, 1));
        QVERIFY(rig.blocks().bounds() == Box({{-9, 0, 0}, {9, 1, 1}}));
        QVERIFY(asymmetricBlocks(rig.document.ship()).empty());
    }

    void aSlopePastTheLimitsIsRefusedWithAReason() {
        ToolRig rig;
        rig.choose(piece("slope-2x1-tip"));
        rig.drag(gridAt(-9000, -9000), gridAt(9000, 8000));
        QVERIFY(rig.blocks().empty());
        QCOMPARE(rig.notices.size(), 1);
    }
};

QTEST_GUILESS_MAIN(SlopeDragTest)
#include "slope_drag_test.moc"
