// Usage: [VENGI_VOXCONVERT=PROGRAM] files_bench SMALL.vox LARGE.vox
// Times whole runs of `hullwright` on a ship and on one with ten times the blocks, and of vengi's converter
// on the larger. Then it measures the model's memory and the journal's cost for both.

#include "core/operations/import_export.h"
#include "core/storage/journal.h"
#include "tests/bench/measure.h"
#include "tests/support/paths.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

using namespace hw;
using namespace hw::bench;

namespace {

constexpr int fileRepeats = 5;

struct FileCosts {
    ProcessCost import;
    ProcessCost open;
    ProcessCost save;
    ProcessCost exportGlb;
    double fileBytes = 0;
};

FileCosts ownFileCosts(const QString& vox, const QTemporaryDir& scratch) {
    const QString ship = scratch.filePath("a.ship");
    const auto cost = [](const QStringList& words) {
        return costOf(test::programPath(), words, fileRepeats);
    };
    return {cost({"convert", vox, ship}), cost({"info", ship, "--json"}),
            cost({"convert", ship, scratch.filePath("b.ship")}),
            cost({"convert", ship, scratch.filePath("a.glb")}), static_cast<double>(QFileInfo(ship).size())};
}

void compareWithVengi(const QString& vengi, const QString& vox, const FileCosts& own,
                      const QTemporaryDir& scratch) {
    const QString file = scratch.filePath("a.vengi");
    const ProcessCost import = costOf(vengi, {"--input", vox, "--output", file, "-f"});
    const ProcessCost open = costOf(vengi, {"--input", file, "--json"});
    reportProcess("vengi, .vox to its own format", import);
    reportProcess("vengi, opening that", open);
    report("info: speed against vengi (target: 12 or more)", open.seconds / own.open.seconds, "x");
    report("info: vengi's memory against ours (target: 8 or more)", open.peakMiB / own.open.peakMiB, "x");
    report(".vox to .ship: speed against vengi (target: 8 or more)", import.seconds / own.import.seconds,
           "x");
    report(".ship: size against vengi's file (target: 0.5 or less)",
           own.fileBytes / static_cast<double>(QFileInfo(file).size()), "x");
}

void reportModelAndJournal(const QString& label, const QString& vox, const QTemporaryDir& scratch) {
    JournalEntry entry{readShip(vox).ship, {}, {}, true, 0};
    Octree& blocks = entry.ship.blocks;
    report(label + ": model's memory (target: 4 or less)",
           static_cast<double>(blocks.memoryBytes()) / static_cast<double>(blocks.blockCount()),
           "bytes a block");
    const QString path = scratch.filePath("a.journal");
    JournalWriter journal(path);
    report(label + ": journal's checkpoint", 1000 * secondsOf([&] { journal.write(entry); }), "ms");
    const qint64 before = QFileInfo(path).size();
    const std::vector<PlacedBrick> bricks = blocks.bricks();
    constexpr int edits = 51;
    std::size_t next = 0;
    const double seconds = medianSecondsOf(edits, [&] {
        const PlacedBrick& placed = bricks[next++ * bricks.size() / edits];
        blocks.set(originOf(placed.coord), placed.brick->palette().front().withColor(1));
        journal.write(entry);
    });
    report(label + ": journalling one block, synced", 1000 * seconds, "ms");
    report(label + ": journalling one block", static_cast<double>(QFileInfo(path).size() - before) / edits,
           "bytes");
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        std::fputs("Usage: files_bench SMALL.vox LARGE.vox\n", stderr);
        return 2;
    }
    const QTemporaryDir scratch;
    const FileCosts small = ownFileCosts(arguments[1], scratch);
    const FileCosts large = ownFileCosts(arguments[2], scratch);
    for (const auto& [work, cost] :
         {std::pair(".vox to .ship", &FileCosts::import), std::pair("info on .ship", &FileCosts::open),
          std::pair(".ship to .ship", &FileCosts::save), std::pair(".ship to .glb", &FileCosts::exportGlb)}) {
        reportProcess(QString("Large, ") + work, large.*cost);
        reportGrowth(work, small.*cost, large.*cost);
    }
    report("Large, size of the .ship", large.fileBytes, "bytes");
    if (const std::optional<QString> vengi = vengiProgram())
        compareWithVengi(*vengi, arguments[2], large, scratch);
    reportModelAndJournal("Small", arguments[1], scratch);
    reportModelAndJournal("Large", arguments[2], scratch);
    return 0;
}
