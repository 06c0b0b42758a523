#include "core/analysis/report.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "tests/support/ships.h"

#include <QTest>

#include <glm/geometric.hpp>

using namespace hw;
using namespace hw::test;

class FiguresTest : public QObject {
    Q_OBJECT

    static Figures of(const Ship& ship, Load load = Load::Empty) {
        return figuresOf(ship, ShipSums(ship), load);
    }
    static bool near(const glm::dvec3& a, const glm::dvec3& b) {
        return glm::distance(a, b) <= 1e-9 * (1 + glm::length(b));
    }
    static Block thruster(Direction exhaust, std::string_view type = "thruster") {
        return blockOf(type, Shape::Cube, Orientation::facing(exhaust));
    }
    static Figures ofOne(Shape shape) {
        Ship ship = shipOf();
        ship.blocks.set({0, 0, 0}, blockOf("hull", shape));
        return of(ship);
    }

private slots:
    void aSolidBoxHasItsClosedForm() {
        for (const Cell& corner : {Cell(-7, 3, -20), Cell(32000, -32768, 32700)}) {
            Ship ship = shipOf(filledBox({corner, corner + Cell(19, 4, 40)}, blockOf("hull")));
            ship.blockSizeM = 2.5;
            const Figures figures = of(ship);
            const double mass = 20 * 5 * 41 * 500;
            const glm::dvec3 size(50, 12.5, 102.5);
            const glm::dvec3 squares = size * size;
            QCOMPARE(figures.massKg, mass);
            QVERIFY(figures.sizeM == size);
            QVERIFY(near(figures.centerOfMassM, glm::dvec3(corner) * 2.5 + size / 2.0));
            QVERIFY(near(figures.inertiaKgM2[0], {mass * (squares.y + squares.z) / 12, 0, 0}));
            QVERIFY(near(figures.inertiaKgM2[1], {0, mass * (squares.x + squares.z) / 12, 0}));
            QVERIFY(near(figures.inertiaKgM2[2], {0, 0, mass * (squares.x + squares.y) / 12}));
        }
    }

    void shapesHaveTheirTrueMassAndCentroid() {
        const Figures slope = ofOne(Shape::Slope);
        QCOMPARE(slope.massKg, 250.0);
        QVERIFY(near(slope.centerOfMassM, {0.5, 1.0 / 3, 1.0 / 3}));
        // A right triangle with legs of 1 has the variance 1/18 along each, and the covariance -1/36.
        QVERIFY(near(slope.inertiaKgM2[0], {250.0 / 9, 0, 0}));
        QVERIFY(near(slope.inertiaKgM2[1], {0, 250.0 / 12 + 250.0 / 18, 250.0 / 36}));

        QCOMPARE(ofOne(Shape::Corner).massKg, 500.0 / 6);
        QVERIFY(near(ofOne(Shape::Corner).centerOfMassM, {0.75, 0.25, 0.25}));
        QCOMPARE(ofOne(Shape::InverseCorner).massKg, 2500.0 / 6);
        QVERIFY(near(ofOne(Shape::InverseCorner).centerOfMassM, {0.45, 0.55, 0.55}));
    }

    void aShapeMayHaveAMassOfItsOwn() {
        Ship ship = shipOf();
        Catalog catalog = *ship.catalog;
        BlockType hull = catalog[catalog.find("hull")];
        hull.shapeMassKg[Shape::Slope] = 260;
        catalog.add(hull);
        ship.catalog = std::make_shared<const Catalog>(catalog);
        ship.blocks.set({0, 0, 0}, blockOf("hull", Shape::Slope));
        ship.blocks.set({1, 0, 0}, blockOf("hull"));
        QCOMPARE(of(ship).massKg, 760.0);
        QCOMPARE(of(ship).centerOfMassM.x, (260 * 0.5 + 500 * 1.5) / 760);
    }

    void thrustOffTheCentreTurnsTheShip() {
        Ship ship = shipOf();
        ship.blocks.set({0, 0, 0}, thruster(Direction::Aft));
        ship.blocks.set({0, 1, 0}, blockOf("reactor"));
        const Figures figures = of(ship);
        const Drive& fore = figures.drive(Direction::Fore);
        QVERIFY(near(figures.centerOfMassM, {0.5, 1.3, 0.5}));
        QCOMPARE(fore.thrustN, 350e3);
        QCOMPARE(fore.accelerationMS2, 70.0);
        // Pushing from 0.8 m below lifts the nose, which is a turn about +X.
        QVERIFY(near(fore.torqueNm, {280e3, 0, 0}));
        QCOMPARE(figures.drive(Direction::Aft).thrustN, 0.0);
        QCOMPARE(figures.powerSupplyW, 15e6);
        QCOMPARE(figures.powerDemandW, 3e6);
    }

