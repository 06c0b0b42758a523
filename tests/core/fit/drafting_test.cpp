#include "core/catalog/catalog_file.h"
#include "core/edit/bodies/branches.h"
#include "core/fit/fit_solid.h"
#include "core/fit/forms/loft_form.h"
#include "core/fit/forms/outline_form.h"
#include "core/model/bodies/layers.h"
#include "core/model/large_blocks.h"
#include "core/operations/drafting.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/failure.h"
#include "tests/core/fit/fit_checks.h"
#include "tests/support/bodies.h"

#include <QTest>

#include <numbers>

using namespace hw;
using namespace hw::test;

namespace {

Octree hullBox(const Cell& min, const Cell& max) {
    return filledBox({min, max}, blockOf("hull"));
}

Octree fitted(const Form& form, ShapeSet set = ShapeSet::All) {
    return fittedForm(form, blockOf("hull"), set);
}

Form prismOf(const Ring& outline, const glm::dvec3& reach, double taper = 1) {
    return cappedForm({outline, farEndOf(outline, reach, taper)});
}

EditTarget allOf(const Octree& blocks) {
    return {shipOf(blocks), Box::world(), blocks};
}

bool isNear(double value, double wanted, double share) {
    return std::abs(value - wanted) <= share * wanted;
}

/// An L, which differs from each of its mirror images.
Decal letterL(int pixelsPerCell) {
    Decal decal{{4, 6}, pixelsPerCell, {}};
    for (int y = 0; y < 6 * pixelsPerCell; ++y)
        for (int x = 0; x < 4 * pixelsPerCell; ++x)
            decal.pixels.push_back(x < pixelsPerCell || y >= 5 * pixelsPerCell ? 0xFFFF0000 : 0);
    return decal;
}

/// Its bounds, and which end of them the L's upright stroke is at.
std::pair<Box, Direction> strokeOf(const Octree& letter) {
    const Box box = letter.bounds();
    return {box, letter.get(box.max) ? Direction::Aft : Direction::Fore};
}

} // namespace

class DraftingTest : public QObject {
    Q_OBJECT

private slots:
    void aLoftOfBoxesIsPlainCubes() {
        QVERIFY(fitted(formOf(Loft{{boxStation(0, 3, 2), boxStation(20, 3, 2)}})) ==
                hullBox({-3, -2, 0}, {2, 1, 19}));
    }

    void aStraightRunIsOneFlatFace() {
        const Octree nose = fitted(formOf(Loft{{boxStation(0, 1, 3), boxStation(16, 5, 3)}}));
        QVERIFY(isNear(areaFacing(nose, {4, 0, -1}), 6 * std::hypot(16, 4), 1e-6));
    }

    void aCurvedRunBulgesAndJoinsItsNeighbourSmoothly() {
        Loft loft{{boxStation(0, 1, 1), boxStation(20, 5, 5), boxStation(40, 5, 5)}};
        QCOMPARE(sectionOf(loft, 10).bounds().high.x, 3.0);
        loft.stations[0].curved = true;
        QCOMPARE(sectionOf(loft, 10).bounds().high.x, 4.0);
        QVERIFY(sectionOf(loft, 19.5).bounds().high.x > 4.99);
    }

    void aCurveNeverOvershootsItsStations() {
        Dice dice(1);
        for (int round = 0; round < 200; ++round) {
            Loft loft;
            for (int i = 0; i < 5; ++i) {
                loft.stations.push_back(boxStation(20 * i + dice.between(0, 18), dice.real(0.5, 20), 1));
                loft.stations.back().curved = dice.chance(0.7);
            }
            const int run = dice.between(0, 3);
            const Station& from = loft.stations[run];
            const Station& to = loft.stations[run + 1];
            const double width = sectionOf(loft, dice.real(from.z, to.z)).corners[0].x;
            QVERIFY((width - from.corners[0].x) * (to.corners[0].x - width) > -1e-9);
        }
    }

    void aWingCanBeHalfABlockThick_data() {
        QTest::addColumn<int>("chord");
        QTest::newRow("1 in 1") << 12;
        QTest::newRow("1 in 2") << 24;
    }
    void aWingCanBeHalfABlockThick() {
        QFETCH(int, chord);
        const Octree wing =
            fitted(prismOf({{0, 0, 0}, {12, 0, chord}, {12, 0, chord + 2}, {0, 0, chord + 2}}, {0, 0.5, 0}));
        QCOMPARE(volumeOf(wing), (12.0 * chord / 2 + 24) / 2);
        QCOMPARE(Components(wing, Medium::Solid).all().size(), 1U);
    }

