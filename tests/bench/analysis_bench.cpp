// Usage: analysis_bench SHIP
// Times the full check of SHIP (any format that Hullwright reads; meant for one of ten million blocks)
// against opening it as a .ship file, the check of two blocks that lie far apart, and single edits with and
// without the live figures.

#include "core/analysis/report.h"
#include "core/catalog/catalog_file.h"
#include "core/operations/import_export.h"
#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/document/jobs.h"
#include "editor/features/engineering/live_figures.h"
#include "tests/bench/measure.h"
#include "tests/support/one_step.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QTextStream>

#include <malloc.h>

#include <stdexcept>

namespace {

using namespace hw;
using namespace hw::bench;

/// What the report holds on to, which is all of the labelled pieces and air.
/// Small ones are weighed many at a time, since the allocator counts its caches as used.
double reportKilobytes(const Ship& ship, int copies) {
    const auto heapBytes = [] {
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd);
    };
    const double before = heapBytes();
    std::vector<Report> kept(copies);
    for (Report& copy : kept)
        copy = checkShip(ship);
    return (heapBytes() - before) / copies / 1000;
}

void measureFullCheck(const Ship& ship) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("ship.ship");
    writeShip(ship, path);
    const double opening = medianSecondsOf(7, [&] { readShip(path); });
    const double checking = medianSecondsOf(7, [&] { checkShip(ship); });
    report("Opening the .ship", opening * 1000, "ms");
    report("Full check", checking * 1000, "ms");
    report("Full check against opening", checking / opening, "x");
    report("Heap of its report", reportKilobytes(ship, 1), "kB");
}

void measureDistantBlocks() {
    Ship ship(builtInCatalog());
    for (const int place : {-30'000, 30'000})
        ship.blocks.set(Cell(place), ship.catalog->block("hull"));
    report("Two blocks 60,000 cells apart, check", medianSecondsOf(7, [&] { checkShip(ship); }) * 1e6, "us");
    report("Two blocks 60,000 cells apart, heap", reportKilobytes(ship, 1000), "kB");
}

/// The figures catch up after every edit here; the window lets them do so once a frame.
void measureLiveFigures(const Ship& ship, const QString& name, EditMode mode, Block block) {
    constexpr std::size_t edits = 2000;
    const std::vector<PlacedBrick> bricks = ship.blocks.bricks();
    Document document(ship);
    Jobs jobs;
    LiveFigures figures(document, jobs);
    figures.setActive(true);
    jobs.finishAll(true);
    double editing = 0;
    double following = 0;
    for (std::size_t step = 0; step < edits; ++step) {
        const BrickCoord coord = bricks[step * bricks.size() / edits].coord;
        const BrickMask& filled = maskOf(document.ship().blocks.brickAt(coord));
        std::vector<int> places;
        (mode == EditMode::Add ? ~filled : filled).forEach([&](int index) { places.push_back(index); });
        if (places.empty())
            continue;
        Octree cell;
        cell.set(originOf(coord) + cellInBrick(places[step % places.size()]), block);
        editing += secondsOf([&] { test::editInOneStep(document, "Edit", {{mode, cell}}); });
        following += secondsOf([&] { figures.update(); });
    }
    if (figures.sums().total() != BlockSums(document.ship().blocks))
        throw std::logic_error("the live sums differ from a fresh count");
    report("Live figures add to " + name, 100 * following / editing, "%");
    report("Live figures after " + name, following / edits * 1e6, "us");
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        QTextStream(stderr) << "Usage: analysis_bench SHIP\n";
        return 2;
    }
    try {
        const Ship ship = readShip(QCoreApplication::arguments().at(1)).ship;
        if (ship.blocks.empty())
            throw std::invalid_argument("the ship has no blocks");
        report("Blocks in the ship", static_cast<double>(ship.blocks.blockCount()), "blocks");
        measureFullCheck(ship);
        measureDistantBlocks();
        measureLiveFigures(ship, "placing hull", EditMode::Add, ship.catalog->block("hull"));
        measureLiveFigures(ship, "placing a thruster", EditMode::Add, ship.catalog->block("thruster"));
        measureLiveFigures(ship, "erasing a block", EditMode::Erase, ship.catalog->block("hull"));
    } catch (const std::exception&) {
        QTextStream(stderr) << describeFailure(std::current_exception()) << '\n';
        return 1;
    }
}
