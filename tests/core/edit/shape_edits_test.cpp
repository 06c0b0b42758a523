#include "core/edit/halves.h"
#include "core/edit/long_slope.h"
#include "core/edit/neighbor_fit.h"
#include "core/edit/pose_search.h"
#include "core/edit/replace.h"
#include "core/edit/selection.h"
#include "core/edit/stretch.h"
#include "core/model/octree_algebra.h"
#include "core/model/ray_pick.h"
#include "core/model/shapes/nearest_pose.h"
#include "core/model/transform.h"
#include "core/operations/arranging.h"
#include "core/operations/whole_ship.h"
#include "core/report/display_names.h"
#include "tests/support/ships.h"

#include <QTest>

#include <set>

using namespace hw;
using namespace hw::test;

namespace {

Shape named(const char* name) {
    return shapeNamed(name).value();
}

Block hullIn(Pose pose) {
    return blockOf("hull", pose.shape, pose.orientation);
}

Pose anyPose(Dice& dice, ShapeSet set = ShapeSet::All) {
    return {shapesOf(set)[dice.between(0, static_cast<int>(shapesOf(set).size()) - 1)],
            Orientation::fromIndex(dice.between(0, Orientation::count - 1))};
}

Octree anyShapesIn(Dice& dice, const Box& box, double density, ShapeSet set = ShapeSet::All) {
    Octree tree;
    box.forEachCell([&](const Cell& cell) {
        if (dice.chance(density))
            tree.set(cell, hullIn(anyPose(dice, set)));
    });
    return tree;
}

glm::dvec3 anyPointInCell(Dice& dice) {
    return {dice.real(0, 1), dice.real(0, 1), dice.real(0, 1)};
}

bool sameSolid(Pose a, Pose b) {
    return hullIn(a) == hullIn(b);
}

} // namespace

