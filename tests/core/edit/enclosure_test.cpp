#include "core/edit/enclosure.h"
#include "core/edit/hollow.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"
#include "tests/support/ships.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

/// One flood of all the space around the walls.
Octree enclosedByOneFlood(const Octree& walls) {
    const Octree air = without(filledBox(walls.bounds().grown(1), markerBlock), walls);
    const CellMasks seed = masksOf(filledBox(Box::of(air.bounds().min), markerBlock));
    return without(
        air, treeOf(flooded(seed, [&](const BrickCoord& coord) { return maskOf(air.brickAt(coord)); })));
}

/// Six blocks that touch only along edges.
Octree cageAround(const Cell& cell) {
    Octree cage;
    for (const Direction side : allDirections)
        cage.set(cell + vectorOf(side), blockOf("hull"));
    return cage;
}

} // namespace

class EnclosureTest : public QObject {
    Q_OBJECT

private slots:
    void separateAndNestedWallsEncloseWhatOneFloodLeaves() {
        Dice dice(1);
        const Box space{Cell(-60), Cell(60)};
        for (int round = 0; round < 30; ++round) {
            Octree walls = round % 2 == 0 ? hollowBox(space) : Octree();
            if (round % 4 == 0)
                walls.erase({0, 60, 0});
            for (int i = 0; i < 6; ++i) {
                const Cell corner = dice.cellIn(space);
                walls = overlaid(walls, hollowBox({corner, corner + dice.cellIn({Cell(2), Cell(20)})}));
                walls = overlaid(
                    walls, cageAround(dice.cellIn(bricksOf(space)) * 16 - dice.cellIn({Cell(0), Cell(1)})));
                walls.set(dice.cellIn(space), blockOf("hull"));
            }
            const Octree expected = enclosedByOneFlood(walls);
            QVERIFY(!expected.empty() && enclosedCells(walls) == expected);
            QVERIFY(without(walls, treeOf(withEnclosed(masksOf(walls)))).empty());
        }
    }

    // Every brick of this space lies between blocks along each axis, and there are more than a ship may have.
    void theSpaceBetweenDebrisIsNotFlooded() {
        constexpr int side = 130;
        OctreeBuilder debris(cageAround(Cell(1000)));
        for (int axis = 0; axis < 3; ++axis)
            Box{Cell(0), Cell(1, side - 1, side - 1)}.forEachCell([&](Cell brick) {
                brick.x = brick.x == 0 ? -1 : side;
                std::swap(brick.x, brick[axis]);
                debris.set(originOf(brick) + 8, blockOf("hull"));
            });
        const Ship ship = shipOf(debris.finish());
        QVERIFY(enclosedCells(ship.blocks) == filledBox(Box::of(Cell(1000)), markerBlock));
        QVERIFY(hollowed(ship, 1) == ship.blocks);
        QVERIFY(without(smoothed(ship), ship.blocks) ==
                without(smoothed(shipOf(cageAround(Cell(1000)))), ship.blocks));
    }
};

QTEST_GUILESS_MAIN(EnclosureTest)
#include "enclosure_test.moc"
