#include "core/analysis/report.h"
#include "core/catalog/game_types.h"
#include "core/model/bodies/layers.h"
#include "core/report/sentences.h"
#include "tests/support/bodies.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

class BodyChecksTest : public QObject {
    Q_OBJECT

    static Figures figures(const Ship& ship) { return figuresOf(ship, ShipSums(ship)); }

    static bool isNear(const glm::dvec3& a, const glm::dvec3& b) {
        return glm::distance(a, b) <= 1e-9 * (1 + glm::length(b));
    }

    static std::vector<Problem> problemsOf(const Report& report, ProblemKind kind) {
        std::vector<Problem> found;
        std::ranges::copy_if(report.problems, std::back_inserter(found),
                             [&](const Problem& each) { return each.kind == kind; });
        return found;
    }

    static Octree one(const Cell& cell, const char* type, Direction forward) {
        return filledBox(Box::of(cell), blockOf(type, Shape::Cube, Orientation::facing(forward)));
    }

private slots:
    void aPosedBodyWeighsAsItsBlocksWouldInTheMainGrid() {
        Dice dice(5);
        for (int round = 0; round < 20; ++round) {
            Ship ship = shipOf(dice.blocksIn({Cell(20), Cell(23)}, 0.5));
            ship.blockSizeM = 2.5;
            const BodyId id = addBody(ship,
                                      {.name = "a",
                                       .position = dice.cellIn({Cell(-5), Cell(5)}),
                                       .turn = dice.cellIn({Cell(0), Cell(3)}) * 90},
                                      dice.blocksIn({Cell(0), Cell(3)}, 0.5));
            addBody(ship, {.name = "b",
                           .position = {-30, 0, 0},
                           .copyOf = id,
                           .mirror = static_cast<unsigned>(dice.between(0, 7))});
            const Figures expected = figures(Ship(mainGrid(ship)));
            const Figures found = figures(ship);
            QCOMPARE(found.massKg, expected.massKg);
            QVERIFY(isNear(found.centerOfMassM, expected.centerOfMassM) &&
                    isNear(found.sizeM, expected.sizeM));
            for (int row = 0; row < 3; ++row)
                QVERIFY(isNear(found.inertiaKgM2[row], expected.inertiaKgM2[row]));
            for (const Direction travel : allDirections)
                QVERIFY(isNear(found.drive(travel).torqueNm, expected.drive(travel).torqueNm));
        }
    }

    void finerBlocksWeighByVolume() {
        Ship fine = shipOf();
        addBody(fine, {.name = "a", .scale = 0.25}, hullIn(Cell(0), {7, 3, 3}));
        const Figures expected = figures(shipOf(hullIn(Cell(0), {1, 0, 0})));
        QCOMPARE(figures(fine).massKg, expected.massKg);
        QVERIFY(isNear(figures(fine).inertiaKgM2[1], expected.inertiaKgM2[1]));

        auto catalog = std::make_shared<Catalog>(*fine.catalog);
        const TypeId light = catalog->add(blueprint::typeOfGameBlock({"InteriorLight", "SmallLight"}));
        Ship game(catalog);
        addBody(game, {.name = "a", .scale = 0.2}, filledBox(Box::of(Cell(0)), Block(light, 0)));
        QVERIFY(figures(game).massKg > 0);
        QCOMPARE(figures(game).massKg, (*catalog)[light].massKg);
    }

    void overlappingLayersWeighOnce() {
        Ship ship = shipOf(hullIn(Cell(0), {3, 0, 0}));
        addBody(ship, {.name = "a", .position = {2, 0, 0}}, hullIn(Cell(0), {3, 0, 0}));
        const Report report = checkShip(ship);
        QCOMPARE(report.figures.massKg, figures(shipOf(hullIn(Cell(0), {5, 0, 0}))).massKg);
        QCOMPARE(report.materials.at(0).count, 6);
    }

    void thrustTurnsWithItsJoint() {
        Ship ship = shipOf();
        Body pod{.name = "Pod", .joint = Joint{Joint::Kind::Hinge, Direction::Starboard, 0, 90, 0}};
        pod.id = addBody(ship, pod, one(Cell(0), "thruster", Direction::Aft));
        const double full = figures(ship).drive(Direction::Fore).thrustN;
        QVERIFY(full > 0);
        pod.joint = Joint{Joint::Kind::Hinge, Direction::Starboard, 0, 90, 30};
        ship.setBody(pod);
        QCOMPARE(figures(ship).drive(Direction::Up).thrustN, full / 2);
        QCOMPARE(figures(ship).drive(Direction::Fore).thrustN, full * std::sqrt(0.75));
        QCOMPARE(figures(ship).drive(Direction::Down).thrustN, 0.0);
    }

    void sumsFollowEditsAndMoves() {
        Dice dice(6);
        Ship ship = shipWithBodies();
        ShipSums sums;
        for (int step = 0; step < 40; ++step) {
            Body body = ship.bodies().all()[dice.between(1, 5)];
            body.position.y += dice.between(-1, 1);
            ship.setBody(body);
            ship.setBlocks(body.id, overlaid(ship.blocksOf(body.id),
                                             filledBox(dice.boxIn({Cell(-2), Cell(2)}), Block(1, 7))));
            sums.update(ship);
            QVERIFY(sums.total() == ShipSums(ship).total());
        }
    }

