// Usage: edit_bench SHIP
// Times a million-block box against single-cell sets, weighs 1,000 single-block undo steps on SHIP (any
// format that Hullwright reads; meant for one of ten million blocks), and times the whole-ship commands.

#include "core/catalog/catalog_file.h"
#include "core/edit/halves.h"
#include "core/edit/selection.h"
#include "core/edit/solids.h"
#include "core/edit/stretch.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"
#include "core/operations/import_export.h"
#include "core/operations/shaping.h"
#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "tests/bench/measure.h"
#include "tests/support/one_step.h"

#include <QCoreApplication>
#include <QTextStream>

#include <malloc.h>

#include <stdexcept>

namespace {

using namespace hw;
using namespace hw::bench;

void compareWithSingleCells(const QString& work, double bulkSeconds, double singleSeconds) {
    report(work + ", as one edit", bulkSeconds * 1000, "ms");
    report(work + ", single-cell sets against one edit", singleSeconds / bulkSeconds, "x");
}

void measureMillionBlockBox() {
    const Box box{Cell(3), Cell(102)};
    const glm::ivec3 shift(107, 5, -3);
    const Block hull = builtInCatalog()->block("hull");
    Document document((Ship(builtInCatalog())));
    Octree single;
    const auto setEach = [&](const Box& cells, Block block) {
        cells.forEachCell([&](const Cell& cell) { single.set(cell, block); });
    };
    const auto compare = [&](const QString& work, const std::function<void()>& bulk,
                             const std::function<void()>& byCell) {
        compareWithSingleCells(work, secondsOf(bulk), secondsOf(byCell));
        if (single != document.ship().blocks)
            throw std::logic_error("the two ways gave different ships");
    };
    compare(
        "Filling 1M blocks",
        [&] {
            test::editInOneStep(document, "Fill", {{EditMode::Add, filledBox(box, hull)}});
        },
        [&] { setEach(box, hull); });
    compare(
        "Moving 1M blocks",
        [&] {
            const Octree blocks = document.ship().blocks;
            test::editInOneStep(document, "Move",
                                {{EditMode::Erase, blocks}, {EditMode::Set, translated(blocks, shift)}});
        },
        [&] {
            setEach(box, Block());
            setEach(box.translated(shift), hull);
        });
    compare(
        "Undoing that move", [&] { document.history().undo(); },
        [&] {
            setEach(box.translated(shift), Block());
            setEach(box, hull);
        });
}

double heapMegabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void measureSingleBlockSteps(const Ship& ship) {
    constexpr std::size_t steps = 1000;
    const std::vector<PlacedBrick> bricks = ship.blocks.bricks();
    Document document(ship);
    const double before = heapMegabytes();
    const double seconds = secondsOf([&] {
        for (std::size_t step = 0; step < steps; ++step) {
            const PlacedBrick& placed = bricks[step * bricks.size() / steps];
            Cell cell(0);
            placed.brick->mask().forEach(
                [&](int index) { cell = originOf(placed.coord) + cellInBrick(index); });
            Octree paint;
            paint.set(cell, ship.blocks.get(cell).withColor(static_cast<Color>(step)));
            test::editInOneStep(document, "Paint", {{EditMode::Paint, paint}});
        }
    });
    report("Single-block steps made", document.history().count(), "steps");
    report("Heap that they add", heapMegabytes() - before, "MB");
    report("Time for each", seconds / steps * 1e6, "us");
}

void measureCommands(const Ship& ship) {
    const auto time = [](const QString& name, const std::function<void()>& work) {
        report(name, medianSecondsOf(3, work) * 1000, "ms");
    };
    const Box bounds = ship.blocks.bounds();
    const PlacedBrick first = ship.blocks.bricks().front();
    Cell start(0);
    first.brick->mask().forEach([&](int index) { start = originOf(first.coord) + cellInBrick(index); });
    time("Smooth", [&] { smooth({ship}); });
    time("Hollow to 2 blocks", [&] { hollow({ship}, 2); });
    time("Select by connection", [&] { connectedBlocks(ship.blocks, start, [](Block) { return true; }); });
    time("Stretch by 6 slices", [&] {
        stretched(ship, {Direction::Aft, static_cast<int>(bounds.center().z), 6});
    });
    time("Rotate", [&] { turnedInPlace(ship.blocks, *ship.catalog, AxisMap::quarterTurns(1, 1)); });
    time("Find where the sides differ", [&] { asymmetricBlocks(ship); });
    time("Ellipsoid the size of the ship", [&] { solidCells({SolidKind::Ellipsoid, bounds}); });
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        QTextStream(stderr) << "Usage: edit_bench SHIP\n";
        return 2;
    }
    try {
        const Ship ship = readShip(QCoreApplication::arguments().at(1)).ship;
        if (ship.blocks.empty())
            throw std::invalid_argument("the ship has no blocks");
        measureMillionBlockBox();
        report("Blocks in the ship", static_cast<double>(ship.blocks.blockCount()), "blocks");
        measureSingleBlockSteps(ship);
        measureCommands(ship);
    } catch (const std::exception&) {
        QTextStream(stderr) << describeFailure(std::current_exception()) << '\n';
        return 1;
    }
}
