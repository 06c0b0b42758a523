#include "core/edit/halves.h"
#include "core/fit/fit_solid.h"
#include "core/model/octree_algebra.h"
#include "tests/editor/tools/tool_rig.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

class FitToolsTest : public QObject {
    Q_OBJECT

    static Octree stairs() { return cubesOf(SolidKind::Wedge, {{-3, 0, -16}, {3, 7, 15}}); }

private slots:
    void aSolidIsFittedAsItsGhostShows() {
        for (const auto& [tool, kind] : {std::pair("ellipsoid", SolidKind::Ellipsoid),
                                         {"cylinder", SolidKind::Cylinder},
                                         {"cone", SolidKind::Cone},
                                         {"wedge", SolidKind::Wedge}}) {
            ToolRig rig({}, tool);
            rig.mirrorIn(0, 1);
            rig.drag(gridAt(0, 11), gridAt(4, 0));
            const glm::dvec3 top = gridAt(4, 0) + glm::dvec3(0, 5, 0);
            rig.hover(top);
            rig.jobs.finishAll(true);
            const Octree ghost = rig.ghosts();
            QVERIFY(ghost == fittedSolid({kind, {{-4, 0, 0}, {4, 5, 11}}}, blockOf("hull"), ShapeSet::All));
            rig.click(top);
            QVERIFY(rig.blocks() == ghost);
            QCOMPARE(rig.steps(), 1);
        }
    }

    void erasingWithASolidLeavesSlopes() {
        ToolRig rig(boxOf({-9, -6, -9}, {9, 0, 9}), "cylinder");
        rig.choose(blockOf("hull"), DrawMode::Erase);
        rig.drag(faceOf({-4, 0, -4}), faceOf({4, 0, 4}));
        rig.click(faceOf({4, -2, 4}));
        QVERIFY(!rig.blocks().get(Cell(0)));
        QVERIFY(rig.blocks().get({4, 0, 2}).shape() != Shape::Cube);
        QCOMPARE(rig.steps(), 1);
    }

    void theFitBrushChangesWhatItPassesInOneStep() {
        ToolRig rig(stairs(), "fit");
        rig.tools.settings().update([](ToolOptions& options) { options.brushRadius = 4; });
        rig.press(faceOf({0, 1, -10}));
        rig.hover(faceOf({0, 3, -2}));
        QVERIFY(!rig.ghosts().empty() && rig.blocks() == stairs());
        rig.release(faceOf({0, 3, -2}));
        QCOMPARE(familyOf(rig.blocks().get({0, 2, -7}).shape()), ShapeFamily::Slope4x1);
        const Box far{{-9, 0, 6}, Cell(20)};
        QVERIFY(within(rig.blocks(), far) == within(stairs(), far));
        QVERIFY(rig.selection().empty());
        QCOMPARE(rig.steps(), 1);
        rig.undo();
        QVERIFY(rig.blocks() == stairs());
    }

    void theFitBrushObeysSymmetryAndTheSection() {
        const Octree ship = without(stairs(), boxOf({-1, 0, -16}, {1, 7, 15}));
        ToolRig rig(ship, "fit");
        rig.mirrorIn(0, 1);
        rig.document.setSection({true, Direction::Up, 2});
        rig.tools.settings().update([](ToolOptions& options) { options.brushRadius = 4; });
        rig.drag(faceOf({3, 1, -10}), faceOf({3, 2, -2}));
        QVERIFY(rig.blocks().get({-3, 1, -11}).shape() != Shape::Cube);
        QVERIFY(asymmetricBlocks(rig.document.ship()).empty());
        const Box hidden{{-99, 3, -99}, Cell(99)};
        QVERIFY(within(rig.blocks(), hidden) == within(ship, hidden));
    }

    void theFitBrushSaysWhyNothingChanged() {
        ToolRig rig(boxOf(Cell(0), Cell(6)), "fit");
        rig.click(faceOf({3, 6, 3}));
        QVERIFY(rig.blocks() == boxOf(Cell(0), Cell(6)));
        QCOMPARE(rig.notices.size(), 1);
    }
};

QTEST_GUILESS_MAIN(FitToolsTest)
#include "fit_tools_test.moc"
