#include "core/analysis/clear_lines.h"
#include "core/edit/hollow.h"
#include "core/edit/neighbor_fit.h"
#include "core/edit/replace.h"
#include "core/edit/selection.h"
#include "core/edit/smooth.h"
#include "core/edit/solids.h"
#include "core/edit/stretch.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/model/ray_pick.h"
#include "core/model/transform.h"
#include "tests/support/ships.h"

#include <QTest>

#include <numbers>
#include <set>

using namespace hw;
using namespace hw::test;

namespace {

Octree hullBox(const Box& box) {
    return filledBox(box, blockOf("hull"));
}

Ship hullShip(const Octree& cells) {
    return shipOf(filledWith(cells, blockOf("hull"), *shipOf().catalog));
}

Octree steppedPyramid(int layers) {
    Octree tree;
    for (int y = 0; y < layers; ++y) {
        const int reach = layers - 1 - y;
        tree = overlaid(tree,
                        filledBox({{-reach, y, -reach}, {reach, y, reach}}, blockOf("armor").withColor(y)));
    }
    return tree;
}

/// Air goes cell by cell through every side that neither of its two blocks covers in full.
std::set<Cell, CellLess> airFromOutside(const Octree& tree) {
    const Box space = tree.bounds().grown(1);
    std::set<Cell, CellLess> reached{space.min};
    for (std::vector<Cell> open{space.min}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Direction side : allDirections)
            if (const Cell next = cell + vectorOf(side);
                space.contains(next) &&
                !seals(tree.get(cell).outline(side), tree.get(next).outline(opposite(side))) &&
                reached.insert(next).second)
                open.push_back(next);
    }
    return reached;
}

bool isOnePiece(const Octree& tree) {
    return connectedBlocks(tree, toMap(tree).begin()->first, [](Block) { return true; }) == tree;
}

} // namespace

class ShapingTest : public QObject {
    Q_OBJECT

private slots:
    void aSteppedPyramidGetsFlatSides() {
        const Octree pyramid = smoothed(shipOf(steppedPyramid(20)));
        for (double out = 1.25; out < 19; out += 0.5)
            for (const Direction side :
                 {Direction::Starboard, Direction::Port, Direction::Fore, Direction::Aft}) {
                const auto hit =
                    pick(pyramid, {glm::dvec3(0.5, 30, 0.5) + glm::dvec3(vectorOf(side)) * out, {0, -1, 0}});
                QVERIFY(hit && hit->normal == vectorOf(side) + Cell(0, 1, 0));
                QCOMPARE(30 - hit->distance, 20.5 - out);
                QVERIFY(hit->block.type() == blockOf("armor").type());
                QCOMPARE(static_cast<int>(hit->block.color()), hit->cell.y);
            }
        QCOMPARE(blocksWhere(pyramid, [](Block block) { return block.shape() == Shape::Corner; }).cellCount(),
                 4U * 19);
        QVERIFY(smoothed(shipOf(pyramid)) == pyramid);
    }

    void aDiagonalStaircaseBecomesOnePlane() {
        Octree steps;
        Box{Cell(0), Cell(9)}.forEachCell([&](const Cell& cell) {
            if (cell.x + cell.y + cell.z <= 9)
                steps.set(cell, blockOf("hull"));
        });
        const Octree smooth = smoothed(shipOf(steps));
        Dice dice(1);
        for (int i = 0; i < 100; ++i) {
            const double x = dice.real(1, 5);
            const double z = dice.real(1, 5);
            QVERIFY(std::abs(x + z + 30 - pick(smooth, {{x, 30, z}, {0, -1, 0}})->distance - 12) < 1e-9);
        }
    }

    void smoothingCommutesWithEveryMirror() {
        Dice dice(2);
        for (int round = 0; round < 12; ++round) {
            const Ship ship = shipOf(dice.blocksIn({Cell(-5), Cell(5)}, 0.25));
            const auto image = [&](const Octree& tree) {
                return mirrored(tree, *ship.catalog, round % 3, {true, round});
            };
            QVERIFY(smoothed(ship).cellCount() > ship.blocks.cellCount());
            QVERIFY(smoothed(shipOf(image(ship.blocks))) == image(smoothed(ship)));
        }
    }