    void layersSealARoomTogether() {
        const Octree walls = hollowBox({Cell(0), Cell(4)});
        Ship ship = shipOf(within(walls, Box{Cell(0), {4, 2, 4}}));
        Body lid{.name = "Lid"};
        lid.id = addBody(ship, lid, within(walls, Box{{0, 3, 0}, Cell(4)}));
        QCOMPARE(checkShip(ship).sealedVolumeM3, 27.0);
        lid.position.y = 5;
        ship.setBody(lid);
        QCOMPARE(problemsOf(checkShip(ship), ProblemKind::LoosePiece).size(), 1U);
        lid.joint = Joint();
        ship.setBody(lid);
        QCOMPARE(problemsOf(checkShip(ship), ProblemKind::LoosePiece).size(), 0U);
    }

    void aStrutAtAnAngleHoldsAPod() {
        Ship ship = shipOf(overlaid(hullIn(Cell(0), Cell(3)), hullIn({8, 6, 0}, {9, 7, 1})));
        QCOMPARE(looseBlocksOf(ship).cellCount(), 8U);
        addBody(ship, {.name = "Strut", .position = {3, 3, 0}, .turn = {0, 0, 30}},
                hullIn(Cell(0), {6, 0, 0}));
        QVERIFY(looseBlocksOf(ship).empty());
    }

    void aJointThatHitsGivesItsPose() {
        Ship ship = shipOf(overlaid(hullIn({-9, -1, -9}, {9, -1, 9}), hullIn({-6, 0, 0}, {-4, 2, 0})));
        Body arm{.name = "Arm",
                 .pivot = {0.5, 0, 0.5},
                 .joint = Joint{Joint::Kind::Hinge, Direction::Up, -180, 60, 0}};
        arm.id = addBody(ship, arm, hullIn({0, 0, -6}, {0, 0, 0}));
        // It rests on the deck all the way, and stops short of the wall.
        QCOMPARE(problemsOf(checkShip(ship), ProblemKind::JointCollision).size(), 0U);

        arm.joint = Joint{Joint::Kind::Hinge, Direction::Up, -170, 170, 0};
        ship.setBody(arm);
        const Report report = checkShip(ship);
        const Problem hit = problemsOf(report, ProblemKind::JointCollision).at(0);
        QVERIFY2(hit.amount > 75 && hit.amount < 90, qPrintable(QString::number(hit.amount)));
        QVERIFY((Box{{-6, 0, 0}, {-4, 0, 0}}.contains(hit.cell)));
        QVERIFY(describeProblem(hit, report).startsWith("“Arm” hits “Ship” when it turns to"));
        QCOMPARE(severityOf(hit.kind), Severity::Warning);

        arm.joint = Joint{Joint::Kind::Hinge, Direction::Up, 90, 90, 90};
        ship.setBody(arm);
        const Report locked = checkShip(ship);
        QCOMPARE(describeProblem(problemsOf(locked, ProblemKind::JointCollision).at(0), locked),
                 "“Arm” overlaps “Ship”.");

        // A fixed body on it is carried along.
        arm.joint = Joint{Joint::Kind::Slider, Direction::Port, 0, 3, 0};
        ship.setBody(arm);
        QCOMPARE(problemsOf(checkShip(ship), ProblemKind::JointCollision).size(), 0U);
        addBody(ship, {.name = "Probe", .parent = arm.id, .scale = 0.25, .position = {-1, 0, 0}},
                hullIn(Cell(0), Cell(1)));
        const Report carried = checkShip(ship);
        const Problem probe = problemsOf(carried, ProblemKind::JointCollision).at(0);
        QVERIFY(probe.amount > 2 && probe.amount < 2.3);
        QVERIFY(describeProblem(probe, carried).startsWith("“Probe” hits “Ship” when “Arm” slides to"));
    }

    void anotherBodyBlocksAGun() {
        Ship ship = shipOf(hullIn({-9, 0, 0}, {-7, 0, 0}));
        Body turret{.name = "Turret", .pivot = glm::dvec3(0.5), .joint = Joint()};
        turret.id = addBody(ship, turret, one(Cell(0), "gun", Direction::Fore));
        QCOMPARE(problemsOf(checkShip(ship), ProblemKind::BlockedGun).size(), 0U);
        turret.joint = Joint{.value = 90};
        ship.setBody(turret);
        const Report report = checkShip(ship);
        const Problem blocked = problemsOf(report, ProblemKind::BlockedGun).at(0);
        QVERIFY(blocked.obstacle == Cell(0, 0, -7));
        QVERIFY(describeProblem(blocked, report).endsWith("(0, 0, 0) of “Turret”: it would shoot “Ship”."));
    }
};

QTEST_GUILESS_MAIN(BodyChecksTest)
#include "body_checks_test.moc"
