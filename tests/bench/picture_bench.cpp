// Usage: picture_bench frames|samples|noise|glass
//
// frames:  what finishes and models add to the viewport's frames of the freighter. It needs a display.
// samples: the cost of one sample for each pixel, on ships of 100k and 10M blocks.
// noise:   the freighter at 64 samples against 2,048. It takes about 25 minutes on two cores.
// glass:   the plain picture of 100,000 blocks that are mostly glass, against the same blocks of hull.

#include "core/model/octree_builder.h"
#include "core/operations/import_export.h"
#include "render/tracing/traced_picture.h"
#include "tests/bench/drawing.h"
#include "tests/bench/generated_ship.h"
#include "tests/bench/measure.h"
#include "tests/support/ships.h"

#include <QGuiApplication>

using namespace hw;
using namespace hw::bench;

namespace {

Ship freighter() {
    return readShip(":/data/samples/freighter.ship").ship;
}

void timeFinishes() {
    const GlRig rig(timedSize);
    Frame full = rig.frameOf(freighter());
    full.camera = cameraFor(full.ship, {.size = timedSize, .projection = Projection::Perspective});
    // Both draw the coarsest cells while they move, so that they do equal work.
    full.frameSeconds = 0;
    Frame plain = full;
    plain.options.deviceModels = false;
    for (const BodyId owner : plain.ship.bodies().owners())
        plain.ship.setBlocks(owner, withBlocksChanged(plain.ship.blocksOf(owner), [](Block block) {
                                 return block.withFinish(Finish::Matte);
                             }));

    Renderer fullRenderer;
    Renderer plainRenderer;
    for (const bool moving : {true, false}) {
        std::vector<double> ratios;
        std::vector<double> times;
        const auto timeFrame = [&](Renderer& renderer, Frame& frame) {
            frame.camera.orbit(15, 0);
            frame.moving = moving;
            frame.finish = !moving;
            return secondsOf([&] {
                GlRig::settle(renderer, frame);
                finishDrawing();
            });
        };
        for (int step = 0; step < 61; ++step) {
            times.push_back(timeFrame(fullRenderer, full));
            ratios.push_back(times.back() / timeFrame(plainRenderer, plain));
        }
        report(moving ? "a frame while orbiting" : "the finished picture", medianOf(times) * 1e3, "ms");
        report("  against matte paint and boxes (target: at most 1.2)", medianOf(ratios), "x");
    }
}

void timeSamples() {
    const PictureOptions options{.size = timedSize, .projection = Projection::Perspective};
    TracedPicture small(generatedShip(100'000), options);
    TracedPicture large(generatedShip(10'000'000), options);
    std::vector<double> ratios;
    std::vector<double> times;
    for (int samples = 4; samples <= 20; samples += 4) {
        times.push_back(secondsOf([&] { small.refineTo(samples); }));
        ratios.push_back(secondsOf([&] { large.refineTo(samples); }) / times.back());
    }
    report("a sample of 100k", medianOf(times) / 4, "s");
    report("10M against that (target: at most 2)", medianOf(ratios), "x");
}

/// Of the pixels that the ship covers, if `ship` is given.
double psnrBetween(const QImage& a, const QImage& b, const std::vector<Film::Pixel>* ship = nullptr) {
    double squares = 0;
    double count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            if (ship && (*ship)[static_cast<std::size_t>(y) * a.width() + x].coverage == 0)
                continue;
            for (const int shift : {0, 8, 16})
                squares += std::pow(qBlue(a.pixel(x, y) >> shift) - qBlue(b.pixel(x, y) >> shift), 2);
            count += 3;
        }
    }
    return 10 * std::log10(255.0 * 255.0 * count / squares);
}

void measureNoise() {
    const Ship ship = freighter();
    const PictureOptions options{.size = timedSize, .camera = cameraOf(lookOf(ship).cameras.front())};
    TracedPicture quick(ship, options, 1);
    report("64 samples", secondsOf([&] { quick.refineTo(64); }), "s");
    // Another seed, so that the two share no noise.
    TracedPicture reference(ship, options, 2);
    reference.refineTo(2048);
    const std::vector<Film::Pixel> pixels = reference.rawPixels();
    report("PSNR against 2,048 samples (target: at least 35)", psnrBetween(quick.image(), reference.image()),
           "dB");
    report("the same over the ship alone", psnrBetween(quick.image(), reference.image(), &pixels), "dB");
}

void timeGlass() {
    test::Dice dice(1);
    OctreeBuilder builder;
    Box{Cell(0), Cell(45)}.forEachCell([&](const Cell& cell) {
        builder.set(
            cell, test::blockOf(cell.x % 8 == 0 ? "hull" : "glass").withColor(0x101F1F * dice.between(0, 7)));
    });
    const Ship glass = test::shipOf(builder.finish());
    const Ship opaque = test::shipOf(withBlocksChanged(
        glass.blocks, [](Block block) { return test::blockOf("hull").withColor(block.color()); }));
    const double seconds = medianSecondsOf(5, [&] { renderPicture(glass); });
    report("glass", seconds, "s");
    report("against hull (target: at most 2)", seconds / medianSecondsOf(5, [&] { renderPicture(opaque); }),
           "x");
}

} // namespace

int main(int argc, char** argv) {
    const std::map<std::string, void (*)()> parts{
        {"frames", timeFinishes}, {"samples", timeSamples}, {"noise", measureNoise}, {"glass", timeGlass}};
    const auto part = parts.find(argc == 2 ? argv[1] : "");
    if (part == parts.end())
        qFatal("usage: picture_bench frames|samples|noise|glass");
    std::optional<QGuiApplication> application;
    if (part->first == "frames")
        application.emplace(argc, argv);
    part->second();
}