    void anOutlineMayBeConcaveAndWoundEitherWay() {
        Ring notched{{0, 0, 0}, {9, 0, 0}, {9, 0, 9}, {6, 0, 9}, {6, 0, 3}, {3, 0, 3}, {3, 0, 9}, {0, 0, 9}};
        const Octree wanted = without(hullBox({0, 0, 0}, {8, 2, 8}), hullBox({3, 0, 3}, {5, 2, 8}));
        QVERIFY(fitted(prismOf(notched, {0, 3, 0})) == wanted);
        std::reverse(notched.begin(), notched.end());
        QVERIFY(fitted(prismOf(notched, {0, 3, 0})) == wanted);
    }

    void aTaperNarrowsTheFarEnd() {
        const Octree frustum =
            fitted(prismOf({{0, 0, 0}, {12, 0, 0}, {12, 0, 12}, {0, 0, 12}}, {0, 3, 0}, 0.5));
        QVERIFY(isNear(areaFacing(frustum, {0, 1, 0}), 36, 1e-6));
        QVERIFY(isNear(volumeOf(frustum), 144 + 72 + 36, 0.01));
    }

    void anOutlineRevolvesAboutItsClosingEdge() {
        const Ring profile{{0, 0, 0}, {6, 0, 0}, {6, 0, 10}, {0, 0, 10}};
        const double volume = std::numbers::pi * 36 * 10;
        const Octree whole = fitted(revolvedForm(profile, 360));
        QVERIFY(isNear(volumeOf(whole), volume, 0.03));
        QVERIFY(isSymmetric(whole, 0) && isSymmetric(whole, 1));
        QVERIFY(isNear(volumeOf(fitted(revolvedForm(profile, 90))), volume / 4, 0.03));
        QVERIFY(
            usesOnly(fitted(revolvedForm(profile, 360), ShapeSet::SpaceEngineers), ShapeSet::SpaceEngineers));
    }

    void aFormPastTheLimitsIsRefused() {
        QVERIFY_THROWS_EXCEPTION(LimitExceeded,
                                 fitted(prismOf({{0, 0, 0}, {9000, 0, 0}, {0, 0, 9000}}, {0, 9000, 0})));
        QVERIFY_THROWS_EXCEPTION(LimitExceeded,
                                 fitted(prismOf({{32760, 0, 0}, {32770, 0, 0}, {32760, 0, 9}}, {0, 1, 0})));
    }

    void aBevelOfOneEdgeIsARowOfSlopes() {
        const Octree box = hullBox({0, 0, 0}, {7, 5, 11});
        const std::vector<SharpEdge> edge = wholeEdge(box, edgeNear(box, {7.8, 6, 5}, 1).value());
        QCOMPARE(edge.size(), 12U);
        const Octree bevelled = bevel(allOf(box), edge, 2).grid().blocks;
        QCOMPARE(volumeOf(bevelled), 8.0 * 6 * 12 - 2 * 12);
        QVERIFY(isNear(areaFacing(bevelled, {1, 1, 0}), 12 * std::sqrt(8), 1e-6));
        QVERIFY(!edgeNear(box, {4, 6, 5}, 1));
    }

    void aBevelFollowsARoundRim() {
        const Octree drum = fitted(revolvedForm({{0, 0, 0}, {8, 0, 0}, {8, 0, 6}, {0, 0, 6}}, 360));
        const Octree bevelled =
            bevel(allOf(drum), wholeEdge(drum, edgeNear(drum, {0.5, 8, 0.1}, 1).value()), 2).grid().blocks;
        QVERIFY(isNear(areaFacing(bevelled, {0, 0, -1}), std::numbers::pi * 36, 0.1));
        QCOMPARE(areaFacing(bevelled, {0, 0, 1}), areaFacing(drum, {0, 0, 1}));
    }

    void bevelsMeetInAMitreAtAnInnerCorner() {
        const Octree ell = overlaid(hullBox({0, 0, 0}, {7, 5, 15}), hullBox({8, 0, 8}, {15, 5, 15}));
        const Octree bevelled = bevel(allOf(ell), edgesWithin(ell, ell), 1).grid().blocks;
        QVERIFY(bevelled.get({7, 5, 8}).solid().volume() < 0.9);
    }

