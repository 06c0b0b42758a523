#include "render/timing/frame_figures.h"

#include "core/base/timing.h"
#include "core/model/bodies/posed.h"

#include <numbers>

namespace hw {
namespace {

constexpr int framesOfTurn = 49;
constexpr int mostSectionSteps = 400;

Settling timeSettling(Renderer& renderer, const Frame& frame) {
    Settling times;
    for (FrameStats stats{.wantsAnotherFrame = true, .isFinished = false}; stats.wantsAnotherFrame;) {
        const bool wasFinished = stats.isFinished;
        const double seconds = secondsOf([&] {
            stats = renderer.draw(frame);
            finishDrawing();
        });
        times.finished += wasFinished ? 0 : seconds;
        times.idle += seconds;
        times.longestFrame = std::max(times.longestFrame, seconds);
    }
    return times;
}

/// The mean, as the steps that seal or open rooms cost more than the others.
double sectionStepSeconds(Renderer& renderer, Frame frame) {
    const Bounds bounds = boundsOf(frame.ship);
    const int layers = std::clamp(static_cast<int>(bounds.high.y - bounds.low.y), 1, mostSectionSteps);
    frame.moving = true;
    int step = 0;
    const auto wholeWay = [&] {
        for (int layer = 0; layer < layers; ++layer) {
            frame.shown.max.y = static_cast<int>(bounds.high.y) - layers + std::abs(layers - ++step);
            GlRig::settle(renderer, frame);
            finishDrawing();
        }
    };
    const double down = secondsOf(wholeWay);
    return std::max(down, secondsOf(wholeWay)) / layers;
}

/// Aims at bricks all over the largest body, and erases the block that is in the way.
double deletionSeconds(Renderer& renderer, Frame frame) {
    const BodyId body = std::ranges::max(frame.ship.bodies().owners(), {},
                                         [&](BodyId id) { return frame.ship.blocksOf(id).cellCount(); });
    const glm::dvec3 eye = frame.ship.bodies().node(body).placement.inverse()(frame.camera.eye());
    const std::vector<PlacedBrick> bricks = frame.ship.blocksOf(body).bricks();
    constexpr std::size_t deletions = 15;
    std::vector<double> seconds;
    for (std::size_t i = 0; i < deletions; ++i) {
        const PlacedBrick& aim = bricks[(2 * i + 1) * bricks.size() / (2 * deletions)];
        Cell cell;
        aim.brick->mask().forEach([&](int index) { cell = originOf(aim.coord) + cellInBrick(index); });
        Octree blocks = frame.ship.blocksOf(body);
        const std::optional<Hit> hit = pick(blocks, {eye, glm::dvec3(cell) + 0.5 - eye});
        blocks.erase(hit ? hit->cell : cell);
        frame.ship.setBlocks(body, blocks);
        seconds.push_back(timeSettling(renderer, frame).idle);
    }
    return medianOf(seconds);
}

} // namespace

double orbitSeconds(const Frame& start, int frames, const std::function<void(const Frame&)>& draw) {
    Frame frame = start;
    frame.moving = true;
    const std::vector<FramedBlocks> visible = visibleBlocksOf(frame.ship);
    std::vector<Camera> cameras(frames, frame.camera);
    for (int step = 0; step < frames; ++step) {
        cameras[step].setAngles(frame.camera.yaw() + 2 * std::numbers::pi * (step + 1) / frames,
                                frame.camera.pitch());
        cameras[step].frameAll(visible);
    }
    auto next = cameras.begin();
    return medianSecondsOf(frames, [&] {
        frame.camera = *next++;
        draw(frame);
        finishDrawing();
    });
}

Orbit timeOrbit(Renderer& renderer, const Frame& frame, bool drawsEveryBlock) {
    Frame start = frame;
    if (drawsEveryBlock)
        start.frameSeconds = std::numeric_limits<double>::infinity();
    Orbit orbit;
    // The first turn meshes, compiles shaders and finds the pace.
    for (int turn = 0; turn < 2; ++turn)
        orbit.seconds = orbitSeconds(start, framesOfTurn, [&](const Frame& turned) {
            orbit.stats = drawsEveryBlock ? GlRig::settle(renderer, turned) : renderer.draw(turned);
        });
    return orbit;
}

FrameFigures timeFrames(const GlRig& rig, const Ship& ship) {
    Renderer renderer;
    Frame frame = rig.frameOf(ship);
    FrameFigures figures;
    figures.opening = timeSettling(renderer, frame);
    figures.orbit = timeOrbit(renderer, frame);
    std::vector<double> rests(5);
    for (double& seconds : rests) {
        frame.camera.orbit(2, 0);
        seconds = timeSettling(renderer, frame).idle;
    }
    figures.atRest = medianOf(rests);
    figures.hover = medianSecondsOf(15, [&] { timeSettling(renderer, frame); });
    figures.deletion = deletionSeconds(renderer, frame);
    GlRig::settle(renderer, frame);
    figures.sectionStep = sectionStepSeconds(renderer, frame);
    return figures;
}

} // namespace hw
