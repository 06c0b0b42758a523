#include "core/analysis/components/components.h"
#include "core/analysis/report.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "tests/support/ships.h"

#include <QTest>

#include <set>

using namespace hw;
using namespace hw::test;

class ChecksTest : public QObject {
    Q_OBJECT

    static std::vector<Problem> found(const Ship& ship, ProblemKind kind, const CheckOptions& options = {}) {
        std::vector<Problem> problems = checkShip(ship, options).problems;
        std::erase_if(problems, [=](const Problem& problem) { return problem.kind != kind; });
        return problems;
    }
    static Block facing(std::string_view type, Direction forward) {
        return blockOf(type, Shape::Cube, Orientation::facing(forward));
    }
    static Block slope(Direction forward, Direction up) {
        return blockOf("hull", Shape::Slope, *Orientation::from(forward, up));
    }
    static Ship roomOf(const Box& inside) { return shipOf(hollowBox(inside.grown(1))); }
    /// Whether the path runs through open faces alone, and ends outside; `cells` gets what it passes.
    static bool isWayOut(const Octree& blocks, const Leak& leak, std::set<Cell, CellLess>& cells) {
        for (std::size_t i = 1; i < leak.path.size(); ++i) {
            const Direction side = nearestDirection(leak.path[i] - leak.path[i - 1]);
            for (Cell cell = leak.path[i - 1]; cell != leak.path[i]; cell += vectorOf(side)) {
                cells.insert(cell);
                if (!runsOn(Medium::Air, blocks.get(cell), side, blocks.neighbor(cell, side)) ||
                    std::ssize(cells) > leak.length)
                    return false;
            }
        }
        return !blocks.bounds().contains(leak.path.back());
    }

