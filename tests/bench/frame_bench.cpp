// Usage: frame_bench SHIP... [--tenfold]
//
// Times the viewport's frames at 1280x720 with its default options, for ship files of any format. The first
// ship is set against one instanced cube a block, and the others against the first. --tenfold adds ten copies
// of the last ship in one grid. It needs a display.

#include "core/operations/import_export.h"
#include "tests/bench/drawing.h"
#include "tests/bench/measure.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <sys/resource.h>

using namespace hw;
using namespace hw::bench;
using test::GlRig;

namespace {

/// Until the renderer wants no more frames.
void timeSettling(const QString& label, Renderer& renderer, const Frame& frame) {
    double total = 0;
    double longest = 0;
    for (bool more = true; more;) {
        const double seconds = secondsOf([&] {
            more = renderer.draw(frame).wantsAnotherFrame;
            finishDrawing();
        });
        total += seconds;
        longest = std::max(longest, seconds);
    }
    report(label, total * 1e3, "ms");
    report("    its longest frame", longest * 1e3, "ms");
}

/// Drags the slider from the top to the bottom of the ship, and back. Gives the slower way's mean, as
/// the steps that seal or open rooms cost more than the others.
double sectionStepSeconds(Renderer& renderer, Frame frame) {
    const Box bounds = frame.ship.blocks.bounds();
    const int layers = bounds.size().y;
    frame.moving = true;
    int step = 0;
    const auto slide = [&] {
        frame.shown.max.y = bounds.min.y + std::abs(layers - ++step);
        while (renderer.draw(frame).wantsAnotherFrame) {
        }
        finishDrawing();
    };
    const auto wholeWay = [&] {
        for (int layer = 0; layer < layers; ++layer)
            slide();
    };
    const double down = secondsOf(wholeWay);
    return std::max(down, secondsOf(wholeWay)) / layers;
}

/// Erases the blocks under a row of pixels one by one, each with its finished frame.
double editFrameSeconds(Renderer& renderer, Frame frame) {
    int step = 0;
    return medianSecondsOf(15, [&] {
        const glm::dvec2 pixel = frame.camera.viewportSize() / 2.0 + glm::dvec2(8 * step++ - 60, 0);
        if (const std::optional<Hit> hit = pick(frame.ship.blocks, frame.camera.rayAt(pixel)))
            frame.ship.blocks.erase(hit->cell);
        GlRig::settle(renderer, frame);
        finishDrawing();
    });
}

double measureShip(const GlRig& rig, const QString& name, const Ship& ship) {
    report(name, static_cast<double>(ship.blocks.blockCount()), "blocks");
    Renderer renderer;
    Frame frame = rig.frameOf(ship);
    timeSettling("  meshing and the first finished picture", renderer, frame);

    FrameStats stats;
    const double orbit = orbitSeconds(frame, 49, [&](const Frame& turned) { stats = renderer.draw(turned); });
    report("  frame while orbiting", orbit * 1e3, "ms");
    report("    records drawn", static_cast<double>(stats.recordsDrawn), "");
    frame.camera.orbit(10, 0);
    timeSettling("  the finished picture once the camera rests", renderer, frame);
    report("  frame while hovering",
           1e3 * medianSecondsOf(15,
                                 [&] {
                                     renderer.draw(frame);
                                     finishDrawing();
                                 }),
           "ms");
    report("  finished frame after deleting a block", editFrameSeconds(renderer, frame) * 1e3, "ms");
    const double section = sectionStepSeconds(renderer, frame);
    report("  one step of the section slider", section * 1e3, "ms");
    report("    against its frame while orbiting (target: at most 2)", section / orbit, "x");
    return orbit;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    QStringList paths = QGuiApplication::arguments().mid(1);
    const bool addsTenfold = paths.removeAll("--tenfold") > 0;
    if (paths.isEmpty())
        qFatal("usage: frame_bench SHIP... [--tenfold]");
    const GlRig rig(viewportSize);

    Ship ship = readShip(paths.first()).ship;
    const double first = measureShip(rig, QFileInfo(paths.first()).fileName(), ship);
    const double cubes = instancedCubesSeconds(rig.frameOf(ship), 7);
    report("  frame of one instanced cube a block", cubes * 1e3, "ms");
    report("  orbiting is faster than that by (target at 1M: at least 40)", cubes / first, "x");

    for (const QString& path : paths.mid(1)) {
        ship = readShip(path).ship;
        report("  orbiting, against the first ship (target at 10M: at most 2)",
               measureShip(rig, QFileInfo(path).fileName(), ship) / first, "x");
    }
    if (addsTenfold)
        report("  orbiting, against the first ship (target at 100M: at most 4)",
               measureShip(rig, "ten copies of the last ship", tenfold(ship)) / first, "x");

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("peak memory (target at 100M: under 2048)", static_cast<double>(usage.ru_maxrss) / 1024, "MiB");
}
