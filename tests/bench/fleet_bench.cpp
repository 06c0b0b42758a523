// Usage: fleet_bench SHIP
//
// Scatters 10,000 copies of a ship, all moving at random, and looks at about a twentieth of them. It sets the
// scene octree's box tests against brute force, and the frame against that of a scene which holds only the
// copies in view. It needs a display.

#include "core/operations/import_export.h"
#include "render/scene/object_index.h"
#include "tests/bench/drawing.h"
#include "tests/bench/measure.h"
#include "tests/support/ships.h"

#include <QGuiApplication>

using namespace hw;
using namespace hw::bench;

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    if (argc != 2)
        qFatal("usage: fleet_bench SHIP");
    const GlRig rig(timedSize);
    const auto ship = std::make_shared<const Ship>(readShip(QGuiApplication::arguments()[1]).ship);
    const double length = 2 * glm::length(Bounds::of(ship->blocks.bounds()).halfSize());

    test::Dice dice(1);
    const auto within = [&dice](double reach) {
        return glm::dvec3{dice.real(-reach, reach), dice.real(-reach, reach), dice.real(-reach, reach)};
    };
    // Tall, so that a view from the middle holds a twentieth.
    const glm::dvec3 scatter{55, 92, 55};
    std::vector<SceneObject> objects(10'000);
    for (std::size_t i = 0; i < objects.size(); ++i)
        objects[i] = {i, ship, {within(length) * scatter}};

    Frame whole = rig.frameOf(Ship(ship->catalog));
    whole.moving = true;
    // Both draw the coarsest cells, so that they do equal work.
    whole.frameSeconds = 0;
    Frame visibleOnly = whole;
    Renderer wholeRenderer;
    Renderer visibleRenderer;
    ObjectIndex index;
    std::vector<double> ratios;
    double seconds = 0;
    double inView = 0;
    std::uint64_t boxTests = 0;
    constexpr int frames = 41;
    for (int step = 0; step < frames; ++step) {
        for (SceneObject& object : objects)
            object.placement.position += within(length / 10);
        whole.camera.orbit(22, 0);
        whole.objects = std::make_shared<const std::vector<SceneObject>>(objects);

        index.update(whole.objects, whole.ship);
        std::vector<SceneObject> visible;
        for (const auto& seen : index.visibleIn(View::of(whole.camera, whole.deviceSize, {1, 1e7}), boxTests))
            visible.push_back(*seen.object);
        std::sort(visible.begin(), visible.end(), [](const auto& a, const auto& b) { return a.id < b.id; });
        inView += static_cast<double>(visible.size()) / frames;
        visibleOnly.camera = whole.camera;
        visibleOnly.objects = std::make_shared<const std::vector<SceneObject>>(std::move(visible));

        const auto timeFrame = [](Renderer& renderer, const Frame& frame) {
            return secondsOf([&] {
                GlRig::settle(renderer, frame);
                finishDrawing();
            });
        };
        seconds = timeFrame(wholeRenderer, whole);
        ratios.push_back(seconds / timeFrame(visibleRenderer, visibleOnly));
    }
    std::sort(ratios.begin(), ratios.end());
    const auto count = static_cast<double>(objects.size());
    report("objects in view, of 10,000", 100 * inView / count, "%");
    report("box tests, against brute force (target: at most 0.2)",
           static_cast<double>(boxTests) / frames / count, "x");
    report("the last frame, with all objects moving", seconds * 1e3, "ms");
    report("frame, against the visible ones alone (target: at most 1.3)", ratios[frames / 2], "x");
}
