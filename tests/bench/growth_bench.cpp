// Usage: growth_bench [large-blocks|staggered-blocks|debris|colours|solid-colours]...
// Makes awkward ships, each in two sizes, and times whole runs of `hullwright` on them. The larger has ten
// times the blocks, so it should cost about ten times as much, or less.

#include "core/catalog/catalog_file.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"
#include "core/operations/import_export.h"
#include "core/storage/output_file.h"
#include "tests/bench/measure.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <cmath>

using namespace hw;
using namespace hw::bench;

namespace {

constexpr const char* largeType = R"({"types": [{"id": "q", "mass_kg": 1, "size": [32, 32, 32]}]})";

Cell placeOfLargeBlock(int number) {
    return Cell(number % 32, number / 32 % 32, number / 1024) * 32;
}

/// Blocks of the largest size, in rows. Staggered ones differ in colour and place, so no two bricks are
/// equal.
Ship largeBlocks(int count, bool staggered) {
    Ship ship(std::make_shared<const Catalog>(parseCatalog(largeType, *builtInCatalog())));
    const Block block = ship.catalog->block("q");
    OctreeBuilder builder;
    for (int i = 0; i < count; ++i)
        builder.setWhole(placeOfLargeBlock(i) + Cell(0, 0, staggered ? i % 16 : 0),
                         staggered ? block.withColor(i) : block, Cell(32));
    ship.blocks = builder.finish();
    return ship;
}

/// The cells of those rows, as cubes.
Ship cubesForLargeBlocks(int count) {
    return test::shipOf(withBlocksChanged(largeBlocks(count, false).blocks,
                                          [cube = test::blockOf("hull")](Block) { return cube; }));
}

Ship debris(int count) {
    test::Dice dice(1);
    OctreeBuilder builder;
    for (int i = 0; i < count; ++i)
        builder.set(dice.cellIn({Cell(-3000), Cell(2999)}), test::blockOf("hull"));
    return test::shipOf(builder.finish());
}

Ship inRandomColors(const Octree& cells) {
    test::Dice dice(1);
    OctreeBuilder builder;
    cells.forEach(Box::world(), [&](const Cell& cell, Block block) {
        builder.set(cell, block.withColor(dice.between(0, 0xFFFFFF)));
    });
    return test::shipOf(builder.finish());
}

Ship coloredShell(int count) {
    return inRandomColors(test::hollowBox({Cell(1), Cell(std::lround(std::sqrt(count / 6.0)))}));
}

Ship coloredSolid(int count) {
    return inRandomColors(filledBox({Cell(1), Cell(std::lround(std::cbrt(count)))}, test::blockOf("hull")));
}

const std::map<QString, Ship (*)(int)> makers{
    {"large-blocks", [](int count) { return largeBlocks(count, false); }},
    {"staggered-blocks", [](int count) { return largeBlocks(count, true); }},
    {"cubes", cubesForLargeBlocks},
    {"debris", debris},
    {"colours", coloredShell},
    {"solid-colours", coloredSolid}};

class Growth {
public:
    void ofLargeBlocks(const QString& kind) const {
        const QString catalog = scratch_.filePath("q.json");
        writeFile(catalog, largeType);
        const Job read{".csv to .ship", "csv", "ship", {"--catalog", catalog}};
        for (const Job& job : {read, info_, toShip_}) {
            const ProcessCost cost = growthOf(kind, 100, job);
            report(
                QString("%1, %2: time against cubes (target: 5 or less to read or open)").arg(kind, job.name),
                cost.seconds / costFor(made("cubes", 100, job.from), job).seconds, "x");
        }
    }

    void ofRefusal() const {
        QByteArray list = "x,y,z,type\n";
        for (int i = 0; i < 31'000; ++i) {
            const Cell at = placeOfLargeBlock(i);
            list += QString("%1,%2,%3,q\n").arg(at.x).arg(at.y).arg(at.z).toUtf8();
        }
        const QString path = scratch_.filePath("too-many.csv");
        writeFile(path, list);
        reportProcess(
            "31,000 large blocks, refused",
            costOf(test::programPath(), {"info", path, "--catalog", scratch_.filePath("q.json")}, 3, 1));
    }

    void ofDebris() const {
        const double infoMiB = growthOf("debris", 100'000, info_).peakMiB;
        for (const Job& job : {Job{"--smooth", "ship", "ship", {"--smooth"}},
                               Job{"--hollow", "ship", "ship", {"--hollow", "1"}}})
            report(QString("debris, %1: memory against info (target: 2 or less)").arg(job.name),
                   growthOf("debris", 100'000, job).peakMiB / infoMiB, "x");
    }

    void ofColors(const QString& kind, int count) const {
        growthOf(kind, count, info_);
        const double shipSeconds = growthOf(kind, count, toShip_).seconds;
        report(kind + ", to .vox: time against .ship (target: 2 or less)",
               growthOf(kind, count, {"to .vox", "ship", "vox"}).seconds / shipSeconds, "x");
    }

private:
    /// A conversion between two extensions, or `info` where there is no second.
    struct Job {
        QString name;
        QString from;
        QString to = {};
        QStringList options = {};
    };

    /// Made by another process, since a measured program starts with the peak memory of this one.
    QString made(const QString& kind, int count, const QString& extension) const {
        QString path = scratch_.filePath(QString("%1-%2.%3").arg(kind).arg(count).arg(extension));
        if (!QFile::exists(path))
            costOf(QCoreApplication::applicationFilePath(), {"--make", kind, QString::number(count), path},
                   1);
        return path;
    }

    ProcessCost costFor(const QString& input, const Job& job) const {
        const QStringList words = job.to.isEmpty()
                                      ? QStringList{"info", input}
                                      : QStringList{"convert", input, scratch_.filePath("out." + job.to)};
        return costOf(test::programPath(), words + job.options);
    }

    /// Gives the cost for the larger ship.
    ProcessCost growthOf(const QString& kind, int count, const Job& job) const {
        const ProcessCost small = costFor(made(kind, count / 10, job.from), job);
        const ProcessCost large = costFor(made(kind, count, job.from), job);
        const QString work = kind + ", " + job.name;
        reportProcess(work, large);
        reportGrowth(work, small, large);
        return large;
    }

    QTemporaryDir scratch_;
    Job info_{"info", "ship"};
    Job toShip_{"to .ship", "ship", "ship"};
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    if (words.size() == 4 && words[0] == "--make") {
        writeShip(makers.at(words[1])(words[2].toInt()), words[3]);
        return 0;
    }
    const auto isWanted = [&](const char* kind) { return words.isEmpty() || words.contains(kind); };
    const Growth growth;
    if (isWanted("large-blocks")) {
        growth.ofLargeBlocks("large-blocks");
        growth.ofRefusal();
    }
    if (isWanted("staggered-blocks"))
        growth.ofLargeBlocks("staggered-blocks");
    if (isWanted("debris"))
        growth.ofDebris();
    if (isWanted("colours"))
        growth.ofColors("colours", 1'000'000);
    if (isWanted("solid-colours"))
        growth.ofColors("solid-colours", 170 * 170 * 170);
    return 0;
}
