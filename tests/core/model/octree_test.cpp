#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"
#include "core/model/ray_pick.h"
#include "tests/support/ships.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

class OctreeTest : public QObject {
    Q_OBJECT

private slots:
    void followsAPlainMapThroughRandomEdits() {
        Dice dice(1);
        Octree tree;
        BlockMap expected;
        std::vector<std::pair<Octree, BlockMap>> snapshots;
        for (int step = 0; step < 4000; ++step) {
            const Cell cell = dice.cellIn({Cell(-18, -3, 12), Cell(2, 2, 18)});
            const Block block = dice.chance(0.4) ? Block() : dice.block();
            tree.set(cell, block);
            if (block)
                expected[cell] = block;
            else
                expected.erase(cell);
            QVERIFY(tree.get(cell) == block);
            if (step % 500 == 0)
                snapshots.emplace_back(tree, expected);
        }
        for (const auto& [snapshot, map] : snapshots) {
            QVERIFY(toMap(snapshot) == map);
            QCOMPARE(snapshot.cellCount(), map.size());
            Box bounds;
            for (const auto& entry : map)
                bounds = bounds.united(Box::of(entry.first));
            QVERIFY(snapshot.bounds() == bounds);
        }
    }

    void growsToTheWorldsCornersAndPrunes() {
        Octree tree;
        const Box world = Box::world();
        tree.set(world.min, blockOf("hull"));
        const std::size_t oneBranch = tree.memoryBytes();
        tree.set(world.max, blockOf("glass"));
        QVERIFY(tree.bounds() == world);
        QVERIFY(tree.neighbor(world.max - Cell(1, 0, 0), Direction::Starboard) == blockOf("glass"));
        QVERIFY(!tree.neighbor(world.max, Direction::Up));
        QVERIFY_THROWS_EXCEPTION(LimitExceeded, tree.set(world.max + 1, blockOf("hull")));
        tree.erase(world.max);
        QCOMPARE(tree.memoryBytes(), oneBranch);
        tree.erase(world.min);
        QCOMPARE(tree.root(), nullptr);
    }

    void holdsADifferentColorInEveryCell() {
        OctreeBuilder builder;
        const auto colored = [](const Cell& cell) {
            return blockOf("hull").withColor(indexInBrick(cell) * 997);
        };
        cellsOf(BrickCoord(0)).forEachCell([&](const Cell& cell) { builder.set(cell, colored(cell)); });
        Octree tree = builder.finish();
        tree.erase(Cell(3));
        QCOMPARE(tree.cellCount(), 4095U);
        for (const auto& [cell, block] : toMap(tree))
            QVERIFY(block == colored(cell));
    }

    void knowsWhichPaletteEntriesAreUsedOnce() {
        Dice dice(6);
        for (int round = 0; round < 30; ++round) {
            const BrickPtr brick = dice.blocksIn(dice.boxIn({Cell(0), Cell(7)}), 1).brickAt(Cell(0));
            const std::vector<int> counts = brick->slotCounts();
            for (int slot = 0; slot < std::ssize(counts); ++slot)
                QCOMPARE(brick->usesOnce(slot), counts[slot] == 1);
        }
    }

    void equalTreesAreEqualHoweverTheyWereBuilt() {
        const Octree tree = Dice(2).blocksIn({Cell(-9), Cell(9)}, 0.3);
        const BlockMap map = toMap(tree);
        Octree backwards;
        std::for_each(map.rbegin(), map.rend(), [&](const auto& entry) {
            backwards.set(entry.first, blockOf("cargo"));
            backwards.set(entry.first, entry.second);
        });
        QVERIFY(tree == backwards);
        backwards.set(Cell(40), blockOf("hull"));
        QCOMPARE(tree.changesTo(backwards).size(), 1U);
    }

