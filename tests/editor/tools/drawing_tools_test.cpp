#include "core/edit/halves.h"
#include "core/edit/selection.h"
#include "core/edit/smooth.h"
#include "core/edit/solids.h"
#include "core/model/octree_algebra.h"
#include "editor/features/drawing/drawing_tools.h"
#include "tests/editor/tools/tool_rig.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

constexpr Color red = 0xFF0000;

glm::dvec3 above(double cells) {
    return {0, cells, 0};
}

Octree deck() {
    return boxOf({-8, 0, -8}, {8, 1, 8});
}

Octree steppedDeck() {
    return overlaid(deck(), boxOf({-3, 2, 2}, {3, 2, 6}));
}

} // namespace

class DrawingToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickPlacesWhatTheGhostShowed() {
        ToolRig rig;
        rig.hover(gridAt(2, -3));
        QVERIFY(rig.ghosts() == boxOf({2, 0, -3}, {2, 0, -3}));
        rig.click(gridAt(2, -3));
        rig.click(faceOf({2, 0, -3}, Direction::Starboard));
        QVERIFY(rig.blocks() == boxOf({2, 0, -3}, {3, 0, -3}));
        rig.click(faceOf({2, 0, -3}), Qt::ShiftModifier);
        QVERIFY(rig.blocks() == boxOf({3, 0, -3}, {3, 0, -3}));
    }

    void theGridCanBeUsedFromBelowAndFromTheSide() {
        ToolRig rig;
        rig.lookAlong({0.2, 1, 0.1});
        rig.click({4.5, 1, 4.5});
        rig.lookAlong({-1, 0, 0});
        rig.click({0, 7.5, -2.5});
        QVERIFY(rig.blocks().get({4, 0, 4}) && rig.blocks().get({0, 7, -3}));
    }

    void aQuickDragIsOneStepWithNoGapsAndNoTowers() {
        ToolRig rig;
        rig.press(gridAt(0, 0));
        rig.hover(gridAt(20, 0));
        rig.hover(gridAt(0, 0));
        QVERIFY(rig.document.committedShip().blocks.empty());
        rig.release(gridAt(0, 0));
        QVERIFY(rig.blocks() == boxOf(Cell(0), {20, 0, 0}));
        QCOMPARE(rig.steps(), 1);
    }

    void escapeDropsWhatAnyToolHasBegun() {
        for (const char* tool :
             {"place", "erase", "paint", "line", "box", "brush", "push-pull", "smooth", "stretch"}) {
            ToolRig rig(steppedDeck(), tool);
            rig.choose(blockOf("armor"));
            rig.press(faceOf({0, 1, 0}));
            rig.hover(faceOf({4, 1, 0}));
            QVERIFY2(rig.tools.cancel(), tool);
            rig.release(faceOf({4, 1, 0}));
            QVERIFY2(rig.blocks() == steppedDeck() && rig.steps() == 0, tool);
        }
    }

    void erasingDoesNotDrillAndPaintingKeepsTheType() {
        ToolRig rig(deck(), "erase");
        rig.drag(faceOf({0, 1, 0}), faceOf({5, 1, 0}));
        QVERIFY(rig.blocks() == without(deck(), boxOf({0, 1, 0}, {5, 1, 0})));
        rig.tools.activate("paint");
        rig.choose(blockOf("glass").withColor(red));
        rig.click(faceOf({-4, 1, 4}));
        QVERIFY(rig.blocks().get({-4, 1, 4}) == blockOf("hull").withColor(red));
    }

    void altPicksInEveryDrawingTool() {
        const Block gun = blockOf("gun", Shape::Cube, Orientation::facing(Direction::Port)).withColor(red);
        for (const char* tool : {"place", "erase", "paint", "pick", "box", "fill"}) {
            ToolRig rig(boxOf(Cell(0), Cell(0), gun), tool);
            rig.click(faceOf(Cell(0)), Qt::AltModifier);
            QVERIFY(rig.tools.settings().options().block == gun);
            QCOMPARE(rig.steps(), 0);
        }
    }

    void aSlopeFitsItsNeighboursUntilItIsTurned() {
        ToolRig rig(steppedDeck());
        rig.choose(blockOf("hull", Shape::Slope));
        rig.hover(faceOf({4, 1, 4}));
        const Block fitted = smoothed(shipOf(steppedDeck())).get({4, 2, 4});
        QVERIFY(rig.ghosts().get({4, 2, 4}) == fitted);
        const AxisMap quarter = AxisMap::quarterTurns(1, 1);
        rig.tools.turn(quarter);
        rig.click(faceOf({4, 1, 4}));
        QVERIFY(rig.blocks().get({4, 2, 4}) == rig.document.ship().catalog->mapped(fitted, quarter));
    }

    void aLargeThrusterStandsCentredOnTheFaceAndPointsAway() {
        ToolRig rig(deck());
        rig.choose(blockOf("large-thruster"));
        rig.click(faceOf({8, 1, 0}, Direction::Starboard));
        const Octree placed = without(rig.blocks(), deck());
        QVERIFY(placed.bounds() == Box({{9, 0, -1}, {12, 2, 1}}));
        QCOMPARE(placed.get({9, 0, 0}).orientation().forward(), Direction::Starboard);
        rig.click(faceOf({8, 1, -2}, Direction::Starboard));
        QCOMPARE(rig.notices.size(), 1);
        rig.click(faceOf({12, 2, 1}), Qt::ShiftModifier);
        QVERIFY(rig.blocks() == deck());
    }

    void aBoxTakesItsBaseAndThenItsHeight() {
        ToolRig rig({}, "box");
        rig.drag(gridAt(1, 2), gridAt(5, 9));
        rig.hover(gridAt(5, 9) + above(3));
        QCOMPARE(rig.tools.feedback().label, QString("5 × 4 × 8"));
        QVERIFY(rig.blocks().empty());
        rig.key(Qt::Key_Return);
        QVERIFY(rig.blocks() == boxOf({1, 0, 2}, {5, 3, 9}));
    }

    void aBaseStopsAtTheEdgeOfItsFace() {
        ToolRig rig(deck(), "box");
        rig.drag(faceOf({5, 1, 3}), faceOf({8, 1, 0}, Direction::Starboard) - above(0.4));
        rig.key(Qt::Key_Return);
        QVERIFY(without(rig.blocks(), deck()) == boxOf({5, 2, 0}, {8, 2, 3}));
    }

    void aBoxThatChangesBlocksFollowsTheHull() {
        ToolRig rig(steppedDeck(), "box");
        rig.choose(blockOf("hull"), DrawMode::Erase);
        rig.drag(faceOf({0, 2, 4}), faceOf({6, 1, -2}));
        rig.key(Qt::Key_Return);
        QVERIFY(rig.blocks() == without(steppedDeck(), boxOf({0, 1, -2}, {6, 2, 4})));
    }

    void lookingAtADraftFromElsewhereLeavesItsHeight() {
        ToolRig rig({}, "box");
        rig.drag(gridAt(0, 0), gridAt(2, 2));
        rig.hover(gridAt(2, 2) + above(3));
        rig.lookAlong({1, -0.3, 0.2});
        rig.click(gridAt(9, 9));
        QVERIFY(rig.blocks() == boxOf(Cell(0), {2, 3, 2}));
    }

    void fromAboveTheHeightFollowsThePointerUpTheScreen() {
        ToolRig rig({}, "box");
        rig.lookAlong({0, -1, 0});
        rig.drag(gridAt(0, 0), gridAt(2, 2));
        rig.click(gridAt(2, -3));
        QVERIFY(rig.blocks() == boxOf(Cell(0), {2, 5, 2}));
    }

    void plainSolidsMatchTheirGhostsInEveryMode() {
        for (const char* tool : {"box", "ellipsoid", "cylinder", "cone", "wedge"})
            for (const DrawMode mode : {DrawMode::Add, DrawMode::Erase, DrawMode::Paint, DrawMode::Replace}) {
                const Octree slab = boxOf({-9, -6, -9}, {9, 0, 9});
                ToolRig rig(slab, tool);
                rig.tools.settings().update([](ToolOptions& options) { options.plainCubes = true; });
                rig.mirrorIn(0, 1);
                rig.choose(blockOf("armor"), mode);
                rig.drag(faceOf({2, 0, -4}), faceOf({8, 0, 5}));
                const glm::dvec3 top = faceOf({8, 0, 5}) + above(mode == DrawMode::Add ? 4 : -4);
                rig.hover(top);
                const Octree ghost = rig.ghosts();
                QVERIFY(ghost.bounds().size() == Cell(17, 5, 10));
                rig.click(top);
                const Block expected[] = {blockOf("armor"),
                                          {},
                                          blockOf("hull").withColor(blockOf("armor").color()),
                                          blockOf("armor")};
                QVERIFY(rig.blocks() == overlaid(without(slab, ghost), withBlocksChanged(ghost, [&](Block) {
                                                     return expected[static_cast<int>(mode)];
                                                 })));
                QCOMPARE(rig.steps(), 1);
            }
    }

    void aSolidFromTheMirrorPlaneIsOneSolid() {
        ToolRig rig({}, "ellipsoid");
        rig.mirrorIn(0, 1);
        rig.tools.settings().update([](ToolOptions& options) { options.hollow = options.plainCubes = true; });
        rig.drag(gridAt(0, 0), gridAt(6, 14));
        rig.click(gridAt(6, 14) + above(8));
        QVERIFY(sameCells(
            rig.blocks(),
            solidCells({SolidKind::Ellipsoid, {{-6, 0, 0}, {6, 8, 14}}, Direction::Up, Direction::Fore, 1})));
    }

    void aLineKeepsToAnAxisWithCtrl() {
        ToolRig rig({}, "line");
        rig.drag(gridAt(0, 0), gridAt(2, 9), Qt::ControlModifier);
        QVERIFY(rig.blocks() == boxOf(Cell(0), {0, 0, 9}));
    }

    void aFaceIsPulledOutAndPushedIn() {
        ToolRig rig(steppedDeck(), "push-pull");
        rig.drag(faceOf({0, 2, 4}), faceOf({0, 7, 4}));
        QVERIFY(rig.blocks() == overlaid(deck(), boxOf({-3, 2, 2}, {3, 7, 6})));
        rig.drag(faceOf({0, 7, 4}), faceOf({0, 1, 4}));
        QVERIFY(rig.blocks() == deck());
        rig.click(faceOf({0, 1, 0}));
        QVERIFY(rig.blocks() == boxOf({-8, 0, -8}, {8, 2, 8}));
    }

    void fillStopsAtOtherColoursAndAtWalls() {
        const Octree wall = boxOf({0, 0, -8}, {0, 1, 8}, blockOf("armor"));
        const Octree pool = boxOf({-6, 1, -6}, {-2, 1, 3});
        ToolRig rig(without(overlaid(deck(), wall), pool), "fill");
        rig.click(faceOf({-4, 0, 0}));
        QVERIFY(rig.blocks() == overlaid(deck(), wall));
        rig.click(faceOf({-4, 1, 0}));
        QCOMPARE(rig.notices.size(), 1);
        rig.choose(blockOf("hull").withColor(red), DrawMode::Paint);
        rig.click(faceOf({4, 1, 0}));
        QVERIFY(blocksWhere(rig.blocks(), [](Block block) { return block.color() == red; }).bounds() ==
                Box({{1, 0, -8}, {8, 1, 8}}));
    }

    void theSmoothBrushGivesWhatTheCommandDoes() {
        ToolRig rig(steppedDeck(), "smooth");
        rig.tools.settings().update([](ToolOptions& options) { options.brushRadius = 3; });
        rig.drag(faceOf({-3, 2, 4}), faceOf({3, 2, 4}));
        QVERIFY(rig.blocks() == smoothed(shipOf(steppedDeck())));
        rig.drag(faceOf({-3, 2, 4}), faceOf({3, 2, 4}), Qt::ShiftModifier);
        QVERIFY(rig.blocks() == steppedDeck());
    }

    void everyDrawingToolObeysSymmetryAndTheSection() {
        const Octree ship =
            overlaid(without(steppedDeck(), boxOf({-7, 1, -7}, {7, 1, -2})), boxOf({-8, 3, -8}, {8, 5, 8}));
        const Box hidden{{-99, 3, -99}, Cell(99)};
        for (const ToolInfo& tool : drawingTools()) {
            if (tool.id == "pick")
                continue;
            ToolRig rig(ship, tool.id);
            rig.mirrorIn(0, 1);
            rig.document.setSection({true, Direction::Up, 2});
            rig.choose(blockOf("armor", Shape::Corner));
            rig.drag(faceOf({5, 0, -3}), faceOf({6, 4, -3}));
            rig.hover(faceOf({6, 9, -3}));
            rig.key(Qt::Key_Return);
            QVERIFY2(rig.steps() == 1 && asymmetricBlocks(rig.document.ship()).empty(), qPrintable(tool.id));
            QVERIFY2(within(rig.blocks(), hidden) == within(ship, hidden), qPrintable(tool.id));
        }
    }

    void aBlockPlacedOnACutFaceReplacesIt() {
        ToolRig rig(deck());
        rig.document.setSection({true, Direction::Up, 0});
        rig.choose(blockOf("glass"));
        rig.click(faceOf({3, 0, 3}));
        QVERIFY(rig.blocks() == overlaid(deck(), boxOf({3, 0, 3}, {3, 0, 3}, blockOf("glass"))));
    }

    void aBoxPastTheLimitsIsRefusedWithAReason() {
        ToolRig rig({}, "box");
        rig.drag(gridAt(-9000, -9000), gridAt(9000, 9000));
        rig.click(gridAt(9000, 9000) + above(9000));
        QVERIFY(rig.blocks().empty());
        QCOMPARE(rig.notices.size(), 1);
    }
};

QTEST_GUILESS_MAIN(DrawingToolsTest)

#include "drawing_tools_test.moc"