/// The edits that depend on a block's geometry, over the whole table of shapes.
class ShapeEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aShapeOnAPlaneGrowsIntoItsOwnImage() {
        Dice dice(1);
        for (const ShapeSet set : allShapeSets)
            for (const Shape shape : shapesOf(set))
                for (int axis = 0; axis < 3; ++axis) {
                    const Pose pose{shape, anyPose(dice).orientation};
                    const Pose grown = grownToOwnImage(pose, axis, set);
                    QVERIFY2(isIn(set, grown.shape), nameOf(shape).data());
                    QVERIFY(!isIn(ShapeSet::Basic, shape) || isIn(ShapeSet::Basic, grown.shape));
                    QVERIFY(sameSolid(mapPose(grown, AxisMap::mirror(axis)), grown));
                    for (int sample = 0; sample < 200; ++sample)
                        if (const glm::dvec3 point = anyPointInCell(dice); solidOf(pose).contains(point))
                            QVERIFY2(solidOf(grown).contains(point), nameOf(shape).data());
                    for (const Direction side : allDirections)
                        QVERIFY(hides(solidOf(grown).outline(side), solidOf(pose).outline(side)));
                }
    }

    void itGrowsNoMoreThanTheSetRequires() {
        const auto grown = [](const char* name, ShapeSet set) {
            return nameOf(grownToOwnImage({named(name), {}}, 0, set).shape);
        };
        QCOMPARE(grown("corner-2x1-tip", ShapeSet::All), "slope-2x1-tip");
        QCOMPARE(grown("panel-half-slope", ShapeSet::All), "panel-slope");
        QCOMPARE(grown("round-corner", ShapeSet::All), "round-slope");
        QCOMPARE(grown("sloped-corner-4x1-1", ShapeSet::All), "slope-4x1-1");
        QCOMPARE(grown("sloped-corner-4x1-1", ShapeSet::SpaceEngineers), "slope-2x1-tip");
    }

    void aSymmetricShipStaysSymmetricAndInItsSet() {
        Dice dice(2);
        for (int round = 0; round < 24; ++round) {
            Ship ship = shipOf();
            ship.shapeSet = allShapeSets[round % 3];
            for (MirrorPlane& plane : ship.symmetry)
                plane = {round < 12 || dice.chance(0.6), round < 12 ? 1 : dice.between(-2, 2)};
            for (int step = 0; step < 10; ++step) {
                const Edit edit{EditMode::Set, anyShapesIn(dice, dice.boxIn({Cell(-3), Cell(3)}), 0.7)};
                ship.blocks = EditOutcome({ship}, {edit}).grid().blocks;
                QCOMPARE(countShapesOutside(ship.shapeSet, ship.blocks), 0U);
                for (int axis = 0; axis < 3; ++axis)
                    QVERIFY(!ship.symmetry[axis].enabled ||
                            mirrored(ship.blocks, *ship.catalog, axis, ship.symmetry[axis]) == ship.blocks);
            }
        }
    }

    void turningAndFlippingMoveEveryPointOfTheSolids() {
        Dice dice(3);
        const Box box{Cell(-4), Cell(3)};
        for (int round = 0; round < 12; ++round) {
            const Ship ship = shipOf(anyShapesIn(dice, box, 1));
            const AxisMap map = round % 2 ? AxisMap::mirror(round % 3) : AxisMap::quarterTurns(round % 3, 1);
            OctreeReader before(ship.blocks);
            OctreeReader after(turnedInPlace(ship.blocks, *ship.catalog, map));
            for (int sample = 0; sample < 4000; ++sample) {
                const glm::dvec3 point = glm::dvec3(dice.cellIn(box)) + anyPointInCell(dice);
                QCOMPARE(isInsideBlock(after, map(point)), isInsideBlock(before, point));
            }
        }
    }

    void aStretchCarriesOnEveryOutline() {
        Dice dice(4);
        for (const ShapeSet set : allShapeSets) {
            std::set<const SideOutline*> ofPrisms;
            for (const Shape shape : shapesOf(set))
                for (const Pose pose : posesOf(shape))
                    if (const SideOutline& end = solidOf(pose).outline(Direction::Aft);
                        &end == &solidOf(pose).outline(Direction::Fore) &&
                        std::abs(end.area - solidOf(pose).volume()) < 1e-9)
                        ofPrisms.insert(&end);
            for (const Shape shape : shapesOf(set))
                for (const Direction side : {Direction::Aft, Direction::Fore, Direction::Aft}) {
                    Ship ship = shipOf();
                    ship.shapeSet = set;
                    ship.blocks.set(Cell(0), hullIn({shape, anyPose(dice).orientation}));
                    const SideOutline& cut = ship.blocks.get(Cell(0)).outline(side);
                    const Block next = stretched(ship, {side, 0, 2}).get(vectorOf(side) * 2);
                    QCOMPARE(next.empty(), cut.empty());
                    QVERIFY(isIn(set, next.shape()));
                    QVERIFY(&next.outline(side) == &next.outline(opposite(side)));
                    QVERIFY(hides(next.outline(side), cut));
                    QVERIFY2(!ofPrisms.contains(&cut) || hides(cut, next.outline(side)),
                             nameOf(shape).data());
                }
        }
    }

    void stretchingKeepsAShipSymmetric() {
        Dice dice(5);
        for (int round = 0; round < 12; ++round) {
            Ship ship = shipOf();
            ship.symmetry = {MirrorPlane{true, 1}, MirrorPlane{true, round % 2}, MirrorPlane{round > 5, 1}};
            ship.blocks = EditOutcome({ship}, {{EditMode::Set, anyShapesIn(dice, {Cell(0), Cell(5)}, 1)}})
                              .grid()
                              .blocks;
            const std::uint64_t before = ship.blocks.cellCount();
            ship.blocks = stretched(ship, {allDirections[round % 6], 2, 3});
            QVERIFY(ship.blocks.cellCount() > before);
            QVERIFY(asymmetricBlocks(ship).empty());
        }
    }

    void smoothingAddsBasicShapesAndFavoursNoSide() {
        Dice dice(6);
        const Box box{Cell(-6), Cell(6)};
        for (int axis = 0; axis < 3; ++axis) {
            const Ship ship =
                shipOf(overlaid(anyShapesIn(dice, box, 0.15), anyShapesIn(dice, box, 0.2, ShapeSet::Basic)));
            const Octree added = without(smoothed(ship), ship.blocks);
            QVERIFY(!added.empty());
            QCOMPARE(countShapesOutside(ShapeSet::Basic, added), 0U);
            const auto image = [&](const Octree& tree) {
                return mirrored(tree, *ship.catalog, axis, {true, 1});
            };
            QVERIFY(smoothed(shipOf(image(ship.blocks))) == image(smoothed(ship)));
        }
    }

    void aLongSlopeIsOnePlaneAndIsSmoothAlready() {
        Dice dice(7);
        for (const char* piece : {"slope-2x1-base", "slope-3x1-2", "slope-4x1-1"})
            for (int turn = 0; turn < Orientation::count; ++turn) {
                const AxisMap& map = Orientation::fromIndex(turn).rotation();
                const auto run = static_cast<double>(slopePiecesOf(named(piece)).size());
                const LongSlope slope{blockOf("hull", named(piece)),
                                      Box::spanning(map.mapCell(Cell(0)), map.mapCell({2, 0, 11})),
                                      map(Direction::Up), map(Direction::Fore)};
                const Octree blocks = blocksOf(slope, *shipOf().catalog);
                QVERIFY(blocks.bounds() == slope.bounds());
                QCOMPARE(static_cast<double>(blocks.cellCount()), slope.cellCount());
                QVERIFY(smoothed(shipOf(blocks)) == blocks);
                for (int sample = 0; sample < 40; ++sample) {
                    const glm::dvec3 eye(dice.real(0, 3), 20, dice.real(0, 12));
                    const auto hit = pick(blocks, {map(eye), map(glm::dvec3(0, -1, 0))});
                    QVERIFY(hit && std::abs(20 - hit->distance - eye.z / run) < 1e-9);
                }
            }
        const LongSlope vast{blockOf("hull", named("slope-2x1-tip")), {Cell(0), {9999, 0, 9999}}};
        QVERIFY_THROWS_EXCEPTION(LimitExceeded, blocksOf(vast, *shipOf().catalog));
    }

    void aPieceTurnsToMendASlope() {
        Dice dice(8);
        for (const char* piece : {"slope-2x1-tip", "slope-3x1-1", "slope-4x1-1"})
            for (const Direction thinEnd : {Direction::Fore, Direction::Aft}) {
                const LongSlope slope{
                    blockOf("hull", named(piece)), {Cell(0), {0, 0, 11}}, Direction::Up, thinEnd};
                const Octree whole = blocksOf(slope, *shipOf().catalog);
                for (const auto& [cell, block] : toMap(whole)) {
                    Ship ship = shipOf(whole);
                    ship.blocks.erase(cell);
                    const Block held = hullIn({block.shape(), anyPose(dice).orientation});
                    QVERIFY(fittedToNeighbors(ship, cell, held, Direction::Down, {0.3, -1, 0.2}) == block);
                }
            }
    }

    void aHandedPieceBecomesItsTwinWhereThatFits() {
        for (const Shape shape : allShapes()) {
            if (twinOf(shape) == shape || familyOf(shape) == ShapeFamily::Panel)
                continue;
            // Each neighbour carries on one of the piece's sides.
            const Block wanted = blockOf("hull", shape);
            Ship ship = shipOf();
            for (const Direction side : allDirections)
                if (!wanted.outline(side).empty())
                    ship.blocks.set(vectorOf(side),
                                    ship.catalog->mapped(wanted, AxisMap::mirror(axisOf(side))));
            const Block held = blockOf("hull", twinOf(shape));
            QVERIFY2(fittedToNeighbors(ship, Cell(0), held, Direction::Down, {0, -1, 0}) == wanted,
                     nameOf(shape).data());
        }
    }

    void replacingAndSelectingKeepEveryShape() {
        Dice dice(9);
        const Ship ship = shipOf(anyShapesIn(dice, {Cell(0), {23, 0, 23}}, 1));
        const TypeId hull = blockOf("hull").type();
        const Octree glass = withTypeReplaced(ship.blocks, *ship.catalog, hull, blockOf("glass").type());
        ship.blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
            QVERIFY(glass.get(cell) == blockOf("glass", block.shape(), block.orientation()));
            QCOMPARE(connectedFace(ship.blocks, cell, Direction::Up).empty(),
                     block.outline(Direction::Up).empty());
        });
        QVERIFY(connectedBlocks(ship.blocks, Cell(0), [](Block) { return true; }) == ship.blocks);
    }

    void limitingAShipReplacesHiddenShapesToo() {
        Dice dice(10);
        EditTarget target{shipOf(), {Cell(-99), {99, 0, 99}}};
        target.grid.symmetry[0] = {true, 1};
        target.grid =
            EditOutcome({target.grid}, {{EditMode::Set, anyShapesIn(dice, {Cell(0), Cell(7)}, 1)}}).grid();
        const Ship limited = limitShapes(Ship(target.grid), ShapeSet::SpaceEngineers, {});
        QCOMPARE(limited.shapeSet, ShapeSet::SpaceEngineers);
        QVERIFY(asymmetricBlocks(limited).empty());
        for (const auto& [cell, block] : toMap(target.grid.blocks))
            QVERIFY(limited.blocks.get(cell) == hullIn(nearestPose(block.pose(), limited.shapeSet)));
    }

    void aMoveKeepsTheShapesThatALimitedShipStillHolds() {
        Ship ship = shipOf(filledBox(Box::of(Cell(0)), blockOf("hull", named("slope-4x1-1"))));
        ship.shapeSet = ShapeSet::SpaceEngineers;
        const BlockMove move{ship.blocks, {}, {}, {0, 0, 3}, false, nullptr};
        QVERIFY(moveBlocks({ship}, move, {}).outcome.grid().blocks == translated(ship.blocks, {0, 0, 3}));
    }

    void everyShapeHasANameOfItsOwn() {
        std::set<QString> names;
        for (const Shape shape : allShapes()) {
            QVERIFY2(names.insert(displayName(shape)).second, nameOf(shape).data());
            QVERIFY(!displayName(familyOf(shape)).isEmpty());
        }
        QCOMPARE(displayName(Shape::InverseCorner), "Inverse corner");
        QCOMPARE(displayName(named("slope-4x1-3")), "Slope 4×1, piece 3");
        QCOMPARE(displayName(named("panel-2x1-side-tip-mirrored")), "Panel 2×1, side, tip, mirrored");
    }
};

QTEST_GUILESS_MAIN(ShapeEditsTest)
#include "shape_edits_test.moc"