    void algebraAgreesWithCellByCell() {
        Dice dice(3);
        const Box space{Cell(-20, -5, -5), Cell(20, 5, 18)};
        for (int round = 0; round < 10; ++round) {
            const Octree a = dice.blocksIn(dice.boxIn(space), 0.6);
            const Box box = dice.boxIn(space);
            const Octree b = round % 2 ? filledBox(box, blockOf("armor")) : dice.blocksIn(box, 0.5);
            const std::array results{overlaid(a, b), without(a, b), within(a, b), within(a, box)};
            space.forEachCell([&](const Cell& cell) {
                QVERIFY(round % 2 == 0 || !b.get(cell) != box.contains(cell));
                QVERIFY(results[0].get(cell) == (b.get(cell) ? b.get(cell) : a.get(cell)));
                QVERIFY(results[1].get(cell) == (b.get(cell) ? Block() : a.get(cell)));
                QVERIFY(results[2].get(cell) == (b.get(cell) ? a.get(cell) : Block()));
                QVERIFY(results[3].get(cell) == (box.contains(cell) ? a.get(cell) : Block()));
            });
        }
    }

    void neighborMasksReachIntoTheNextBrick() {
        const Octree tree = Dice(4).blocksIn({Cell(-1), Cell(16)}, 0.5);
        for (const Direction side : allDirections) {
            const BrickMask mask =
                maskOf(tree.brickAt(Cell(0))).neighbors(side, maskOf(tree.brickAt(vectorOf(side))));
            for (int index = 0; index < brickCells; ++index)
                QCOMPARE(mask.test(index), !tree.neighbor(cellInBrick(index), side).empty());
        }
    }

    void refusesABoxAcrossTheWorldAtOnce() {
        QVERIFY_THROWS_EXCEPTION(LimitExceeded, filledBox(Box::world(), blockOf("hull")));
    }

    void pickingFindsWhatTestingEveryBlockFinds() {
        Dice dice(5);
        const Octree tree = dice.blocksIn({Cell(-18, -4, -4), Cell(18, 4, 4)}, 0.08);
        const BlockMap map = toMap(tree);
        const auto point = [&](double reach) {
            return glm::dvec3{dice.real(-20, 20), dice.real(-reach, reach), dice.real(-reach, reach)};
        };
        int hits = 0;
        for (int round = 0; round < 600; ++round) {
            const glm::dvec3 origin = point(12);
            const Ray ray{origin,
                          round % 5 ? point(4) - origin : glm::dvec3(vectorOf(allDirections[round % 6]))};
            const Box shown = round % 2 ? Box::world() : Box{Cell(-9), Cell(30, 1, 30)};
            std::optional<Hit> nearest;
            for (const auto& [cell, block] : map)
                if (const auto hit = shown.contains(cell) ? pickBlock(cell, block, ray) : std::nullopt)
                    nearest = nearest && nearest->distance < hit->distance ? nearest : hit;
            const std::optional<Hit> picked = pick(tree, ray, shown);
            QCOMPARE(picked.has_value(), nearest.has_value());
            QVERIFY(!picked || (picked->cell == nearest->cell && picked->side == nearest->side));
            hits += picked ? 1 : 0;
        }
        QVERIFY(hits > 100);
    }

    void pickingPassesThroughTheOpenPartOfASlope() {
        Octree tree;
        tree.set(Cell(0), blockOf("hull", Shape::Slope));
        QVERIFY(!pick(tree, {{5, 0.8, 0.8}, {-1, 0, 0}}));
        QCOMPARE(pick(tree, {{5, 0.2, 0.2}, {-1, 0, 0}})->distance, 4.0);
        const std::optional<Hit> fromAbove = pick(tree, {{0.5, 5, 0.75}, {0, -1, 0}});
        QCOMPARE(fromAbove->distance, 4.75);
        QVERIFY(fromAbove->normal == glm::ivec3(0, 1, 1) && fromAbove->side == Direction::Up);
    }
};

QTEST_GUILESS_MAIN(OctreeTest)
#include "octree_test.moc"
