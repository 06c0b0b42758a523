#include "core/model/octree_algebra.h"
#include "render/passes/rough_picture.h"
#include "render/rays/octree_walker.h"
#include "render/timing/gl_rig.h"
#include "tests/render/pixels.h"
#include "tests/support/bodies.h"

#include <QOpenGLVersionFunctionsFactory>
#include <QRegularExpression>

using namespace hw;
using namespace hw::test;

namespace {

constexpr QSize tallPicture{256, 400};
constexpr int onePercent = tallPicture.width() * tallPicture.height() / 100;

/// Enough bricks for the shadow map to be cast too. In its middle stand towers of every kind of block.
Ship plain() {
    const BrickPtr floor = Brick::uniform(BrickMask::of({Cell(0), {15, 0, 15}}), blockOf("hull"));
    std::vector<PlacedBrick> bricks;
    Box{{-104, 0, -104}, {103, 0, 103}}.forEachCell([&](const BrickCoord& at) {
        bricks.push_back({at, floor});
    });
    Octree blocks;
    blocks.setBricks(std::move(bricks));
    Dice dice(5);
    const std::array kinds{blockOf("glass"),   blockOf("armor").withFinish(Finish::Metal),
                           blockOf("light"),   blockOf("hull").withColor(0x903020),
                           blockOf("reactor"), blockOf("hull").withFinish(Finish::Gloss)};
    for (std::size_t tower = 0; tower < 18; ++tower) {
        const Cell foot = dice.cellIn({{-250, 1, -250}, {250, 1, 250}});
        blocks = overlaid(blocks, filledBox({foot, foot + Cell(40, dice.between(20, 90), 40)},
                                            kinds[tower % kinds.size()]));
    }
    Ship ship =
        shipOf(overlaid(blocks, filledBox({{-60, 1, -60}, {0, 1, 0}}, blockOf("hull", Shape::Slope))));
    addBody(ship, {.name = "Mast", .scale = 0.5, .position = {20, 120, 0}, .turn = {20, 30, 0}},
            filledBox({Cell(-40), Cell(40)}, blockOf("hull").withColor(0x2060C0)));
    return ship;
}

} // namespace

/// Ships with more faces than the picture has samples.
class DistantShipTest : public QObject {
    Q_OBJECT

    Frame frameFrom(double distance) const {
        Frame frame = rig_.frameOf(plain_);
        frame.options.grid = frame.options.axisGizmo = false;
        frame.camera.lookAt({0, 0, 0}, distance);
        return frame;
    }

