#include "core/edit/halves.h"
#include "core/model/octree_algebra.h"
#include "core/operations/body_operations.h"
#include "editor/features/loft/loft_edits.h"
#include "editor/tools/paste_tool.h"
#include "tests/editor/tools/tool_rig.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

const Loft& loftIn(const ToolRig& rig) {
    const Loft* const loft = rig.document.ship().loftOf(rig.document.activeBody());
    if (!loft)
        throw std::runtime_error("the active body has no loft");
    return *loft;
}

glm::dvec3 sizeOf(const Station& station) {
    return 2.0 * station.bounds().halfSize();
}

/// 12 wide about x = 0, 8 high about y = 0, and from z = -20 to 20, with its shoulder at -4.
void drawLoft(ToolRig& rig) {
    rig.mirrorIn(0, 0);
    rig.tools.activate("loft");
    rig.draftFrom(Direction::Up);
    rig.press({0, 0, 20});
    rig.hover({6, 0, -20});
    rig.type("\t8\n");
}

void clickCorners(ToolRig& rig, const std::vector<glm::dvec3>& corners) {
    for (const glm::dvec3& corner : corners)
        rig.click(corner);
}

/// Once the fits that run beside the drag have come.
void waitForPreview(ToolRig& rig) {
    rig.jobs.finishAll(true);
}

} // namespace

class DraftingToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aLoftShowsAGhostAndIsOneStep() {
        ToolRig rig({}, "loft");
        rig.press({0, 0, 0});
        rig.hover({8, 0, 20});
        waitForPreview(rig);
        const Octree ghost = rig.ghosts();
        QVERIFY(rig.blocks().empty());
        rig.release({8, 0, 20});
        QVERIFY(rig.blocks() == ghost);
        QVERIFY(rig.blocks().bounds() == Box({{0, 0, 0}, {7, 5, 19}}));
        QCOMPARE(rig.steps(), 1);
    }

    void stationsAreDraggedInTheSideTopAndFrontViews() {
        ToolRig rig;
        drawLoft(rig);
        QVERIFY(rig.blocks().bounds() == Box({{-6, -4, -20}, {5, 3, 19}}));
        rig.drag({6, 0, 20}, {9, 0, 20});
        QVERIFY(sizeOf(loftIn(rig).stations[2]) == glm::dvec3(18, 8, 0));

        rig.draftFrom(Direction::Starboard);
        rig.drag({0, 4, -4}, {0, 7, 2});
        QVERIFY(loftIn(rig).stations[1].bounds() == Bounds({{-6, -4, 2}, {6, 7, 2}}));
        rig.drag({0, 0, -20}, {0, -2, -26});
        QVERIFY(loftIn(rig).stations[0].bounds().center() == glm::dvec3(0, -2, -26));

        rig.click({0, 0, 20});
        rig.draftFrom(Direction::Fore);
        rig.drag({6, 4, 20}, {3, 6, 20});
        QVERIFY(loftIn(rig).stations[2].corners[1] == glm::dvec2(3, 6));
        QVERIFY(loftIn(rig).stations[2].corners[2] == glm::dvec2(-3, 6));
        QVERIFY(asymmetricBlocks(rig.document.ship()).empty());
        QCOMPARE(rig.steps(), 5);
    }

    void theDotsOfASharpNoseStayApart() {
        ToolRig rig;
        drawLoft(rig);
        rig.draftFrom(Direction::Starboard);
        rig.press({0, 1, -20});
        rig.type("0.5\n");
        // Its top is now 5 pixels from its middle.
        rig.press({0, -0.75 + 13 / ToolRig::pixelsPerCell, -20});
        rig.type("3\n");
        QCOMPARE(sizeOf(loftIn(rig).stations[0]).y, 3.0);
    }

    void aLoftFollowsTheDragLiveAndEscTakesItBack() {
        ToolRig rig;
        drawLoft(rig);
        const Ship before = rig.document.ship();
        rig.press({0, 0, 20});
        rig.hover({0, 0, 10});
        waitForPreview(rig);
        QCOMPARE(rig.blocks().bounds().max.z, 9);
        QVERIFY(rig.tools.cancel());
        QVERIFY(rig.document.ship() == before);
    }

    void stationsAreAddedRemovedAndGivenPresets() {
        ToolRig rig;
        drawLoft(rig);
        rig.click({0, 0, 8});
        QCOMPARE(loftIn(rig).stations.size(), 4U);
        rig.tools.choose(static_cast<int>(SectionPreset::Round));
        rig.jobs.finishAll();
        QVERIFY(loftIn(rig).stations[2].round && !loftIn(rig).stations[1].round);
        rig.drag({0, 0, 8}, {0, 0, 40});
        QCOMPARE(loftIn(rig).stations[2].z, 19.0);
        rig.key(Qt::Key_Delete);
        QCOMPARE(loftIn(rig).stations.size(), 3U);

        for (const SectionPreset preset :
             {SectionPreset::Diamond, SectionPreset::Round, SectionPreset::Chamfered, SectionPreset::Box}) {
            const double last = volumeOf(rig.blocks());
            rig.tools.choose(static_cast<int>(preset));
            QCOMPARE(volumeOf(rig.blocks()) > last, preset != SectionPreset::Diamond);
            QVERIFY(rig.tools.tool("loft").isChosen(static_cast<int>(preset)));
        }
    }

    void editingItsBlocksEndsALoftAndUndoBringsItBack() {
        ToolRig rig;
        drawLoft(rig);
        const Loft drawn = loftIn(rig);
        rig.tools.activate("erase");
        rig.click(faceOf({1, 3, 5}));
        QVERIFY(!rig.document.ship().loftOf(mainBody));
        rig.undo();
        QVERIFY(loftIn(rig) == drawn);
    }

    void aSecondLoftGetsALayerOnBothSides() {
        ToolRig rig;
        drawLoft(rig);
        const Octree hull = rig.blocks();
        rig.drag({9, 0, 2}, {13, 0, 18});
        QVERIFY(rig.blocks() == hull);
        QVERIFY(rig.document.activeBody() != mainBody);
        QCOMPARE(rig.document.grid().blocks.bounds().min.x, -13);
        rig.click({3, 0, 14});
        QCOMPARE(rig.document.activeBody(), mainBody);
    }

    void aMirroredLoftKeepsItsImageOnceThePlaneIsOff() {
        ToolRig rig({}, "loft");
        rig.mirrorIn(0, 0);
        rig.draftFrom(Direction::Up);
        rig.drag({8, 0, 0}, {12, 0, 20});
        GridProperties unmirrored = rig.document.ship().properties();
        unmirrored.symmetry = {};
        rig.document.setProperties("Symmetry", unmirrored);
        rig.drag({10, 0, 20}, {10, 0, 25});
        QVERIFY(rig.blocks().bounds().min.x == -12 && rig.blocks().bounds().max.z == 24);
    }

    void anOutlineOutlivesARefusalButNotItsBody() {
        ToolRig rig({}, "outline");
        const std::vector<glm::dvec3> square{{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4}};
        clickCorners(rig, square);
        rig.type("\n60000\n");
        QCOMPARE(rig.notices.size(), 1);
        rig.type("2\n");
        QVERIFY(rig.blocks() == boxOf({0, 0, 0}, {3, 1, 3}));
        clickCorners(rig, square);
        rig.document.restructure("New body", newBody(rig.document.ship(), mainBody, "Other"));
        QVERIFY(!rig.tools.cancel());
    }

    void anOutlineIsExtrudedOnTheWorkPlaneAndMirrored() {
        ToolRig rig({}, "outline");
        rig.mirrorIn(0, 0);
        rig.draftFrom(Direction::Up, {0, 3, 0});
        clickCorners(rig, {{0, 0, 0}, {8, 0, 8}, {0, 0, 8}, {0, 0, 0}});
        rig.type("0,5");
        waitForPreview(rig);
        const Octree ghost = rig.ghosts();
        rig.type("\n");
        QVERIFY(rig.blocks() == ghost);
        QVERIFY(ghost.bounds() == Box({{-8, 3, 0}, {7, 3, 7}}));
        QCOMPARE(volumeOf(ghost), 32.0);
        QCOMPARE(rig.steps(), 1);
    }

    void anOutlineCutsAndPaintsRightThrough() {
        ToolRig rig(boxOf({0, 0, 0}, {9, 5, 9}), "outline");
        rig.draftFrom(Direction::Up, {0, 2, 0});
        rig.choose(blockOf("hull"), DrawMode::Erase);
        clickCorners(rig, {{2, 0, 2}, {4, 0, 2}, {4, 0, 5}, {2, 0, 5}});
        rig.type("\n\n");
        QVERIFY(rig.blocks() == without(boxOf({0, 0, 0}, {9, 5, 9}), boxOf({2, 0, 2}, {3, 5, 4})));
        rig.choose(blockOf("hull").withColor(0xFF0000), DrawMode::Paint);
        clickCorners(rig, {{6, 0, -3}, {8, 0, -3}, {8, 0, 20}, {6, 0, 20}});
        rig.type("\n\n");
        const Octree red = boxOf({6, 0, 0}, {7, 5, 9}, blockOf("hull").withColor(0xFF0000));
        QVERIFY(withBlocksChanged(rig.blocks(), [](Block block) {
                    return block.color() == 0xFF0000 ? block : Block();
                }) == red);
    }

    void anOutlineLeavesWhatTheSectionHides() {
        ToolRig rig({}, "outline");
        rig.document.setSection({true, Direction::Up, 2});
        clickCorners(rig, {{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4}});
        rig.type("\n9\n");
        QVERIFY(rig.blocks() == boxOf({0, 0, 0}, {3, 2, 3}));
    }

    void cornersCanBeTypedAndTakenBack() {
        ToolRig rig({}, "outline");
        rig.draftFrom(Direction::Aft);
        clickCorners(rig, {{0, 0, 0}, {3, 9, 0}});
        rig.key(Qt::Key_Backspace);
        rig.type("6\t0\n4\t90\n6\t180\n\n2\n");
        QVERIFY(rig.blocks() == boxOf({0, 0, 0}, {5, 3, 1}));

        clickCorners(rig, {{10, 0, 0}, {12, 0, 0}, {14, 0, 0}});
        rig.type("\n");
        QVERIFY(rig.notices.last().contains("not in a line"));
    }

    void anOutlineStartsOnASlantedFace() {
        ToolRig rig({}, "wedge");
        rig.press(gridAt(0, 11));
        rig.hover(gridAt(9, 0));
        rig.type("\t\t12\n");
        const double ramp = volumeOf(rig.blocks());
        rig.tools.activate("outline");
        rig.click({3, 4, 4}, Qt::ControlModifier);
        clickCorners(rig, {{7, 4, 4}, {7, 8, 8}, {3, 8, 8}});
        rig.type("\n1.41\n");
        QVERIFY(std::abs(volumeOf(rig.blocks()) - ramp - 4 * 4 * 2) < 1);
    }

    void theBevelToolPreviewsAndMirrors() {
        ToolRig rig(boxOf({-4, 0, 0}, {3, 3, 9}), "bevel");
        rig.mirrorIn(0, 0);
        rig.press({3.8, 4, 5});
        rig.type("2");
        waitForPreview(rig);
        const Octree preview = rig.blocks();
        QCOMPARE(rig.steps(), 0);
        rig.type("\n");
        QVERIFY(rig.blocks() == preview);
        QCOMPARE(volumeOf(preview), 320.0 - 2 * 2 * 10);
        QCOMPARE(rig.steps(), 1);
    }

    void theReshapeToolScalesTapersAndShears() {
        const Octree box = boxOf({0, 0, 0}, {3, 3, 7});
        ToolRig rig(box, "reshape");
        rig.document.setSelection(box);
        rig.draftFrom(Direction::Starboard);
        rig.press({2, 2, 8});
        rig.type("150%\n");
        QVERIFY(rig.blocks() == boxOf({0, 0, 0}, {3, 3, 11}));
        QVERIFY(rig.selection() == rig.blocks());
        rig.undo();

        rig.tools.choose(1);
        rig.drag({2, 4, 0}, {2, 2, 0});
        QCOMPARE(volumeOf(rig.blocks()), 4.0 * 3 * 8);
        rig.undo();

        rig.tools.choose(2);
        rig.press({2, 4, 4});
        rig.hover({2, 4, 5});
        rig.type("\t45\n");
        QVERIFY(rig.blocks().bounds() == Box({{0, 0, 0}, {3, 3, 11}}));
        QCOMPARE(volumeOf(rig.blocks()), 128.0);
    }

    void theRulerGivesBlocksAndMetres() {
        ToolRig rig({}, "ruler");
        GridProperties large = rig.document.ship().properties();
        large.blockSizeM = 2.5;
        rig.document.setProperties("Size", large);
        rig.drag({0, 0, 0}, {3, 0, 4});
        QVERIFY2(rig.tools.feedback().label.startsWith("5 blocks, 12.5 m"),
                 qPrintable(rig.tools.feedback().label));
    }

    void sizesAreTypedDuringADrag_data() {
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("height");
        QTest::addColumn<int>("width");
        QTest::newRow("all at once") << "5\t7\t32\n"
                                     << "" << 5;
        QTest::newRow("the height afterwards") << "5\t7\n"
                                               << "32\n"
                                               << 5;
        QTest::newRow("in metres") << "2.5m\t3,5m\n"
                                   << "16m\n"
                                   << 5;
        QTest::newRow("corrected") << "59\b\t7\n"
                                   << "-32-\n"
                                   << 5;
        QTest::newRow("one left to the pointer") << "\t7\t32\n"
                                                 << "" << 3;
    }
    void sizesAreTypedDuringADrag() {
        QFETCH(QString, base);
        QFETCH(QString, height);
        QFETCH(int, width);
        ToolRig rig({}, "box");
        GridProperties small = rig.document.ship().properties();
        small.blockSizeM = 0.5;
        rig.document.setProperties("Size", small);
        rig.press(gridAt(0, 0));
        rig.hover(gridAt(2, -1));
        rig.type(base + height);
        QVERIFY(rig.blocks() == boxOf({0, 0, -6}, {width - 1, 31, 0}));
    }

    void aTypedWidthIsThatOfBothHalves() {
        for (const auto& [width, way] : {std::pair(8, 1), {9, 1}, {8, -1}, {9, -1}}) {
            ToolRig rig({}, "box");
            rig.mirrorIn(0, width % 2);
            rig.press(gridAt(0, 0));
            rig.hover(gridAt(2 * way, 1));
            rig.type(QString("%1\t2\t1\n").arg(width));
            QCOMPARE(rig.blocks().bounds().size().x, width);
        }
    }

    void otherToolsTakeTypedDistances() {
        ToolRig rig(boxOf({0, 0, 0}, {2, 0, 2}), "push-pull");
        rig.press(faceOf({1, 0, 1}));
        rig.type("12\n");
        QVERIFY(rig.blocks() == boxOf({0, 0, 0}, {2, 12, 2}));

        rig.tools.activate("select");
        rig.document.setSelection(rig.blocks());
        rig.press(rig.blocks().bounds().center() + glm::dvec3(3, 0, 0));
        rig.type("-40\n");
        QCOMPARE(rig.blocks().bounds().min.x, -40);

        rig.tools.activate("line");
        rig.press(gridAt(0, 0));
        rig.hover(gridAt(0, 2));
        rig.type("25\n");
        QVERIFY(rig.blocks().get({0, 0, 24}) && !rig.blocks().get({0, 0, 25}));
        QVERIFY(!rig.tools.takesAsNumber(Qt::Key_2, "2"));
    }

    void aWedgeHasASlopedFaceWhateverShapeIsChosen() {
        std::vector<Octree> wedges;
        for (const Shape shape : {Shape::Cube, Shape::Slope}) {
            ToolRig rig({}, "wedge");
            rig.choose(blockOf("hull", shape));
            rig.hover(gridAt(0, 0));
            QVERIFY(!rig.tools.feedback().sketch.triangles.empty());
            rig.press(gridAt(0, 0));
            rig.hover(gridAt(1, 5));
            rig.type("\t\t6\n");
            wedges.push_back(rig.blocks());
        }
        QVERIFY(wedges[0] == wedges[1]);
        QCOMPARE(volumeOf(wedges[1]), 36.0);
    }

    void upCutsDeeperInEraseMode() {
        ToolRig rig(boxOf({0, 0, 0}, {0, 5, 0}), "box");
        rig.choose(blockOf("hull"), DrawMode::Erase);
        rig.click(faceOf({0, 5, 0}));
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Return})
            rig.key(key);
        QVERIFY(rig.blocks() == boxOf({0, 0, 0}, {0, 2, 0}));
    }

    void aNewShipStartsInAddMode() {
        ToolRig rig;
        rig.choose(blockOf("hull"), DrawMode::Replace);
        rig.tools.tool("outline").choose(1);
        rig.document.reset(shipOf(), {});
        QVERIFY(rig.tools.tool("outline").isChosen(0));
        QCOMPARE(rig.tools.settings().options().mode, DrawMode::Add);
    }

    void theGhostWarnsWhereABlockWouldFloat() {
        ToolRig rig(overlaid(boxOf({0, 0, 0}, {0, 0, 0}, blockOf("hull", Shape::Slope)),
                             boxOf({5, 0, 0}, {5, 0, 0})));
        rig.lookAlong({0, -1, -0.5});
        rig.choose(blockOf("gun"));
        for (int round = 0; round < 2; ++round) {
            rig.hover({0.5, 0.5, 0.5});
            QVERIFY(rig.tools.feedback().label.contains("would float"));
            rig.hover(faceOf({5, 0, 0}));
            QVERIFY(!rig.tools.feedback().label.contains("would float"));
            floatBlocks(rig.tools, {boxOf({0, 0, 0}, {0, 0, 0}), "Paste"});
        }
    }
};

QTEST_GUILESS_MAIN(DraftingToolsTest)
#include "drafting_tools_test.moc"