    void smoothingSparesRoomsAndExhausts() {
        const Octree room = without(hullBox({Cell(0), Cell(6)}), hullBox({Cell(1), Cell(5)}));
        QVERIFY(smoothed(shipOf(room)) == room);
        Octree deck = hullBox({Cell(0), Cell(4, 0, 4)});
        deck.set({2, 1, 2}, blockOf("thruster"));
        QVERIFY(smoothed(shipOf(deck)) == deck);
    }

    void smoothingBlocksNoGunAndNoExhaust() {
        for (const char* device : {"gun", "thruster"}) {
            // It points fore along a deck, past a wall that starts two cells on.
            Octree blocks = overlaid(hullBox({{0, 0, -9}, {3, 0, 0}}), hullBox({{0, 1, -9}, {0, 1, -2}}));
            QVERIFY(smoothed(shipOf(blocks)).get({1, 1, -3}));
            blocks.set({1, 1, 0}, blockOf(device));
            const Octree smooth = smoothed(shipOf(blocks));
            QVERIFY(!clearLinesOf(shipOf(smooth)).at(0).obstacle);
            QCOMPARE(smooth.get({1, 1, -7}).empty(), device == std::string("gun"));
        }
    }

    void theBrushKeepsTheLineOfADistantLargeGunClear() {
        // The turret's lowest cell lies in another column of bricks than the brush.
        Octree blocks = overlaid(hullBox({{0, -1, -99}, {3, -1, -90}}), hullBox({{1, 0, -99}, {1, 0, -90}}));
        const Octree brush = hullBox(Box::of({0, 0, -95}));
        QCOMPARE(slopesIn(shipOf(blocks), brush).cellCount(), 1U);
        blocks = overlaid(blocks, wholeBlock({-2, 0, 0}, blockOf("turret"), *shipOf().catalog));
        QVERIFY(slopesIn(shipOf(blocks), brush).empty());
    }

    void aSlopeFitsTheStepThatItIsPutOn() {
        const Ship steps = shipOf(steppedPyramid(4));
        const Block slope = blockOf("armor", Shape::Slope).withColor(1);
        for (const Cell& cell : {Cell(3, 1, 0), Cell(-3, 1, 0), Cell(0, 1, 3), Cell(0, 1, -3)})
            QVERIFY(fittedToNeighbors(steps, cell, slope, Direction::Down, {0.1, -1, 0.2}) ==
                    smoothed(steps).get(cell));
    }

    void hollowingKeepsAWallOfTheGivenThickness() {
        const Box box{Cell(-20, 0, 3), Cell(20, 35, 14)};
        const Box core{box.min + 2, box.max - 2};
        Ship ship = shipOf(hullBox(box));
        ship.blocks.set({0, 9, 9}, blockOf("reactor"));
        ship.blocks.set({5, 9, 9}, blockOf("hull", Shape::Slope));
        ship.blocks.erase({9, 9, 9});
        Octree expected = without(hullBox(box), hullBox(core));
        expected.set({0, 9, 9}, blockOf("reactor"));
        QVERIFY(hollowed(ship, 2) == expected);
        QVERIFY(sameCells(overlaid(expected, enclosedCells(expected)), hullBox(box)));
    }

    void hollowingASlopedHullLeavesNoLeak() {
        Dice dice(3);
        for (int round = 0; round < 6; ++round) {
            Ship ship =
                hullShip(overlaid(ballCells(Cell(0), 13), ballCells(dice.cellIn({Cell(-4), Cell(4)}), 10)));
            ship.blocks = smoothed(ship);
            if (round % 2 == 1)
                ship.blocks = overlaid(ship.blocks, dice.blocksIn(ship.blocks.bounds(), 0.03));
            const Octree removed = blocksInsideWall(ship, 1);
            QVERIFY(removed.cellCount() > 200);
            QVERIFY(airFromOutside(hollowed(ship, 1)) == airFromOutside(ship.blocks));
            QVERIFY(round % 2 == 1 || isOnePiece(hollowed(ship, 1)));
        }
    }

