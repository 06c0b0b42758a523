#include "core/catalog/catalog_file.h"
#include "core/edit/edit.h"
#include "core/edit/halves.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"
#include "tests/support/ships.h"

#include <QTest>

#include <set>

using namespace hw;
using namespace hw::test;

namespace {

const Catalog& types() {
    static const CatalogPtr catalog = builtInCatalog();
    return *catalog;
}

Octree one(const Cell& cell, Block block) {
    return wholeBlock(cell, block, types());
}

Octree after(const Octree& blocks, EditMode mode, const Octree& cells, const EditRules& rules = {}) {
    return applyEdits(shipOf(blocks), {{mode, cells}}, rules);
}

EditRules mirroredIn(int axis, int halfCells) {
    EditRules rules;
    rules.symmetry[axis] = {true, halfCells};
    return rules;
}

std::set<Cell, CellLess> cornersOf(const Cell& cell, Block block) {
    std::set<Cell, CellLess> corners;
    for (const SolidFace& face : block.solid().faces)
        for (const Cell& corner : face.corners)
            corners.insert(cell * latticeSteps + corner);
    return corners;
}

bool allBlocksAreWhole(const Octree& tree) {
    bool whole = true;
    tree.forEach(Box::world(), [&](const Cell& cell, Block block) {
        const Box box = types().cellsOf(cell, block);
        box.forEachCell(
            [&](const Cell& part) { whole &= tree.get(part) == block.withOffset(part - box.min); });
    });
    return whole;
}

Block anyLargeBlock(Dice& dice) {
    return blockOf(std::array{"large-thruster", "large-reactor", "turret"}[dice.between(0, 2)], Shape::Cube,
                   Orientation::fromIndex(dice.between(0, 23)));
}

void applyToMap(BlockMap& map, EditMode mode, const Cell& cell, Block block) {
    const bool filled = map.contains(cell);
    if (mode == EditMode::Erase)
        map.erase(cell);
    else if (mode == EditMode::Paint && filled)
        map[cell] = map[cell].withColor(block.color());
    else if (mode == EditMode::Set || mode == (filled ? EditMode::Replace : EditMode::Add))
        map[cell] = block;
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void aSingleEditCanBeCancelled() {
        const Ship ship = shipOf(filledBox({Cell(0), Cell(40)}, blockOf("hull")));
        Progress::State state;
        state.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, withHalfMirrored(ship, Direction::Starboard, 1, Progress(state)));
        for (const EditMode mode : {EditMode::Set, EditMode::Erase, EditMode::Paint})
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, applyEdits(ship, {{mode, ship.blocks}}, mirroredIn(0, 0), Progress(state)));
    }

    void modesAndSectionsFollowAPlainMap() {
        Dice dice(1);
        const Box space{Cell(-5, -3, 12), Cell(4, 3, 19)};
        Octree tree;
        BlockMap expected;
        for (int step = 0; step < 400; ++step) {
            const auto mode = static_cast<EditMode>(dice.between(0, 4));
            const Octree cells = dice.blocksIn(dice.boxIn(space), 0.7);
            const Box shown = dice.chance(0.5) ? Box::world() : dice.boxIn(space);
            cells.forEach(shown,
                          [&](const Cell& cell, Block block) { applyToMap(expected, mode, cell, block); });
            tree = after(tree, mode, cells, {{}, shown});
            QVERIFY(toMap(tree) == expected);
        }
    }

    void everyShapeAndTurnMirrorsToItsReflectedGeometry() {
        const Cell cell(5, 6, 7);
        for (const Shape shape : allShapes())
            for (int turn = 0; turn < Orientation::count; ++turn)
                for (int axis = 0; axis < 3; ++axis)
                    for (const int halfCells : {-4, 3}) {
                        const Block block = blockOf("hull", shape, Orientation::fromIndex(turn));
                        const Octree both =
                            after({}, EditMode::Add, one(cell, block), mirroredIn(axis, halfCells));
                        std::set<Cell, CellLess> expected;
                        for (Cell corner : cornersOf(cell, block)) {
                            corner[axis] = halfCells * latticeSteps - corner[axis];
                            expected.insert(corner);
                        }
                        Cell image = cell;
                        image[axis] = halfCells - 1 - cell[axis];
                        QCOMPARE(both.cellCount(), 2U);
                        QVERIFY(both.get(cell) == block);
                        QVERIFY(both.get(image) && cornersOf(image, both.get(image)) == expected);
                    }
    }

    void thrustersAndGunsPointAlongTheMirroredLine() {
        for (const char* type : {"thruster", "gun", "large-thruster", "turret"})
            for (const Direction forward : allDirections)
                for (int axis = 0; axis < 3; ++axis) {
                    const Octree placed =
                        one(Cell(4), blockOf(type, Shape::Cube, Orientation::facing(forward)));
                    const Octree image =
                        without(after({}, EditMode::Add, placed, mirroredIn(axis, 0)), placed);
                    QCOMPARE(image.blockCount(), 1U);
                    QCOMPARE(image.bounds().max[axis], -5);
                    QCOMPARE(image.get(image.bounds().min).orientation().forward(),
                             axisOf(forward) == axis ? opposite(forward) : forward);
                }
    }

    void aSymmetricShipStaysSymmetricWhateverCrossesThePlanes() {
        Dice dice(2);
        const Box space{Cell(-5), Cell(5)};
        for (int round = 0; round < 30; ++round) {
            Ship ship = shipOf();
            for (MirrorPlane& plane : ship.symmetry)
                plane = {dice.chance(0.5), dice.between(-2, 2)};
            ship.symmetry[round % 3].enabled = true;
            for (int step = 0; step < 20; ++step) {
                const Octree cells =
                    withBlocksChanged(dice.blocksIn(dice.boxIn(space), 0.5), [](Block block) {
                        return types()[block.type()].isDirectional() ? Block() : block;
                    });
                ship.blocks =
                    after(ship.blocks, static_cast<EditMode>(dice.between(0, 4)), cells, {ship.symmetry});
                for (int axis = 0; axis < 3; ++axis)
                    QVERIFY(!ship.symmetry[axis].enabled ||
                            mirrored(ship.blocks, types(), axis, ship.symmetry[axis]) == ship.blocks);
            }
        }
    }

    void aCornerOnThePlaneGrowsIntoASlope() {
        const Octree placed =
            after({}, EditMode::Add, one(Cell(0), blockOf("hull", Shape::Corner)), mirroredIn(0, 1));
        QCOMPARE(placed.get(Cell(0)).shape(), Shape::Slope);
    }

    void theHiddenHalfFollowsTheShownOne() {
        EditRules rules = mirroredIn(0, 0);
        rules.shown.min.x = 0;
        QCOMPARE(after({}, EditMode::Add, one({3, 0, 0}, blockOf("hull")), rules).cellCount(), 2U);
        QVERIFY(after({}, EditMode::Add, one({-3, 0, 0}, blockOf("hull")), rules).empty());
    }

    void anImageOutsideTheWorldIsLeftOut() {
        const Octree placed = one({32000, 0, 0}, blockOf("turret"));
        QVERIFY(after({}, EditMode::Add, placed, mirroredIn(0, -767)) == placed);
    }

    void aLargeBlockIsPlacedErasedAndPaintedAsOne() {
        const Octree reactor = one(Cell(14), blockOf("large-reactor"));
        const Octree corner = one(Cell(16), blockOf("hull").withColor(0xFF0000));
        QVERIFY(after(reactor, EditMode::Erase, corner).empty());
        QVERIFY(after(reactor, EditMode::Set, corner) == corner);
        QVERIFY(after(corner, EditMode::Add, reactor) == corner);
        QVERIFY(after(reactor, EditMode::Paint, corner) ==
                one(Cell(14), blockOf("large-reactor").withColor(0xFF0000)));
        QVERIFY(after({}, EditMode::Add, reactor, {{}, Box::of(Cell(14))}) == reactor);
    }

    void aLargeBlockOnAPlaneMustBeCentredOnIt() {
        const Octree turret = one(Cell(-1), blockOf("turret"));
        QVERIFY(after({}, EditMode::Add, turret, mirroredIn(0, 1)) == turret);
        QVERIFY(after({}, EditMode::Add, turret, mirroredIn(1, 0)) == turret);
        for (const int halfCells : {-1, 0, 2, 3})
            QVERIFY(after({}, EditMode::Add, turret, mirroredIn(0, halfCells)).empty());
    }

    void largeBlocksKeepTheCellsOfAShipSymmetric() {
        Dice dice(5);
        for (int round = 0; round < 20; ++round) {
            EditRules rules = mirroredIn(0, dice.between(-1, 2));
            rules.symmetry[2] = {round % 2 == 0, dice.between(-1, 2)};
            Octree tree;
            for (int step = 0; step < 20; ++step) {
                const Octree cells = one(dice.cellIn({Cell(-4), Cell(2)}), anyLargeBlock(dice));
                tree = after(tree, static_cast<EditMode>(dice.between(0, 4)), cells, rules);
                QCOMPARE(withMirroredCells(tree, rules.symmetry).cellCount(), tree.cellCount());
            }
        }
    }

    void noEditLeavesAPieceOfALargeBlock() {
        Dice dice(3);
        const Box space{Cell(-7), Cell(6)};
        Octree tree;
        std::size_t mostLargeBlocks = 0;
        for (int step = 0; step < 400; ++step) {
            EditRules rules =
                dice.chance(0.5) ? mirroredIn(dice.between(0, 2), dice.between(-2, 2)) : EditRules();
            if (dice.chance(0.3))
                rules.shown = dice.boxIn(space);
            const Cell at = dice.cellIn(space);
            Octree cells = dice.chance(0.7) ? one(at, anyLargeBlock(dice)) : dice.blocksIn({at, at + 2}, 0.5);
            if (dice.chance(0.2))
                cells.erase(at);
            tree = after(tree, static_cast<EditMode>(dice.between(0, 4)), cells, rules);
            QVERIFY(allBlocksAreWhole(tree));
            mostLargeBlocks = std::max(mostLargeBlocks, largeBlocksIn(tree, types()).size());
        }
        QVERIFY(mostLargeBlocks > 5);
    }

    void largeBlocksFillASpaceWhereTheyFit() {
        const Block reactor = blockOf("large-reactor");
        const Octree filled = filledWith(filledBox({Cell(-2), Cell(4, 0, 7)}, reactor), reactor, types());
        QCOMPARE(filled.blockCount(), 2U * 1 * 3);
        QVERIFY(allBlocksAreWhole(filled));
    }

    void movesAndTurnsTakeEachCellWhereItBelongs() {
        Dice dice(4);
        for (int round = 0; round < 20; ++round) {
            const Octree tree = dice.blocksIn(dice.boxIn({Cell(-18), Cell(18)}), 0.4);
            const glm::ivec3 offset =
                round % 4 == 0 ? glm::ivec3(16, -32, 0) : dice.cellIn({Cell(-20), Cell(20)});
            const AxisMap turn = AxisMap::quarterTurns(round % 3, 1);
            Octree turned = turnedInPlace(tree, types(), turn);
            const Cell shift = turned.bounds().min -
                               lowest(turn.mapCell(tree.bounds().min), turn.mapCell(tree.bounds().max));
            BlockMap expectedMoved;
            BlockMap expectedTurned;
            for (const auto& [cell, block] : toMap(tree)) {
                expectedMoved[cell + offset] = block;
                expectedTurned[turn.mapCell(cell) + shift] = types().mapped(block, turn);
            }
            QVERIFY(toMap(translated(tree, offset)) == expectedMoved);
            QVERIFY(toMap(turned) == expectedTurned);
            for (int quarter = 1; quarter < 4; ++quarter)
                turned = turnedInPlace(turned, types(), turn);
            QVERIFY(turned == tree);
        }
        const Box big{Cell(0), Cell(50)};
        QVERIFY(translated(filledBox(big, blockOf("hull")), {1, 2, 3}) ==
                filledBox(big.translated({1, 2, 3}), blockOf("hull")));
        QVERIFY(allBlocksAreWhole(
            turnedInPlace(one(Cell(14), blockOf("large-thruster")), types(), AxisMap::quarterTurns(0, 1))));
        QVERIFY_THROWS_EXCEPTION(LimitExceeded, translated(one(Cell(32767), blockOf("hull")), {1, 0, 0}));
    }

    void mirroringAHalfRemovesEveryDifference() {
        Ship ship = shipOf(overlaid(filledBox({Cell(-4, 0, 0), Cell(4, 0, 5)}, blockOf("hull")),
                                    one({-1, 1, 0}, blockOf("turret"))));
        QVERIFY(asymmetricBlocks(ship).empty());
        ship.blocks.set({3, 1, 0}, blockOf("gun"));
        ship.blocks.set({-2, 0, 5}, blockOf("armor"));
        QCOMPARE(asymmetricBlocks(ship).cellCount(), 3U);
        ship.blocks = withHalfMirrored(ship, Direction::Port, ship.symmetry[0].halfCells);
        QVERIFY(asymmetricBlocks(ship).empty());
        QVERIFY(ship.blocks.get({2, 0, 5}) == blockOf("armor"));
        QCOMPARE(ship.blocks.blockCount(), 9U * 6 + 1);
    }
};

QTEST_GUILESS_MAIN(EditTest)
#include "edit_test.moc"