    void cargoMovesTheCentre() {
        Ship ship = shipOf();
        ship.blocks.set({0, 0, 0}, blockOf("cockpit"));
        ship.blocks.set({0, 0, 1}, blockOf("cargo"));
        QCOMPARE(of(ship).loadedMassKg, 3000.0);
        QCOMPARE(of(ship).centerOfMassM.z, 0.9);
        QCOMPARE(of(ship, Load::Full).massKg, 3000.0);
        QCOMPARE(of(ship, Load::Full).emptyMassKg, 1000.0);
        QCOMPARE(of(ship, Load::Full).centerOfMassM.z, 1.3);
    }

    void aLargeBlockCountsOnceAsASolidBox() {
        Ship ship = shipOf();
        ship.blocks =
            wholeBlock({14, -1, 15}, thruster(Direction::Starboard, "large-thruster"), *ship.catalog);
        const Figures figures = of(ship);
        QCOMPARE(figures.massKg, 14000.0);
        QVERIFY(near(figures.centerOfMassM, {16, 0.5, 16.5}));
        QVERIFY(near(figures.inertiaKgM2[0], {14000.0 * 18 / 12, 0, 0}));
        QVERIFY(near(figures.inertiaKgM2[1], {0, 14000.0 * 25 / 12, 0}));
        QCOMPARE(figures.drive(Direction::Port).thrustN, 5e6);
        QVERIFY(figures.drive(Direction::Port).torqueNm == glm::dvec3(0));
        QCOMPARE(figures.powerDemandW, 36e6);
        QCOMPARE(materialsOf(*ship.catalog, BlockSums(ship.blocks)).at(0).count, 1);
    }

    void anEmptyShipHasZeros() {
        const Report report = checkShip(shipOf());
        QCOMPARE(report.figures.massKg, 0.0);
        QVERIFY(report.figures.centerOfMassM == glm::dvec3(0));
        QCOMPARE(report.count(Severity::Error), 0U);
    }

    void sumsEqualAFreshCountAfterEditsAndUndos() {
        const Box space{Cell(-20), Cell(20)};
        for (unsigned seed = 0; seed < 4; ++seed) {
            Dice dice(seed);
            std::vector<Octree> history{Octree()};
            BlockSums sums;
            for (int step = 0; step < 80; ++step) {
                const Octree before = history.back();
                const int choice = dice.between(0, 5);
                if (choice == 0 && history.size() > 1) {
                    history.pop_back();
                } else if (choice == 1) {
                    history.push_back(without(before, filledBox(dice.boxIn(space), blockOf("hull"))));
                } else if (choice == 2) {
                    history.push_back(overlaid(before, filledBox(dice.boxIn(space), dice.block())));
                } else {
                    const Box spot = Box::of(dice.cellIn(space)).grown(dice.between(0, 4));
                    history.push_back(overlaid(before, dice.blocksIn(spot, 0.6)));
                }
                sums.apply(before.changesTo(history.back()));
                QVERIFY(sums == BlockSums(history.back()));
            }
            sums.apply(history.back().changesTo({}));
            QVERIFY(sums.byForm().empty());
        }
    }

    void sumsMatchACountCellByCell() {
        Dice dice(9);
        const Octree mixed = dice.blocksIn({Cell(-9), Cell(9)}, 0.5);
        for (const Octree& blocks :
             {mixed, withBlocksChanged(mixed, [](Block) { return blockOf("hull"); })}) {
            BlockSums::ByForm expected;
            for (const auto& [cell, block] : toMap(blocks)) {
                const std::int64_t x = cell.x, y = cell.y, z = cell.z;
                expected[block.withColor(0)].add({1, {x, y, z}, {x * x, y * y, z * z, x * y, x * z, y * z}},
                                                 1);
            }
            QVERIFY(BlockSums(blocks).byForm() == expected);
        }
    }
};

QTEST_GUILESS_MAIN(FiguresTest)
#include "figures_test.moc"
