#include "core/fit/fit_solid.h"
#include "core/model/octree_algebra.h"
#include "tests/core/fit/fit_checks.h"

#include <QTest>

#include <numbers>

using namespace hw;
using namespace hw::test;

class FitSolidTest : public QObject {
    Q_OBJECT

    static Octree fitted(SolidKind kind, const glm::ivec3& size, ShapeSet set = ShapeSet::All, int wall = 0) {
        return fittedSolid({kind, {Cell(0), size - 1}, Direction::Up, Direction::Fore, wall}, blockOf("hull"),
                           set);
    }

private slots:
    void aWedgeHasOneFlatFace() {
        for (const int run : {1, 2, 3, 4})
            for (const int width : {1, 2, 5}) {
                const Octree wedge = fitted(SolidKind::Wedge, {width, 8, 8 * run});
                QCOMPARE(volumeOf(wedge), width * 8 * 8 * run / 2.0);
                QCOMPARE(areaFacing(wedge, {0, run, -1}), width * std::hypot(8, 8 * run));
                const TriangleSoup skin = skinOf(wedge);
                QCOMPARE(
                    std::ranges::count_if(skin, [](const SoupTriangle& each) { return each.normal.y > 0; }),
                    2);
            }
    }

    void roundSolidsFaceAsTheyShould() {
        const glm::dvec3 half(8, 6, 14);
        const Octree egg = fitted(SolidKind::Ellipsoid, 2.0 * half);
        QVERIFY(meanAngleTo(egg, [&](const glm::dvec3& at) { return (at - half) / (half * half); }) < 9);
        QVERIFY(std::abs(volumeOf(egg) / (4 * std::numbers::pi / 3 * 8 * 6 * 14) - 1) < 0.02);

        const auto outward = [](const glm::dvec3& at) {
            return glm::normalize(glm::dvec3(at.x - 8, 0, at.z - 8));
        };
        const Octree cone = fitted(SolidKind::Cone, {16, 24, 16});
        QVERIFY(meanAngleTo(cone, [&](const glm::dvec3& at) {
                    return at.y == 0 ? glm::dvec3(0, -1, 0) : outward(at) + glm::dvec3(0, 1 / 3.0, 0);
                }) < 8);
        const Octree drum = fitted(SolidKind::Cylinder, {16, 9, 16});
        QVERIFY(meanAngleTo(drum, [&](const glm::dvec3& at) {
                    return at.y == 0 || at.y == 9 ? glm::dvec3(0, at.y - 1, 0) : outward(at);
                }) < 4);
        // Every layer of a cylinder is the same.
        QVERIFY(translated(within(drum, Box{Cell(0), {15, 7, 15}}), {0, 1, 0}) ==
                within(drum, Box{{0, 1, 0}, {15, 8, 15}}));
    }

    void anySolidIsWholeSymmetricAndFillsItsBox() {
        Dice dice(14);
        for (int i = 0; i < 60; ++i) {
            const auto kind = static_cast<SolidKind>(dice.between(1, 4));
            const ShapeSet set = allShapeSets[dice.between(0, 2)];
            const Box box = dice.boxIn({Cell(-7), Cell(6)});
            const Direction up = allDirections[dice.between(0, 5)];
            const Direction thinEnd = directionAlong((axisOf(up) + 1) % 3, dice.chance(0.5));
            const Octree solid = fittedSolid({kind, box, up, thinEnd}, blockOf("hull"), set);
            const QByteArray which = QByteArray::number(i);
            QVERIFY2(solid.bounds() == box, which);
            QVERIFY2(pieceCountOf(solid) == 1 && roomCountOf(solid) == 0, which);
            QVERIFY2(usesOnly(solid, set), which);
            QVERIFY2(isSymmetric(solid, (axisOf(up) + 2) % 3), which);
        }
    }

    void aShellIsAirtight() {
        for (const SolidKind kind : {SolidKind::Ellipsoid, SolidKind::Cylinder, SolidKind::Cone}) {
            const Octree shell = fitted(kind, {15, 14, 17}, ShapeSet::All, 1);
            QCOMPARE(roomCountOf(shell), 1U);
            QCOMPARE(pieceCountOf(shell), 1U);
        }
    }

    void solidsThatOverlapLeaveNoGaps() {
        const Ship ship = shipOf(fitted(SolidKind::Ellipsoid, glm::ivec3(12)));
        const Octree both = applyEdits(ship, editsAdding(ship, translated(ship.blocks, {0, 0, 5})), {});
        QCOMPARE(roomCountOf(both), 0U);
        QVERIFY(within(both, Box{{4, 4, 3}, {7, 7, 13}}) ==
                filledBox({{4, 4, 3}, {7, 7, 13}}, blockOf("hull")));
    }

    void aCutLeavesTheRestOfEachCell() {
        const Ship ship = shipOf(filledBox({Cell(-2), {17, 7, 33}}, blockOf("armor")));
        const Octree wedge = fitted(SolidKind::Wedge, {5, 8, 32});
        const Octree cut = applyEdits(ship, editsCutting(ship, wedge), {});
        QCOMPARE(volumeOf(cut), volumeOf(ship.blocks) - volumeOf(wedge));
        QCOMPARE(areaFacing(cut, {0, -4, 1}), 5 * std::hypot(8, 32));
    }

    void aHugeSolidIsRefusedAtOnce() {
        QVERIFY_THROWS_EXCEPTION(LimitExceeded, fitted(SolidKind::Ellipsoid, glm::ivec3(3000)));
        QVERIFY_THROWS_EXCEPTION(LimitExceeded, fitted(SolidKind::Cylinder, {20'000, 1, 20'000}));
    }
};

QTEST_GUILESS_MAIN(FitSolidTest)
#include "fit_solid_test.moc"