    GlRig rig_{tallPicture};
    Ship plain_ = plain();
    Renderer renderer_;
    Renderer exact_;

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("OpenGL error")); }

    void raysGiveThePictureOfEveryRecord_data() {
        QTest::addColumn<Frame>("frame");
        QTest::addColumn<bool>("isAllCast");
        Frame frame = frameFrom(1500);
        QTest::newRow("from afar") << frame << true;
        frame.objects = std::make_shared<const std::vector<SceneObject>>(
            std::vector<SceneObject>{{1,
                                      std::make_shared<const Ship>(shipOf(hollowBox({Cell(0), Cell(9)}))),
                                      {{0, 150, -200}, glm::dmat3(8)}}});
        QTest::newRow("with a ship of the hangar") << frame << false;
        frame = frameFrom(1500);
        frame.shown.max.y = 30;
        QTest::newRow("in a section") << frame << true;
        frame = frameFrom(1500);
        frame.camera.setProjection(Projection::Orthographic);
        frame.camera.lookFrom(Direction::Fore);
        frame.workPlane = 0;
        QTest::newRow("a drafting view") << frame << true;
        frame = frameFrom(1000);
        frame.camera.setAngles(0.3, 0.3);
        QTest::newRow("near below, far above") << frame << false;
    }
    void raysGiveThePictureOfEveryRecord() {
        QFETCH(Frame, frame);
        QFETCH(bool, isAllCast);
        const FrameStats stats = GlRig::settle(renderer_, frame);
        const QImage cast = rig_.image();
        QVERIFY(stats.raysCast > 0);
        QCOMPARE(stats.recordsDrawn == 0, isAllCast);
        frame.options.shortcuts = false;
        frame.finish = true;
        QCOMPARE(exact_.draw(frame).raysCast, 0U);
        VERIFY_ALIKE(cast, rig_.image(), onePercent);
    }

    void anEditCastsOnlyWhatItCovers() {
        Frame frame = frameFrom(1500);
        const std::uint64_t whole = GlRig::settle(renderer_, frame).raysCast;
        const QImage before = rig_.image();
        frame.ship.blocks =
            overlaid(frame.ship.blocks, filledBox({{280, 1, -280}, {310, 60, -250}}, blockOf("armor")));
        QVERIFY(GlRig::settle(renderer_, frame).raysCast - whole < whole / 3);
        const QImage edited = rig_.image();
        QVERIFY(differingPixels(edited, before) > 100);
        Renderer fresh;
        VERIFY_ALIKE(edited, rig_.settledImage(fresh, frame), 12);
    }

    void aCoarseLevelStandsInUntilTheBlocksAreMeshed() {
        GridChunks chunks;
        chunks.mesh().setBlocks(plain_.blocks, plain_.catalog);
        QVERIFY(chunks.meshAhead({}));
        QVERIFY(chunks.mesh().level(0).chunks().empty());
        const Frame frame = frameFrom(100);
        const View view = View::of(frame.camera, frame.deviceSize, {1, 1e5});
        const DrawList early = chunks.choose(view, {}, Deadline::after({}));
        QVERIFY(early.progress < 1 && early.recordCount() > 0);
        QCOMPARE(early.entries.front().chunk->level, 1);
        QCOMPARE(chunks.choose(view, {}, {}).entries.front().chunk->level, 0);
    }

    void cellsAreMergedOnlyAsFarAsTheLoadNeeds() {
        Gl& gl = *QOpenGLVersionFunctionsFactory::get<Gl>();
        FacePainter faces(gl, {});
        FlatPainter flat(gl);
        ScenePass scene(gl, faces);
        RoughPicture rough(gl, flat, scene);
        Target canvas(gl);
        Frame frame = frameFrom(1500);
        frame.moving = true;
        scene.update(frame);
        canvas.resize(frame.deviceSize);
        const RenderView view{
            View::of(frame.camera, frame.deviceSize, {1, 1e5}), {1, 1e5}, {{0, 0}, frame.deviceSize}};
        const FrameStats all = rough.draw(canvas, frame, view, 1e9, {});
        QCOMPARE(all.coarsestPixels, 0.0);
        const auto load = static_cast<double>(all.load());
        QCOMPARE(rough.draw(canvas, frame, view, load, {}).coarsestPixels, 0.0);
        const FrameStats merged = rough.draw(canvas, frame, view, load - 1, {});
        QVERIFY(merged.coarsestPixels == 1.5 && merged.load() < all.load());
        QCOMPARE(rough.draw(canvas, frame, view, load, {}).coarsestPixels, 1.5);
        QCOMPARE(rough.draw(canvas, frame, view, 1, {}).coarsestPixels, 6.0);
        QCOMPARE(rough.draw(canvas, frame, view, 2 * load, {}).coarsestPixels, 0.0);
    }

    void aWalkerThatFollowsEditsMeetsWhatPickingDoes() {
        Dice dice(7);
        Octree blocks;
        OctreeWalker walker;
        std::vector<Cell> cells;
        Box shown = Box::world();
        for (int step = 0; step < 600; ++step) {
            const int reach = 1 << dice.between(2, 12);
            if (cells.empty() || dice.chance(0.55))
                blocks.set(cells.emplace_back(dice.cellIn({Cell(-reach), Cell(reach)})), blockOf("hull"));
            else
                blocks.erase(cells[dice.between(0, static_cast<int>(cells.size()) - 1)]);
            if (step % 100 == 99)
                shown.max.y = dice.between(0, 50);
            walker.follow(blocks, shown);
            for (int tried = 0; tried < 8; ++tried) {
                const Cell aim = cells[tried == 0 ? cells.size() - 1
                                                  : dice.between(0, static_cast<int>(cells.size()) - 1)];
                const glm::dvec3 direction(dice.real(0.1, 1), dice.real(0.1, 1), dice.real(0.1, 1));
                const Ray ray{glm::dvec3(aim) + 0.5 - direction * 20000.0, direction};
                std::optional<Cell> met;
                walker.walk(ray, {},
                            [&](const OctreeWalker::Step& at) { return (met = at.cell).has_value(); });
                const std::optional<Hit> hit = pick(blocks, ray, shown);
                QVERIFY(met == (hit ? std::optional(hit->cell) : std::nullopt));
            }
        }
    }
};

QTEST_MAIN(DistantShipTest)

#include "distant_ship_test.moc"