    void hollowingAHullOfAnyShapesLeavesNoLeak() {
        Dice dice(6);
        for (int round = 0; round < 6; ++round) {
            Ship ship = hullShip(ballCells(Cell(0), 19));
            for (const Shape shape : allShapes())
                ship.blocks.set(dice.cellIn(ship.blocks.bounds()),
                                blockOf("hull", shape, Orientation::fromIndex(dice.between(0, 23))));
            QVERIFY(blocksInsideWall(ship, 1).cellCount() > 200);
            QVERIFY(airFromOutside(hollowed(ship, 1)) == airFromOutside(ship.blocks));
        }
    }

    void enclosedCellsAreThoseThatAirCannotReach() {
        Dice dice(4);
        for (int round = 0; round < 4; ++round) {
            const Octree tree = hullShip(dice.blocksIn({Cell(-9), Cell(9)}, 0.66)).blocks;
            const auto air = airFromOutside(tree);
            const Octree enclosed = enclosedCells(tree);
            tree.bounds().forEachCell([&](const Cell& cell) {
                QCOMPARE(!enclosed.get(cell), tree.get(cell) || air.contains(cell));
            });
        }
        QVERIFY(
            enclosedCells(overlaid(hullBox(Box::of(Cell(-32768))), hullBox(Box::of(Cell(32767))))).empty());
    }

    void solidsFillTheirBoxesAndHoldTogether() {
        Dice dice(5);
        for (int round = 0; round < 150; ++round) {
            const Direction up = allDirections[round % 6];
            SolidSpec spec{static_cast<SolidKind>(round % 5), dice.boxIn({Cell(-12), Cell(12)}), up,
                           directionAlong((axisOf(up) + dice.between(1, 2)) % 3, dice.chance(0.5))};
            const Octree solid = solidCells(spec);
            QVERIFY(solid.bounds() == spec.box);
            QVERIFY(isOnePiece(solid));
            const int across =
                spec.kind == SolidKind::Wedge ? 3 - axisOf(up) - axisOf(spec.thinEnd) : (axisOf(up) + 1) % 3;
            QVERIFY(mirroredCells(solid, across, {true, spec.box.min[across] + spec.box.max[across] + 1}) ==
                    solid);
            spec.wall = 1;
            if (const glm::ivec3 size = spec.box.size(); std::min({size.x, size.y, size.z}) > 2)
                QVERIFY(sameCells(overlaid(solidCells(spec), enclosedCells(solidCells(spec))), solid));
        }
    }

    void solidsHaveTheirTrueVolumes() {
        const Box box{Cell(0), Cell(79, 59, 99)};
        const std::array shares{1.0, std::numbers::pi / 6, std::numbers::pi / 4, std::numbers::pi / 12, 0.5};
        for (int kind = 0; kind < 5; ++kind) {
            const auto cells =
                static_cast<double>(solidCells({static_cast<SolidKind>(kind), box}).cellCount());
            QVERIFY(std::abs(cells / static_cast<double>(box.volume()) / shares[kind] - 1) < 0.04);
        }
        QCOMPARE(ballCells(Cell(0), 3).cellCount(), 7U);
        QCOMPARE(solidCells({SolidKind::Box, {Cell(0), Cell(4, 0, 4)}, Direction::Up, Direction::Fore, 1})
                     .cellCount(),
                 16U);
        QVERIFY_THROWS_EXCEPTION(LimitExceeded, solidCells({SolidKind::Cone, Box::world()}));
    }