    void bevellingASelectionKeepsItsDevicesAndColours() {
        Octree box = filledBox({{0, 0, 0}, {7, 5, 11}}, blockOf("armor").withColor(0x123456));
        box.set({7, 5, 4}, blockOf("gun"));
        const Octree bevelled = bevel(allOf(box), edgesWithin(box, box), 1).grid().blocks;
        QVERIFY(bevelled.get({7, 5, 4}) == blockOf("gun"));
        QCOMPARE(bevelled.get({0, 0, 0}).shape(), Shape::Corner);
        QCOMPARE(bevelled.get({0, 5, 4}).shape(), Shape::Slope);
        QCOMPARE(bevelled.get({0, 5, 4}).color(), 0x123456U);
    }

    void scalingKeepsPaintRoomsAndLargeBlocks() {
        Octree ship =
            overlaid(hollowBox({{0, 0, 0}, {8, 8, 8}}), filledBox({{0, 8, 4}, {8, 8, 4}}, blockOf("armor")));
        ship = overlaid(ship, wholeBlock({3, 1, 3}, blockOf("large-reactor"), *builtInCatalog()));
        const Bounds box = Bounds::of(ship.bounds());
        const EditOutcome scaled =
            warpSelection(allOf(ship), {box, 2, Warp::of({box.low, {9, 9, 27}}, 2).ends});
        const Octree& blocks = scaled.grid().blocks;
        QVERIFY(blocks.bounds() == Box({{0, 0, 0}, {8, 8, 26}}));
        QVERIFY(within(blocks, Box{{0, 8, 12}, {8, 8, 14}}) ==
                filledBox({{0, 8, 12}, {8, 8, 14}}, blockOf("armor")));
        QCOMPARE(roomCountOf(blocks), 1U);
        QCOMPARE(largeBlocksIn(blocks, *builtInCatalog()).size(), 1U);
        QVERIFY(scaled.selection == blocks);
    }

    void shearAndTaperGiveFlatSlopes() {
        const Octree box = hullBox({0, 0, 0}, {5, 7, 11});
        Warp shear = Warp::of(Bounds::of(box.bounds()), 1);
        shear.ends[1].low.z += 4;
        shear.ends[1].high.z += 4;
        const Octree sheared = warpSelection(allOf(box), shear).grid().blocks;
        QCOMPARE(volumeOf(sheared), 6.0 * 8 * 12);
        QVERIFY(isNear(areaFacing(sheared, {0, 1, -2}), 6 * std::hypot(8, 4), 1e-6));
        Warp taper = Warp::of(Bounds::of(box.bounds()), 2);
        taper.ends[0].high.y = 4;
        QVERIFY(isNear(areaFacing(warpSelection(allOf(box), taper).grid().blocks, {0, 3, -1}),
                       6 * std::hypot(12, 4), 1e-6));
    }

    void aWarpIntoTheHiddenPartIsRefused() {
        EditTarget target = allOf(hullBox({0, 0, 0}, {3, 3, 3}));
        target.shown.max.y = 3;
        const Bounds box = Bounds::of(target.selection.bounds());
        QVERIFY_THROWS_EXCEPTION(FileError,
                                 warpSelection(target, {box, 1, Warp::of({box.low, {4, 8, 4}}, 1).ends}));
    }

    void aPaintedDecalReadsTheSameFromBothSides() {
        Ship ship = shipOf(hullBox({-4, 0, -10}, {4, 9, 10}));
        ship.symmetry[0] = {true, 1};
        const Octree after = paintDecal({ship}, letterL(1), {{4, 5, 3}, Direction::Starboard}).grid().blocks;
        const Octree red =
            withBlocksChanged(after, [](Block block) { return block.color() == 0xFF0000 ? block : Block(); });
        QCOMPARE(red.cellCount(), 18U);
        // From starboard, the left is aft.
        QVERIFY(strokeOf(within(red, sideOfPlane(0, ship.symmetry[0], true))) ==
                std::pair(Box{{4, 2, 1}, {4, 7, 4}}, Direction::Aft));
        QVERIFY(strokeOf(within(red, sideOfPlane(0, ship.symmetry[0], false))) ==
                std::pair(Box{{-4, 2, 1}, {-4, 7, 4}}, Direction::Fore));
    }

