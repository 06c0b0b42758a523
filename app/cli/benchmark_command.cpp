#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/ship_input.h"
#include "core/storage/failure.h"
#include "render/timing/frame_figures.h"

#include <QGuiApplication>

namespace hw::cli {
namespace {

struct BenchmarkText {
    Q_DECLARE_TR_FUNCTIONS(BenchmarkText)
};

void printFigure(const QString& name, const QString& value) {
    printResult((QString(name + ':').leftJustified(44) + ' ' + value + '\n').toUtf8());
}

QString inMilliseconds(double seconds) {
    return QString::number(seconds * 1000, 'f', 1) + " ms";
}

QString orbitText(const Orbit& orbit) {
    return BenchmarkText::tr("%1, %2 records")
        .arg(inMilliseconds(orbit.seconds))
        .arg(orbit.stats.recordsDrawn);
}

ExitStatus runBenchmark(const Arguments& arguments) {
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        throw FileError(BenchmarkText::tr("The benchmark needs a display."));
    const Ship ship = readInput(arguments);
    std::uint64_t blocks = 0;
    for (const FramedBlocks& body : visibleBlocksOf(ship))
        blocks += body.blocks.blockCount();
    if (blocks == 0)
        throw FileError(BenchmarkText::tr("The ship has no blocks to draw."), arguments.operands().front());

    const GlRig rig(timedSize);
    printFigure(BenchmarkText::tr("Driver"), rig.driver());
    printFigure(BenchmarkText::tr("Blocks"), QString::number(blocks));
    const FrameFigures figures = timeFrames(rig, ship);
    printFigure(BenchmarkText::tr("First finished picture"), inMilliseconds(figures.opening.finished));
    printFigure(BenchmarkText::tr("Frame while orbiting"), orbitText(figures.orbit));
    printFigure(BenchmarkText::tr("Finished picture at rest"), inMilliseconds(figures.atRest));
    printFigure(BenchmarkText::tr("Finished picture after a deletion"), inMilliseconds(figures.deletion));
    printFigure(BenchmarkText::tr("Step of the section slider"), inMilliseconds(figures.sectionStep));
    const auto everyBlock = [&](std::size_t mostFetched) {
        Renderer renderer(mostFetched);
        return orbitText(timeOrbit(renderer, rig.frameOf(ship), true));
    };
    printFigure(BenchmarkText::tr("Every block, as vertex attributes"), everyBlock(0));
    printFigure(BenchmarkText::tr("Every block, fetched by index if they fit"),
                everyBlock(std::numeric_limits<std::size_t>::max()));
    return ExitStatus::Done;
}

} // namespace

Command benchmarkCommand() {
    return {"--benchmark",
            {"FILE"},
            BenchmarkText::tr("Time the editor's frames on this display, at 1280x720"),
            {catalogOption(), bodiesOption(), lookOption(), liveryOption()},
            runBenchmark};
}

} // namespace hw::cli
