#include "core/fit/fit_solid.h"
#include "core/model/octree_algebra.h"
#include "core/operations/shaping.h"
#include "tests/core/fit/fit_checks.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

class FitBlocksTest : public QObject {
    Q_OBJECT

    static Octree refitted(const Octree& blocks, ShapeSet set = ShapeSet::All) {
        return fitBlocks({shipOf(blocks)}, set).grid().blocks;
    }
    /// Eight steps of four blocks that rise towards aft, from one deck to another.
    static Octree stairs() {
        return overlaid(cubesOf(SolidKind::Wedge, {Cell(0), {5, 7, 31}}),
                        overlaid(filledBox({{0, -6, -16}, {5, -1, 47}}, blockOf("hull")),
                                 filledBox({{0, 0, 32}, {5, 7, 47}}, blockOf("hull"))));
    }

private slots:
    void aStairBecomesOneRampByCuttingAndAdding() {
        const Octree ramp = refitted(stairs());
        QCOMPARE(areaFacing(ramp, {0, 4, -1}), 6 * std::hypot(8, 32));
        QCOMPARE(volumeOf(ramp), volumeOf(stairs()));
        QVERIFY(!without(ramp, stairs()).empty());
        QVERIFY(ramp.get({2, 0, 0}).shape() != Shape::Cube);
        QVERIFY(refitted(ramp) == ramp);
    }

    void flatFacesCornersAndPlanesOfSlopesStay() {
        Octree blocks = overlaid(filledBox({Cell(0), {29, 5, 29}}, blockOf("hull")),
                                 filledBox({{0, 6, 0}, {4, 14, 29}}, blockOf("hull")));
        blocks = overlaid(blocks, filledBox({{12, 6, 10}, {18, 6, 18}}, blockOf("armor")));
        QVERIFY(refitted(blocks) == blocks);
        const Octree wedge =
            fittedSolid({SolidKind::Wedge, {Cell(0), Cell(7)}}, blockOf("hull"), ShapeSet::Basic);
        QVERIFY(refitted(wedge) == wedge);
    }

    void aBallOfCubesBecomesRound() {
        const Octree cubes = cubesOf(SolidKind::Ellipsoid, {Cell(-11), Cell(10)});
        for (const Octree& start : {cubes, smoothed(shipOf(cubes))}) {
            const Octree ball = refitted(start);
            QVERIFY(meanAngleTo(ball, [](const glm::dvec3& at) { return at; }) < 11);
            QVERIFY(isSymmetric(ball, 0) && isSymmetric(ball, 1));
        }
    }

    void devicesAndSealedRoomsAreLeftAlone() {
        Octree blocks = hollowed(shipOf(cubesOf(SolidKind::Ellipsoid, {{-8, -6, -14}, {7, 5, 13}})), 1);
        const Cell seat = [&] {
            Cell cell(4, 0, 6);
            while (blocks.get(cell) || !blocks.neighbor(cell, Direction::Down))
                ++cell.y;
            return cell;
        }();
        blocks.set(seat, blockOf("thruster", Shape::Cube, Orientation::facing(Direction::Up)));
        const Octree after = refitted(blocks);
        QVERIFY(!usesOnly(after, ShapeSet::Basic));
        const Components before(blocks, Medium::Air);
        const Components air(after, Medium::Air);
        QCOMPARE(air.all().size(), 2U);
        QCOMPARE(air.all()[1].amount, before.all()[1].amount);
        QVERIFY(after.get(seat) == blocks.get(seat));
        for (const Direction side : allDirections)
            QVERIFY(after.neighbor(seat, side) == blocks.neighbor(seat, side));
    }

    void newBlocksAreOfTheirNeighboursKind() {
        const Block red = blockOf("armor").withColor(0xAA0000);
        refitted(withBlocksChanged(stairs(), [&](Block) {
            return red;
        })).forEach(Box::world(), [&](const Cell&, Block block) { QVERIFY(block.withPose({}) == red); });
    }

    void aSelectionOrALimitNarrowsIt() {
        const Ship ship = shipOf(stairs());
        const Octree part =
            fitBlocks({ship, Box::world(), within(ship.blocks, Box{Cell(-20), {9, 9, 12}})}, ShapeSet::All)
                .grid()
                .blocks;
        const Box far{{-9, -9, 16}, Cell(50)};
        QVERIFY(part != ship.blocks && within(part, far) == within(ship.blocks, far));

        Ship limited = ship;
        limited.shapeSet = ShapeSet::SpaceEngineers;
        const Octree inGame = fitBlocks({limited}, ShapeSet::All).grid().blocks;
        QVERIFY(usesOnly(inGame, ShapeSet::SpaceEngineers) && !usesOnly(inGame, ShapeSet::Basic));
        QVERIFY(usesOnly(refitted(refitted(stairs()), ShapeSet::SpaceEngineers), ShapeSet::SpaceEngineers));
    }

    void patchesThatAreFittedInTurnLeaveNoSeams() {
        const Octree cubes = cubesOf(SolidKind::Ellipsoid, {{-8, -5, -13}, {7, 4, 12}});
        const auto angleOf = [](const Octree& blocks) {
            return meanAngleTo(blocks, [](const glm::dvec3& at) { return at / glm::dvec3(64, 25, 169); });
        };
        Ship ship = shipOf(cubes);
        for (int z = -15; z < 15; z += 5) {
            for (const int x : {-9, -1}) {
                const Octree patch = within(ship.blocks, Box{{x, -9, z}, {x + 9, 9, z + 6}});
                ship.blocks = fitBlocks({ship, Box::world(), patch}, ShapeSet::All).grid().blocks;
            }
        }
        QVERIFY(refitted(ship.blocks) == ship.blocks);
        QVERIFY(angleOf(ship.blocks) < 1.1 * angleOf(refitted(cubes)));
        QCOMPARE(pieceCountOf(ship.blocks), 1U);
    }

    void noPieceComesLooseAndNoRoomOpens() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            Octree blocks;
            for (int i = 0; i < 4; ++i)
                blocks = overlaid(blocks, cubesOf(static_cast<SolidKind>(dice.between(0, 4)),
                                                  dice.boxIn({Cell(-9), Cell(9)}).united(Box::of(Cell(0)))));
            blocks = overlaid(hollowed(shipOf(blocks), 1), dice.blocksIn({Cell(-9), Cell(9)}, 0.01));
            const Octree after = refitted(blocks, allShapeSets[seed % 3]);
            QVERIFY2(pieceCountOf(after) <= pieceCountOf(blocks), QByteArray::number(seed));
            const Components before(blocks, Medium::Air);
            const Components air(after, Medium::Air);
            for (std::size_t room = 1; room < before.all().size(); ++room)
                QCOMPARE(air.all()[air.componentAt(before.all()[room].first).value()].amount,
                         before.all()[room].amount);
        }
    }
};

QTEST_GUILESS_MAIN(FitBlocksTest)
#include "fit_blocks_test.moc"
