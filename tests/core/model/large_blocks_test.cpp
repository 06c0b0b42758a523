#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/csv/block_list.h"
#include "core/model/distinct_bricks.h"
#include "core/model/form_tally.h"
#include "core/model/large_blocks.h"
#include "core/model/listed_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/codec/whole_blocks.h"
#include "tests/core/file_checks.h"
#include "tests/core/formats/blueprint/blueprint_parts.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

const CatalogPtr& sizes() {
    static const auto catalog = std::make_shared<const Catalog>(parseCatalog(R"({"types": [
        {"id": "q", "mass_kg": 1, "size": [32, 32, 32]}, {"id": "se:Thrust/Q", "mass_kg": 1, "size": [32, 32, 32]},
        {"id": "rod", "mass_kg": 1, "size": [1, 2, 19]}, {"id": "crate", "mass_kg": 1, "size": [3, 4, 2]}]})",
                                                                             *builtInCatalog()));
    return catalog;
}

Block anyBlock(Dice& dice) {
    const Block block = sizes()->block(std::array{"hull", "rod", "crate"}[dice.between(0, 2)]);
    return sizes()->normalized(
        block.withColor(dice.between(1, 2)).withOrientation(Orientation::fromIndex(dice.between(0, 23))));
}

BlockMap cellsOfBlock(const Cell& anchor, Block block) {
    BlockMap cells;
    sizes()->cellsOf(anchor, block).forEachCell([&](const Cell& cell) {
        cells[cell] = block.withOffset(cell - anchor);
    });
    return cells;
}

/// Later blocks cut into earlier ones.
BlockMap jumble(Dice& dice, OctreeBuilder& builder) {
    BlockMap cells;
    for (int i = 0; i < 150; ++i) {
        const Cell anchor = dice.cellIn({Cell(-20), Cell(4)});
        const Block block = anyBlock(dice);
        builder.setWhole(anchor, block, sizes()->extentOf(block));
        for (const auto& [cell, part] : cellsOfBlock(anchor, block))
            cells[cell] = part;
    }
    return cells;
}

Cell placeInStack(int number) {
    return Cell(number % 32, number / 32 % 32, number / 1024) * 32;
}

QByteArray stackAsList(int blocks, int bodies = 1) {
    QByteArray list = "x,y,z,type,body\n";
    for (int i = 0; i < blocks; ++i) {
        const Cell at = placeInStack(i);
        list += QString("%1,%2,%3,q,b%4\n").arg(at.x).arg(at.y).arg(at.z).arg(i % bodies).toUtf8();
    }
    return list;
}

QByteArray stackAsGrid(int blocks) {
    QByteArray xml;
    for (int i = 0; i < blocks; ++i)
        xml += gameBlock("Thrust", "Q", minAt(placeInStack(i).x, placeInStack(i).y, placeInStack(i).z));
    return gameGrid(xml);
}

} // namespace

class LargeBlocksTest : public QObject {
    Q_OBJECT

private slots:
    void theBuilderAndPiecesAgreeWithSingleCells() {
        Dice dice(1);
        for (int round = 0; round < 10; ++round) {
            OctreeBuilder builder;
            const BlockMap cells = jumble(dice, builder);
            const Octree tree = builder.finish();
            QVERIFY(toMap(tree) == cells);
            BlockMap whole = cells;
            std::erase_if(whole, [&](const auto& each) {
                return !std::ranges::all_of(
                    cellsOfBlock(each.first - each.second.offset(), each.second.withOffset(Cell(0))),
                    [&](const auto& part) { return tree.get(part.first) == part.second; });
            });
            QVERIFY(whole.size() > 100 && whole.size() < cells.size());
            const Octree kept = withoutPieces(tree, *sizes());
            QVERIFY(toMap(kept) == whole);
            QVERIFY(brokenCells(Grid(sizes(), kept)).empty() && !brokenCells(Grid(sizes(), tree)).empty());
            const Octree cut = within(kept, dice.boxIn(kept.bounds()));
            QVERIFY(withWholeBlocks(cut, *sizes()) == overlaid(cut, largeBlocksAt(Grid(sizes(), kept), cut)));
            QVERIFY(piecesIn(withWholeBlocks(cut, *sizes()), *sizes()).empty());
        }
    }

    void aStrayCellDoesNotMakeUpForAMissingOne() {
        const Block crate = sizes()->block("crate");
        Octree tree = wholeBlock(Cell(0), crate, *sizes());
        tree.erase({1, 1, 1});
        tree.set({3, 0, 0}, crate.withOffset({3, 0, 0}));
        tree.set({9, 0, 0}, blockOf("hull").withOffset({1, 0, 0}));
        QVERIFY(piecesIn(tree, *sizes()) == tree);
    }