    void aDecalAcrossThePlaneIsPaintedOnce() {
        Ship ship = shipOf(hullBox({-4, 0, -10}, {4, 2, 10}));
        ship.symmetry[0] = {true, 1};
        const Octree after =
            paintDecal({ship}, letterL(1), {{0, 2, 0}, Direction::Up, Direction::Fore}).grid().blocks;
        QCOMPARE(
            withBlocksChanged(after, [](Block block) { return block.color() == 0xFF0000 ? block : Block(); })
                .cellCount(),
            9U);
    }

    void aRaisedDecalIsAFineBodyOnBothSides() {
        Ship ship = shipOf(hullBox({-4, 0, -10}, {4, 9, 10}));
        ship.symmetry[0] = {true, 1};
        const Ship after =
            raiseDecal(ship, mainBody,
                       {letterL(4), {{4, 5, 3}, Direction::Starboard}, 4, blockOf("hull"), "L"}, Box::world())
                .ship;
        const Body& body = *after.bodies().named("L");
        QCOMPARE(body.scale, 0.25);
        QVERIFY(after.blocks == ship.blocks);
        const Octree& blocks = after.blocksOf(body.id);
        const Bounds placed = after.bodies().node(body.id).placement(Bounds::of(blocks.bounds()));
        QVERIFY(placed.low.x == -4.25 && placed.high.x == 5.25);
        QCOMPARE(strokeOf(within(blocks, sideOfPlane(0, {true, 0}, true))).second, Direction::Aft);
        QCOMPARE(strokeOf(within(blocks, sideOfPlane(0, {true, 0}, false))).second, Direction::Fore);
    }

    void aLoftIsSavedUntilItsBlocksAreEdited() {
        const Ship ship = shipWithLofts();
        QCOMPARE(ship.lofts()->size(), 2U);
        QVERIFY(decodeShip(encodeShip(ship), ship.catalog) == ship);
        Ship edited = ship;
        edited.setBlocks(mainBody, ship.blocks);
        QVERIFY(edited.loftOf(mainBody));
        edited.setBlocks(mainBody, without(ship.blocks, hullBox({0, 0, 5}, {0, 0, 5})));
        QVERIFY(!edited.loftOf(mainBody));
        QCOMPARE(edited.lofts()->size(), 1U);

        // A journal follows each of these changes, and the way back.
        const Ship renamed = renameBody(ship, ship.bodies().named("Pod")->id, "Tank").ship;
        const Ship deleted = deleteBody(ship, ship.bodies().named("Pod")->id).ship;
        for (const Ship& other : {edited, renamed, deleted}) {
            QVERIFY(withChange(ship, encodeChange(ship, other)) == other);
            QVERIFY(withChange(other, encodeChange(other, ship)) == ship);
        }
    }

    void aMirroredCopyThatIsUnlinkedGetsTheMirroredLoft() {
        for (unsigned axes = 1; axes < 8; ++axes) {
            Ship ship = shipWithLofts();
            const BodyId pod = ship.bodies().named("Pod")->id;
            const BodyId added = addBranch(ship, Ship(ship), pod, mainBody, Link::ToOriginals);
            Body copy = ship.bodies()[added];
            copy.mirror = axes;
            ship.setBody(copy);
            QCOMPARE(ship.loftOf(copy.id), ship.loftOf(pod));
            unlinkBody(ship, copy.id);
            const Loft& image = *ship.loftOf(copy.id);
            QVERIFY(image.isValid());
            const Octree refitted = fitted(formOf(image));
            QVERIFY(refitted.bounds() == ship.blocksOf(copy.id).bounds());
            QVERIFY(isNear(volumeOf(refitted), volumeOf(ship.blocksOf(copy.id)), 0.03));
        }
    }

    void aDamagedLoftIsRefused() {
        Ship ship = shipWithLofts();
        Loft backwards = *ship.loftOf(mainBody);
        std::swap(backwards.stations[0], backwards.stations[1]);
        ship.setLoft(mainBody, backwards);
        QVERIFY_THROWS_EXCEPTION(FileError, decodeShip(encodeShip(ship), ship.catalog));
    }
};

QTEST_GUILESS_MAIN(DraftingTest)
#include "drafting_test.moc"