    /// Floods a cell at a time from the lowest corner of `space`, and compares each component that it finds.
    static void compareWithFlood(const Octree& blocks, Medium medium, const Box& space) {
        const Components components(blocks, medium);
        OctreeReader reader(blocks);
        std::vector<bool> seen(space.volume());
        const auto visit = [&](const Cell& cell) {
            const Cell at = cell - space.min;
            auto bit = seen[at.x + space.size().x * (at.y + space.size().y * at.z)];
            return !bit && (bit = true);
        };
        std::size_t count = 0;
        space.forEachCell([&](const Cell& start) {
            if (!holds(medium, reader.get(start)) || !visit(start))
                return;
            const std::uint32_t number = components.componentAt(start).value();
            Component expected;
            for (std::vector<Cell> open{start}; !open.empty();) {
                const Cell cell = open.back();
                const Block block = reader.get(cell);
                open.pop_back();
                QCOMPARE(components.componentAt(cell).value(), number);
                const int airUnits = Solid::cellUnits - (block ? block.solid().volumeUnits : 0);
                expected.add({Box::of(cell), cell, 1, medium == Medium::Air ? airUnits : 1.0});
                for (const Direction side : allDirections)
                    if (const Cell next = cell + vectorOf(side);
                        space.contains(next) && runsOn(medium, block, side, reader.get(next)) && visit(next))
                        open.push_back(next);
            }
            if (count++ == 0 && medium == Medium::Air) {
                QCOMPARE(number, Components::outside);
                return;
            }
            const Component& component = components.all()[number];
            QCOMPARE(component.amount, expected.amount);
            QVERIFY(component.bounds == expected.bounds && component.first == start);
        });
        QCOMPARE(components.all().size(), count);
    }

private slots:
    void componentsMatchAFloodCellByCell() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            Dice dice(seed);
            const Octree blocks = dice.blocksIn({{-12, -5, -18}, {17, 8, 3}}, 0.25 + 0.14 * seed);
            compareWithFlood(blocks, Medium::Solid, blocks.bounds());
            // That flood knows of one pocket of air in a cell.
            const Octree simple = withBlocksChanged(
                blocks, [](Block block) { return hasTwoPockets(block) ? block.withPose({}) : block; });
            compareWithFlood(simple, Medium::Air, simple.bounds().grown(1));
        }
    }

    void roomsThatSpanEmptyBricksMatchAFlood() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            Dice dice(seed);
            Octree blocks =
                roomOf({Cell(-17 + dice.between(0, 1)), {31 + dice.between(0, 1), 16, 16}}).blocks;
            blocks = overlaid(blocks, roomOf(dice.boxIn({Cell(-22), Cell(22)})).blocks);
            if (seed % 2 == 1)
                blocks = without(blocks, filledBox({{0, 0, 0}, {15, 31, 15}}, blockOf("hull")));
            compareWithFlood(blocks, Medium::Air, blocks.bounds().grown(1));
        }
    }

    void aPanelAcrossACellPartsItsAir() {
        const auto panel = [](const char* name, Orientation turn = {}) {
            return blockOf("hull", shapeNamed(name).value(), turn);
        };
        // A wall of centre panels makes two rooms, each with its half of the wall's cells.
        Octree blocks = overlaid(hollowBox({Cell(-1), Cell(5)}),
                                 filledBox({{2, 0, 0}, {2, 4, 4}}, panel("panel-center")));
        const Components air(blocks, Medium::Air);
        QCOMPARE(air.all().size(), 3U);
        for (const std::uint32_t room : {1, 2})
            QCOMPARE(air.all()[room].amount / Solid::cellUnits, 25 * (2 + 22.0 / 48));

        // A duct that turns a corner past a sloped panel leaks, whichever side of the panel the air is on.
        for (const Pose pose : posesOf(panel("panel-slope").shape())) {
            for (const int flip : {1, -1}) {
                blocks = filledBox({Cell(-2), Cell(2)}, blockOf("hull"));
                blocks.set(Cell(0), blockOf("hull").withPose(pose));
                const AxisMap& turn = pose.orientation.rotation();
                for (const Cell& cell : {Cell(0, 1, 0), Cell(0, 0, -1), Cell(0, 0, -2)})
                    blocks.erase(turn(cell * flip));
                const Cell room = turn(Cell(0, flip, 0));
                QCOMPARE(leakFrom(Components(blocks, Medium::Air), room).value().length, 4);
                blocks.set(turn(Cell(0, 0, -flip)), blockOf("hull"));
                blocks.erase(turn(Cell(0, 0, flip)));
                blocks.erase(turn(Cell(0, 0, 2 * flip)));
                QVERIFY(!leakFrom(Components(blocks, Medium::Air), room));
            }
        }
    }

    void blocksHoldTogetherByAreaAlone() {
        const auto loose = [](Block first, const Cell& cell, Block second) {
            Ship ship = shipOf();
            ship.blocks.set({15, 15, 15}, first);
            ship.blocks.set(Cell(15) + cell, second);
            return found(ship, ProblemKind::LoosePiece).size();
        };
        const Block ramp = slope(Direction::Fore, Direction::Up);
        QCOMPARE(loose(blockOf("hull"), {1, 0, 0}, blockOf("hull")), 0U);
        QCOMPARE(loose(blockOf("hull"), {1, 1, 0}, blockOf("hull")), 1U);
        QCOMPARE(loose(ramp, {1, 0, 0}, ramp), 0U);
        // The first one's thin edge touches the second one's back.
        QCOMPARE(loose(ramp, {0, 0, 1}, ramp), 1U);
        // Their triangles meet along the diagonal; then they overlap by a quarter of the face.
        QCOMPARE(loose(ramp, {1, 0, 0}, slope(Direction::Aft, Direction::Down)), 1U);
        QCOMPARE(loose(ramp, {1, 0, 0}, slope(Direction::Down, Direction::Fore)), 0U);
    }

    void eachPieceButTheLargestIsLoose() {
        Ship ship = shipOf(filledBox({{0, 0, 0}, {3, 0, 0}}, blockOf("hull")));
        const Octree pair = filledBox({{-3, 0, 0}, {-2, 0, 0}}, blockOf("armor"));
        const Octree reactor = wholeBlock({8, 0, 0}, blockOf("large-reactor"), *ship.catalog);
        ship.blocks = overlaid(overlaid(ship.blocks, pair), reactor);
        const Report report = checkShip(ship);
        QCOMPARE(report.count(Severity::Error), 2U);
        QCOMPARE(report.problems[0].amount, 2.0);
        QVERIFY(report.blocksOf(report.problems[0]) == pair);
        QCOMPARE(report.problems[1].amount, 1.0);
        QVERIFY(report.problems[1].cell == Cell(8, 0, 0));
        QVERIFY(looseBlocksOf(report.ship) == overlaid(pair, reactor));
    }

    void blocksAtTheEndsOfTheWorldAreChecked() {
        Ship ship = shipOf();
        ship.blocks.set(Cell(-32768), facing("gun", Direction::Starboard));
        ship.blocks.set({32767, -32768, -32768}, blockOf("hull"));
        ship.blocks.set(Cell(32767), blockOf("cockpit"));
        QCOMPARE(found(ship, ProblemKind::LoosePiece).size(), 2U);
        QVERIFY(found(ship, ProblemKind::BlockedGun).at(0).obstacle == Cell(32767, -32768, -32768));
        QVERIFY(found(ship, ProblemKind::UnsealedCockpit, {.leaksToTrace = 1}).at(0).leak);
        const Leak leak = leakFrom(Components(ship.blocks, Medium::Air), {0, 0, 0}).value();
        QVERIFY(!ship.blocks.bounds().contains(leak.path.back()));
    }

    void anExhaustNeedsFourFreeCells() {
        for (const Direction exhaust : allDirections) {
            Ship ship = shipOf();
            ship.blocks.set({0, 0, 0}, facing("thruster", exhaust));
            ship.blocks.set(-vectorOf(exhaust), blockOf("hull"));
            ship.blocks.set(5 * vectorOf(exhaust), blockOf("hull"));
            QVERIFY(found(ship, ProblemKind::BlockedThruster).empty());
            for (const int distance : {4, 2}) {
                ship.blocks.set(distance * vectorOf(exhaust), blockOf("glass"));
                QVERIFY(found(ship, ProblemKind::BlockedThruster).at(0).obstacle ==
                        distance * vectorOf(exhaust));
                QCOMPARE(clearLinesOf(ship).at(0).freeCells(), distance - 1);
            }
        }
    }

    void aLargeExhaustIsAsWideAsItsBlock() {
        Ship ship = shipOf();
        ship.blocks = wholeBlock({0, 0, 0}, facing("large-thruster", Direction::Aft), *ship.catalog);
        ship.blocks.set({3, 2, 4}, blockOf("hull"));
        ship.blocks.set({1, 1, 8}, blockOf("hull"));
        QVERIFY(found(ship, ProblemKind::BlockedThruster).empty());
        ship.blocks.set({2, 2, 7}, blockOf("hull"));
        ship.blocks.set({0, 2, 7}, blockOf("hull"));
        QCOMPARE(found(ship, ProblemKind::BlockedThruster).size(), 1U);
    }

    void warnsOfPowerCockpitAndThrust() {
        Ship ship = shipOf(filledBox({{0, 0, 0}, {4, 0, 0}}, facing("thruster", Direction::Aft)));
        ship.blocks.set({2, 0, -1}, blockOf("reactor"));
        QVERIFY(found(ship, ProblemKind::PowerDeficit).empty());
        QVERIFY(found(ship, ProblemKind::OffCenterThrust).empty());
        QCOMPARE(found(ship, ProblemKind::NoCockpit).size(), 1U);
        QCOMPARE(found(ship, ProblemKind::NoThrust).size(), 5U);

        ship.blocks.set({4, 0, -1}, blockOf("cockpit"));
        QCOMPARE(found(ship, ProblemKind::PowerDeficit).at(0).amount, 10e3);
        QVERIFY(found(ship, ProblemKind::NoCockpit).empty());
        QCOMPARE(found(ship, ProblemKind::OffCenterThrust).at(0).amount, 600.0 * 2 / 9600);
    }

    void roomsHaveTheirVolumes() {
        Ship ship = roomOf({{0, 0, 0}, {2, 1, 3}});
        ship.blockSizeM = 2;
        ship.blocks.set({0, 0, 0}, blockOf("cockpit"));
        ship.blocks.set({2, 0, 0}, slope(Direction::Fore, Direction::Up));
        ship.blocks.set({3, 0, 2}, blockOf("door"));
        ship.blocks.set({1, 2, 1}, blockOf("glass"));
        QCOMPARE(checkShip(ship).sealedVolumeM3, 22.5 * 8);
        QVERIFY(found(ship, ProblemKind::UnsealedCockpit).empty());

        // In the roof, a slope seals with its full base; on its side it lets the air by.
        ship.blocks.set({1, 2, 2}, slope(Direction::Fore, Direction::Up));
        QCOMPARE(checkShip(ship).rooms.size(), 1U);
        ship.blocks.set({1, 2, 2}, slope(Direction::Fore, Direction::Port));
        QCOMPARE(checkShip(ship).sealedVolumeM3, 0.0);
        QVERIFY(found(ship, ProblemKind::UnsealedCockpit, {.leaksToTrace = 1}).at(0).leak->narrowest ==
                Cell(1, 2, 2));
    }

    void theLeakLeadsThroughTheHole() {
        for (const int side : {6, 150}) {
            Ship ship = roomOf({Cell(0), Cell(side)});
            const Cell hole(side - 1, side + 1, side - 2);
            QCOMPARE(checkShip(ship).sealedVolumeM3, std::pow(side + 1, 3));
            QVERIFY(!leakFrom(Components(ship.blocks, Medium::Air), {1, 1, 1}));

            // The cockpit is in the wall, with one side to space and one to the cabin.
            ship.blocks.erase(hole);
            ship.blocks.set({-1, 1, 1}, blockOf("cockpit"));
            const Leak leak = *found(ship, ProblemKind::UnsealedCockpit, {.leaksToTrace = 1}).at(0).leak;
            std::set<Cell, CellLess> passed;
            QVERIFY(isWayOut(ship.blocks, leak, passed));
            QVERIFY(leak.path.front() == Cell(0, 1, 1));
            QVERIFY(passed.contains(hole));
            QVERIFY(leak.narrowest == hole);
        }
    }

    void unknownFiguresRaiseNoAlarm() {
        Ship ship = shipOf();
        Catalog catalog = *ship.catalog;
        BlockType battery;
        battery.id = "se:Battery";
        battery.figuresKnown = false;
        const TypeId type = catalog.add(battery);
        ship.catalog = std::make_shared<const Catalog>(catalog);
        ship.blocks.set({0, 0, 0}, blockOf("cockpit"));
        QVERIFY(checkShip(ship).notJudged.empty());
        QCOMPARE(found(ship, ProblemKind::PowerDeficit).size(), 1U);

        ship.blocks.set({1, 0, 0}, Block(type, 0x808080));
        QVERIFY(checkShip(ship).notJudged ==
                std::vector({ProblemKind::PowerDeficit, ProblemKind::UnsealedCockpit}));
        QVERIFY(found(ship, ProblemKind::PowerDeficit).empty());
        QVERIFY(found(ship, ProblemKind::UnsealedCockpit).empty());
    }
};

QTEST_GUILESS_MAIN(ChecksTest)

#include "checks_test.moc"