    void fillingLaysBlocksWhereverTheyFitWhole() {
        Dice dice(2);
        for (int round = 0; round < 10; ++round) {
            const Octree cells = dice.blocksIn({Cell(-19), Cell(3)}, 0.98);
            const Block block = anyBlock(dice);
            OctreeBuilder rows;
            cells.forEach(Box::world(), [&](const Cell& cell, Block) {
                rows.set(cell, block.withOffset((cell - cells.bounds().min) % sizes()->extentOf(block)));
            });
            QVERIFY(filledWith(cells, block, *sizes()) == withoutPieces(rows.finish(), *sizes()));
        }
    }

    void aListTakesTheBlocksThatOverlapNoEarlierOne() {
        Dice dice(3);
        Ship::Totals totals;
        ListedBlocks listed(*sizes(), totals);
        BlockMap cells;
        std::map<Cell, std::uint32_t, CellLess> lines;
        for (std::uint32_t line = 1; line < 400; ++line) {
            const Cell anchor = dice.cellIn({Cell(-20), Cell(20)});
            const Block block = anyBlock(dice);
            BlockMap own = cellsOfBlock(anchor, block);
            const bool isFree =
                std::ranges::none_of(own, [&](const auto& each) { return cells.contains(each.first); });
            QCOMPARE(listed.add(anchor, block, line), isFree);
            QCOMPARE(listed.holds(anchor, block), isFree);
            if (!isFree) {
                const auto overlap = listed.overlapOf(anchor, block);
                QVERIFY(own.contains(overlap.cell) && lines.at(overlap.cell) == overlap.line);
                continue;
            }
            for (const auto& each : own)
                lines[each.first] = line;
            cells.merge(own);
        }
        const Octree tree = listed.tree();
        QVERIFY(toMap(tree) == cells);
        QVERIFY(totals.cells == tree.cellCount() && totals.bricks == tree.brickCount());
    }

    void rowsOfTheLargestBlocksShareTheirBricks() {
        for (const Ship& ship :
             {parseBlockList(stackAsList(100), sizes()).ship,
              decodeBlueprint(blueprintOf(stackAsGrid(100)), sizes()).ship,
              Ship(sizes(), filledWith(filledBox({Cell(0), Cell(159, 159, 127)}, blockOf("hull")),
                                       sizes()->block("q"), *sizes()))}) {
            const Octree& blocks = ship.blocksOf(ship.bodies().all().back().id);
            QCOMPARE(blocks.blockCount(), 100U);
            QCOMPARE(DistinctBricks(blocks.bricks()).bricks.size(), 8U);
            QCOMPARE(largeBlocksIn(blocks, *ship.catalog).size(), 100U);
            const std::vector<BlockTally> tally = tallyBlocks(blocks);
            QVERIFY(tally.size() == 32768 && tally.front().cells == 100 && tally.back().cells == 100);
            const std::vector<BlockTally> forms = tallyForms(ship);
            QVERIFY(forms.size() == 1 && forms.front().cells == 100);
        }
    }

    void theLargestBlocksSurviveASave() {
        const Ship ship = parseBlockList(stackAsList(3) + "101,3,-7,q,b0\n", sizes()).ship;
        QVERIFY(isSameShip(decodeShip(encodeShip(ship), builtInCatalog()), ship));
    }

    // The figure is that of the first block past the limit, so the count came before any grid was built.
    void tooManyCellsAreRefusedWhileTheyAreListed() {
        const auto cellsRefused = [](const std::function<void()>& read) {
            try {
                read();
            } catch (const LimitExceeded& limit) {
                return limit.kind == LimitExceeded::Kind::Cells ? limit.wanted : 0;
            }
            return 0.0;
        };
        constexpr double first = 30'518.0 * 32'768;
        QCOMPARE(cellsRefused([] { parseBlockList(stackAsList(31'000, 2), sizes()); }), first);
        QCOMPARE(cellsRefused([] { decodeBlueprint(blueprintOf(stackAsGrid(1'000).repeated(31)), sizes()); }),
                 first);
    }

    void aRepeatedBlockCountsOnce() {
        QCOMPARE(parseBlockList("x,y,z,type\n" + QByteArray("5,5,5,q\n").repeated(31'000), sizes())
                     .ship.blocks.blockCount(),
                 1U);
    }
};

QTEST_GUILESS_MAIN(LargeBlocksTest)
#include "large_blocks_test.moc"
