// Usage: bodies_bench SHIP
//
// What bodies cost: a one-block edit among 1,000 of them, posing a joint, and 100 linked copies of the ship.
// It needs a display.

#include "core/model/bodies/posed.h"
#include "core/operations/import_export.h"
#include "editor/document/document.h"
#include "render/gl/drawn_ship.h"
#include "tests/bench/drawing.h"
#include "tests/bench/measure.h"
#include "tests/support/bodies.h"
#include "tests/support/one_step.h"

#include <QGuiApplication>
#include <QOpenGLVersionFunctionsFactory>

#include <malloc.h>

using namespace hw;
using namespace hw::bench;

namespace {

constexpr int podCount = 1000;
constexpr Box podCells{Cell(0), Cell(7)};

Cell cornerOfPod(int pod) {
    return Cell(pod % 10, pod / 10 % 10, pod / 100) * brickSide;
}

/// The same blocks in the same places: in one body, or as a body each, of which half are layers.
Ship pods(bool asBodies) {
    Ship ship = test::shipOf();
    std::vector<Body> bodies(1);
    for (BodyId id = 1; asBodies && id < podCount; ++id)
        bodies.push_back({.id = id,
                          .name = std::to_string(id),
                          .position = cornerOfPod(static_cast<int>(id)),
                          .joint = id % 2 == 0 ? std::optional(Joint()) : std::nullopt});
    ship.setBodies(bodies);
    test::Dice dice(1);
    for (int pod = 0; pod < podCount; ++pod) {
        const BodyId id = asBodies ? pod : mainBody;
        ship.setBlocks(id, overlaid(ship.blocksOf(id),
                                    filledBox(podCells.translated(asBodies ? Cell(0) : cornerOfPod(pod)),
                                              test::blockOf("hull").withColor(dice.between(0, 0xFFFFFF)))));
    }
    return ship;
}

/// One ship, whose one-block edits are timed as far as the upload, and as far as the finished picture.
class EditedPods {
public:
    EditedPods(Gl& gl, const GlRig& rig, bool asBodies)
        : document_(pods(asBodies)), drawn_(gl), frame_(rig.frameOf(pods(false))) {
        drawn_.update(document_.ship());
        for (const Body& body : document_.ship().bodies().all())
            upload(body.id);
        draw();
    }

    void editOnce() {
        const int pod = dice_.between(0, podCount - 1);
        const bool asBodies = document_.ship().hasBodies();
        document_.setActiveBody(asBodies ? pod : mainBody);
        Edit edit{EditMode::Set, {}};
        edit.cells.set(dice_.cellIn(podCells) + (asBodies ? Cell(0) : cornerOfPod(pod)),
                       test::blockOf("armor").withColor(dice_.between(0, 0xFFFFFF)));
        const double editing = secondsOf([&] { test::editInOneStep(document_, "Edit", {edit}); });
        toUpload.push_back(editing + secondsOf([&] {
                               drawn_.update(document_.ship());
                               upload(document_.activeBody());
                           }));
        toPicture.push_back(editing + secondsOf([&] { draw(); }));
    }

    std::vector<double> toUpload;
    std::vector<double> toPicture;

private:
    void upload(BodyId id) {
        drawn_.buffersOf(id).mesh().finish(0);
        drawn_.buffersOf(id).upload();
        finishDrawing();
    }

    void draw() {
        frame_.ship = document_.ship();
        GlRig::settle(renderer_, frame_);
        finishDrawing();
    }

    Document document_;
    DrawnShip drawn_;
    Renderer renderer_;
    Frame frame_;
    test::Dice dice_{2};
};

void compareEdits(Gl& gl, const GlRig& rig) {
    EditedPods one(gl, rig, false);
    EditedPods many(gl, rig, true);
    for (int round = 0; round < 101; ++round) {
        one.editOnce();
        many.editOnce();
    }
    for (const auto& [name, times] : {std::pair("edit, mesh and upload", &EditedPods::toUpload),
                                      std::pair("edit and finished picture", &EditedPods::toPicture)}) {
        report(QString("%1, one body").arg(name), medianOf(one.*times) * 1e6, "us");
        report("  1,000 bodies against that (target: at most 1.5)",
               medianOf(many.*times) / medianOf(one.*times), "x");
    }
}

double heapBytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// A hull with a joint, and so many linked copies of it as layers.
Ship withCopies(const Grid& grid, int copies) {
    Ship ship(grid.catalog);
    const BodyId hull = test::addBody(ship, {.name = "Hull", .joint = Joint()}, grid.blocks);
    for (int copy = 1; copy <= copies; ++copy)
        test::addBody(ship,
                      {.name = std::to_string(copy),
                       .position = 2 * grid.blocks.bounds().size() * Cell(copy % 5, copy / 5 % 5, copy / 25),
                       .copyOf = hull,
                       .mirror = static_cast<unsigned>(copy % 2)});
    return ship;
}

/// The model, the index of bodies, and the meshes at every level with their buffers, which a software
/// renderer keeps on the heap. What the driver needs while it draws a frame is not counted.
double bytesFor(Gl& gl, const QString& path, int copies) {
    const double before = heapBytes();
    const Ship ship = withCopies(readShip(path).ship, copies);
    DrawnShip drawn(gl);
    drawn.update(ship);
    for (const Body& body : ship.bodies().all())
        drawn.buffersOf(body.id);
    std::uint64_t uploaded = 0;
    drawn.meshAhead({}, uploaded);
    return heapBytes() - before;
}

void measureCopies(Gl& gl, const GlRig& rig, const QString& path) {
    // The first time also fills tables that stay.
    bytesFor(gl, path, 0);
    const double alone = bytesFor(gl, path, 0);
    report("the ship as one body, with its buffers", alone / (1 << 20), "MiB");
    report("  what 100 linked copies add (target: under 5)", 100 * (bytesFor(gl, path, 100) / alone - 1),
           "%");

    Renderer renderer;
    Frame frame = rig.frameOf(readShip(path).ship);
    frame.ship = withCopies(frame.ship, 0);
    GlRig::settle(renderer, frame);
    Body hull = frame.ship.bodies().all().back();
    std::uint64_t uploaded = 0;
    for (const double degrees : {10, 20, 30}) {
        hull.joint = Joint{.value = degrees};
        frame.ship.setBody(hull);
        uploaded += GlRig::settle(renderer, frame).bytesUploaded;
    }
    report("uploaded for three poses of its joint (target: none)", static_cast<double>(uploaded), "bytes");
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    if (argc != 2)
        qFatal("usage: bodies_bench SHIP");
    const GlRig rig(timedSize);
    Gl& gl = *QOpenGLVersionFunctionsFactory::get<Gl>();
    gl.initializeOpenGLFunctions();
    compareEdits(gl, rig);
    measureCopies(gl, rig, QGuiApplication::arguments().at(1));
}