    void aLineJoinsItsEndsFaceToFace() {
        const Octree line = lineCells({-3, 9, 20}, {14, 2, 0});
        QCOMPARE(line.cellCount(), 17U + 7 + 20 + 1);
        QVERIFY(isOnePiece(line) && line.get({14, 2, 0}));
    }

    void aFaceEndsAtStepsAndGaps() {
        const Octree tree =
            overlaid(hullBox({Cell(-20, 0, 0), Cell(20, 1, 3)}), hullBox({Cell(5, 2, 0), Cell(5, 2, 3)}));
        QVERIFY(connectedFace(tree, {0, 1, 0}, Direction::Up).bounds() ==
                Box({Cell(-20, 1, 0), Cell(4, 1, 3)}));
        QCOMPARE(connectedFace(tree, {0, 1, 0}, Direction::Up, {Cell(-99), Cell(99, 1, 99)}).cellCount(),
                 41U * 4);
    }

    void stretchingLengthensAHullAndShrinkingUndoesIt() {
        Ship ship = shipOf(smoothed(
            hullShip(solidCells({SolidKind::Cylinder, {Cell(-4, -4, 0), Cell(4, 4, 19)}, Direction::Aft}))));
        ship.blocks = hollowed(ship, 1);
        const Octree plain = ship.blocks;
        ship.blocks.set({4, 0, 9}, blockOf("door"));
        const Octree longer = stretched(ship, {Direction::Aft, 9, 6});
        QCOMPARE(longer.bounds().size().z, 26);
        const Octree ring = within(plain, {Cell(-9, -9, 9), Cell(9)});
        QVERIFY(within(longer, {Cell(-9, -9, 10), Cell(9, 9, 15)}) == repeated(ring, {0, 0, 1}, 6));
        QVERIFY(stretched(shipOf(longer), {Direction::Aft, 9, -6}) == ship.blocks);

        ship.symmetry[0] = {true, 1};
        QVERIFY(stretched(ship, {Direction::Starboard, -2, 3}).bounds() ==
                Box({Cell(-7, -4, 0), Cell(7, 4, 19)}));
    }

    void stretchingCutsNoLargeBlock() {
        const Ship ship = shipOf(wholeBlock(Cell(0), blockOf("large-thruster"), *shipOf().catalog));
        QVERIFY(stretched(ship, {Direction::Aft, 1, 5}) == ship.blocks);
        QVERIFY(stretched(ship, {Direction::Aft, 1, -1}).empty());
    }

    void stretchingThroughALargeBlockLeavesNoHole() {
        const Octree reactor = wholeBlock({1, 1, 3}, blockOf("large-reactor"), *shipOf().catalog);
        const Ship ship = shipOf(overlaid(hullBox({Cell(0), {4, 4, 9}}), reactor));
        for (int slice = 3; slice <= 5; ++slice) {
            QVERIFY(stretched(ship, {Direction::Aft, slice, 4}) ==
                    overlaid(hullBox({Cell(0), {4, 4, 13}}), reactor));
            QVERIFY(stretched(ship, {Direction::Fore, slice, 1}) ==
                    overlaid(hullBox({{0, 0, -1}, {4, 4, 9}}), reactor));
        }
    }

    void replacingATypeKeepsShapesAndPaint() {
        Ship ship = shipOf();
        ship.blocks.set(Cell(0), blockOf("hull", Shape::Slope));
        ship.blocks.set(Cell(1), blockOf("hull").withColor(7));
        ship.blocks.set(Cell(2), blockOf("glass").withColor(7));
        const Octree armored =
            withTypeReplaced(ship.blocks, *ship.catalog, blockOf("hull").type(), blockOf("armor").type());
        QVERIFY(armored.get(Cell(0)) == blockOf("armor", Shape::Slope));
        QVERIFY(armored.get(Cell(1)) == blockOf("armor").withColor(7));
        QVERIFY(withPaintReplaced(armored, {7}, {9}).get(Cell(2)) == blockOf("glass").withColor(9));
    }
};

QTEST_GUILESS_MAIN(ShapingTest)
#include "shaping_test.moc"
