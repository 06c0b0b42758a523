// Usage: frame_bench SHIP... [--tenfold] [--fitted=SHIP]
//
// Times the viewport's frames at 1280x720 with its default options, for ship files of any format. The first
// ship is set against one instanced cube a block, and the others against the first. --tenfold adds ten copies
// of the last ship in one grid, and --fitted names the first ship with fitted shapes. It needs a display.

#include "core/operations/import_export.h"
#include "tests/bench/drawing.h"
#include "tests/bench/measure.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QGuiApplication>

#include <sys/resource.h>

using namespace hw;
using namespace hw::bench;

namespace {

FrameFigures measureShip(const GlRig& rig, const QString& name, const Ship& ship) {
    report(name, static_cast<double>(ship.blocks.blockCount()), "blocks");
    const FrameFigures figures = timeFrames(rig, ship);
    report("  the first finished picture", figures.opening.finished * 1e3, "ms");
    report("    until all is meshed ahead", figures.opening.idle * 1e3, "ms");
    report("    its longest frame", figures.opening.longestFrame * 1e3, "ms");
    report("  frame while orbiting", figures.orbit.seconds * 1e3, "ms");
    report("    records drawn", static_cast<double>(figures.orbit.stats.recordsDrawn), "");
    report("    most pixels of a coarse cell (0: every block)", figures.orbit.stats.coarsestPixels, "");
    report("  the finished picture once the camera rests", figures.atRest * 1e3, "ms");
    report("  frame while hovering", figures.hover * 1e3, "ms");
    report("  finished frame after deleting a block", figures.deletion * 1e3, "ms");
    report("  one step of the section slider", figures.sectionStep * 1e3, "ms");
    report("    in frames (target: at most 2)", figures.sectionStep / figures.orbit.seconds, "x");
    return figures;
}

double everyBlockSeconds(const GlRig& rig, const Ship& ship, std::optional<std::size_t> mostFetched = {}) {
    Renderer renderer(mostFetched);
    return timeOrbit(renderer, rig.frameOf(ship), true).seconds;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addOptions({{"tenfold", {}}, {"fitted", {}, "SHIP"}});
    parser.process(application);
    const QStringList paths = parser.positionalArguments();
    if (paths.isEmpty())
        qFatal("usage: frame_bench SHIP... [--tenfold] [--fitted=SHIP]");
    const GlRig rig(timedSize);

    Ship ship = readShip(paths.first()).ship;
    const FrameFigures first = measureShip(rig, QFileInfo(paths.first()).fileName(), ship);
    const double everyBlock = everyBlockSeconds(rig, ship);
    const double cubes = instancedCubesSeconds(rig.frameOf(ship), 7);
    report("  frame with every block", everyBlock * 1e3, "ms");
    report("    as vertex attributes, against that", everyBlockSeconds(rig, ship, 0) / everyBlock, "x");
    report("  frame of one instanced cube a block", cubes * 1e3, "ms");
    report("  every block is faster than that by (target at 1M: at least 60)", cubes / everyBlock, "x");

    if (parser.isSet("fitted")) {
        const Ship fitted = readShip(parser.value("fitted")).ship;
        measureShip(rig, "the fitted ship", fitted);
        report("  orbiting with every block, against the first ship (target: 2)",
               everyBlockSeconds(rig, fitted) / everyBlockSeconds(rig, ship), "x");
    }
    FrameFigures last = first;
    for (const QString& path : paths.mid(1)) {
        ship = readShip(path).ship;
        last = measureShip(rig, QFileInfo(path).fileName(), ship);
        report("  orbiting, against the first ship", last.orbit.seconds / first.orbit.seconds, "x");
    }
    if (parser.isSet("tenfold")) {
        const FrameFigures ten = measureShip(rig, "ten copies of the last ship", tenfold(ship));
        report("  orbiting, against the first ship (target at 100M: at most 4)",
               ten.orbit.seconds / first.orbit.seconds, "x");
        report("  at rest, against the first ship (target: at most 5)", ten.atRest / first.atRest, "x");
        report("  a deletion, against the first ship (target: at most 2)", ten.deletion / first.deletion,
               "x");
        report("  the first picture, against the last ship (target: at most 4)",
               ten.opening.finished / last.opening.finished, "x");
    }

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("peak memory (target at 100M: under 2048)", static_cast<double>(usage.ru_maxrss) / 1024, "MiB");
}
