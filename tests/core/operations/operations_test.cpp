#include "core/analysis/report.h"
#include "core/edit/bodies/layer_edits.h"
#include "core/model/octree_algebra.h"
#include "core/operations/edit_outcome.h"
#include "core/operations/post_processing.h"
#include "tests/support/ships.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

// Nobody but the listed exceptions can hand a document blocks that have not been through the rules.
static_assert(!std::is_constructible_v<EditOutcome, Ship>);

class OperationsTest : public QObject {
    Q_OBJECT

    static Octree hullIn(const Cell& min, const Cell& max) { return filledBox({min, max}, blockOf("hull")); }

private slots:
    void anOutcomeObeysSymmetryAndTheSection() {
        EditTarget target{shipOf(), {Cell(-99), {99, 1, 99}}};
        target.grid.symmetry[0] = {true, 0};
        const EditOutcome outcome(target, {{EditMode::Set, hullIn({3, 0, 0}, {3, 9, 0})}});
        QVERIFY(outcome.grid().blocks ==
                overlaid(hullIn({3, 0, 0}, {3, 1, 0}), hullIn({-4, 0, 0}, {-4, 1, 0})));
    }

    void deletingALoosePieceSparesItsMirrorImage() {
        const Octree hull = hullIn({-6, 0, 0}, {0, 0, 0});
        Ship ship = shipOf(overlaid(hull, hullIn({4, 0, 0}, {4, 0, 0})));
        ship.symmetry[0] = {true, 0};
        QVERIFY(withoutRigidGridCells(ship, mainBody, looseBlocksOf(ship)).blocks == hull);
        const Report report = checkShip(ship);
        QCOMPARE(report.problems.at(0).kind, ProblemKind::LoosePiece);
        QVERIFY(withoutRigidGridCells(ship, mainBody, report.blocksOf(report.problems[0])).blocks == hull);
    }

    void postProcessingDoesEachStepThatIsAskedFor() {
        const Ship stepped = shipOf(overlaid(hullIn(Cell(0), Cell(4)), hullIn({0, 5, 0}, {4, 5, 0})));
        QVERIFY(postProcessed(stepped, {}) == stepped);
        const Ship ship =
            postProcessed(stepped, {.smooth = true, .wallThickness = 1, .blockSizeM = 2.5, .mirrorAxis = 0});
        QVERIFY(ship.blocks.get({2, 5, 1}).shape() == Shape::Slope);
        QCOMPARE(ship.blocks.cellCount(), 125U + 5 + 5 - 27);
        QCOMPARE(ship.blockSizeM, 2.5);
        QVERIFY((ship.symmetry[0] == MirrorPlane{true, 5}));
    }
};

QTEST_GUILESS_MAIN(OperationsTest)

#include "operations_test.moc"
