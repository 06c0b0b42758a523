#include "core/model/bodies/layers.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"
#include "render/gl/grid_buffers.h"
#include "render/picture.h"
#include "render/shading/lighting.h"
#include "render/timing/gl_rig.h"
#include "tests/render/pixels.h"
#include "tests/support/bodies.h"
#include "tests/support/ships.h"

#include <QOpenGLVersionFunctionsFactory>
#include <QRegularExpression>
#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

constexpr QSize pictureSize{320, 240};
/// A pixel on the very edge between two faces may go either way.
constexpr int fewPixels = 12;

QRgb pixelAt(const QImage& image, const Frame& frame, const glm::dvec3& point) {
    const glm::ivec2 pixel(*frame.camera.project(point) * frame.devicePixelRatio);
    return image.pixel(pixel.x, pixel.y);
}

/// Three furnished rooms in a row, of which the first has a glass roof, with clutter on top.
Ship threeRooms(const Cell& at) {
    Dice dice(6);
    Octree blocks;
    for (int room = 0; room < 3; ++room) {
        const Box walls = Box{{-12, 0, -36}, {11, 9, -12}}.translated(at + Cell(0, 0, 24 * room));
        blocks = overlaid(overlaid(blocks, hollowBox(walls)), dice.blocksIn(walls.grown(-1), 0.02));
    }
    blocks = overlaid(blocks, filledBox(Box{{-8, 9, -32}, {7, 9, -18}}.translated(at), blockOf("glass")));
    return shipOf(overlaid(blocks, dice.blocksIn(Box{{-12, 10, 0}, {11, 12, 30}}.translated(at), 0.08)));
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

    /// Without guides, which would hide blocks.
    Frame bareFrame(const Ship& ship) const {
        Frame frame = rig_.frameOf(ship);
        frame.options.grid = frame.options.axisGizmo = false;
        return frame;
    }
    QImage settled(const Frame& frame) { return rig_.settledImage(renderer_, frame); }

    GlRig rig_{pictureSize};
    Renderer renderer_;

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("OpenGL error")); }

    void attributesAndFetchingGiveTheSamePixels() {
        Frame frame = bareFrame(threeRooms(Cell(0)));
        frame.overlays.push_back({Dice(3).blocksIn({{-8, 14, -8}, {0, 16, 0}}, 0.5)});
        Renderer attributes(0);
        Renderer fetching(std::numeric_limits<std::size_t>::max());
        // As a driver with a small limit: the overlay's buffer fits, and the ship's outgrows it.
        Renderer limited(8192);
        const QImage before = rig_.settledImage(attributes, frame);
        for (int step = 0; step < 4; ++step) {
            const QImage fetched = rig_.settledImage(fetching, frame);
            QCOMPARE(differingPixels(rig_.settledImage(attributes, frame), fetched, 0), 0);
            QCOMPARE(differingPixels(rig_.settledImage(limited, frame), fetched, 0), 0);
            QVERIFY(step == 0 || differingPixels(fetched, before) > 100);
            const Box patch = Box{{-12, 9, -10}, {11, 14, 10}}.translated({0, 0, 8 * step});
            frame.ship.blocks = step % 2 == 0 ? without(frame.ship.blocks, filledBox(patch, blockOf("hull")))
                                              : overlaid(frame.ship.blocks, Dice(step).blocksIn(patch, 0.5));
        }
    }

    void aBufferThatCannotGrowKeepsItsRecords() {
        Gl& gl = *QOpenGLVersionFunctionsFactory::get<Gl>();
        GridBuffers grid(gl);
        grid.mesh().setBlocks(filledBox({Cell(0), Cell(3)}, blockOf("hull")), shipOf().catalog);
        grid.mesh().finish(0);
        QVERIFY(grid.upload() > 0);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, grid.grow(std::size_t{1} << 40));
        FaceRecord first;
        gl.glBindBuffer(GL_COPY_READ_BUFFER, grid.buffer());
        gl.glGetBufferSubData(GL_COPY_READ_BUFFER, 0, sizeof(first), &first);
        QVERIFY(first == grid.mesh().store().records().front() && first != FaceRecord());
    }

    void aRefusedFramebufferIsReportedAndGotOver() {
        const Frame frame = bareFrame(threeRooms(Cell(0)));
        const QImage before = settled(frame);
        Frame tooWide = frame;
        tooWide.deviceSize.x = 1 << 20;
        QTest::ignoreMessage(QtWarningMsg, "OpenGL error 0x0501");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, renderer_.draw(tooWide));
        VERIFY_ALIKE(settled(frame), before, 0);
    }

    void shortcutsChangeNoPixel_data() {
        QTest::addColumn<double>("distance");
        QTest::addColumn<int>("topLayer");
        QTest::addColumn<bool>("isFlat");
        QTest::newRow("outside, with glass") << 60.0 << 99 << false;
        QTest::newRow("orthographic") << 40.0 << 99 << true;
        QTest::newRow("from afar") << 600.0 << 99 << false;
        QTest::newRow("in a section") << 50.0 << 6 << false;
        QTest::newRow("inside a room") << 5.0 << 99 << false;
        QTest::newRow("inside a wall") << 11.2 << 99 << false;
    }
    void shortcutsChangeNoPixel() {
        QFETCH(double, distance);
        QFETCH(int, topLayer);
        QFETCH(bool, isFlat);
        const Cell distant(30'000, 0, -30'000);
        Frame frame = bareFrame(threeRooms(distant));
        frame.shown.max.y = topLayer;
        frame.camera.setProjection(isFlat ? Projection::Orthographic : Projection::Perspective);
        frame.camera.lookAt(glm::dvec3(distant) + glm::dvec3(0, 4.5, 0), distance);
        const QImage empty = settled(bareFrame(shipOf()));
        Renderer plain;
        for (const double yaw : {-1.5, 0.3, 1.6, 3.0}) {
            frame.camera.setAngles(yaw, distance > 20 ? 0.6 : 0.1);
            Frame everything = frame;
            everything.options.shortcuts = false;
            const FrameStats all = GlRig::settle(plain, everything);
            const QImage reference = rig_.image();
            QVERIFY(GlRig::settle(renderer_, frame).recordsDrawn < all.recordsDrawn);
            VERIFY_ALIKE(rig_.image(), reference, fewPixels);
            QVERIFY(differingPixels(reference, empty) > 150);
        }
    }

    void piecesThatFaceAwayAreLeftOut() {
        const Ship ball = shipOf(smoothed(shipOf(cubesOf(SolidKind::Ellipsoid, {Cell(-48), Cell(47)}))));
        Frame frame = bareFrame(shipOf(withBlocksChanged(
            ball.blocks, [](Block block) { return block.shape() == Shape::Cube ? Block() : block; })));
        Renderer plain;
        for (const double yaw : {0.0, 0.9, 3.7}) {
            frame.camera.setAngles(yaw, 0.7 - yaw / 3);
            Frame everything = frame;
            everything.options.shortcuts = false;
            const FrameStats all = GlRig::settle(plain, everything);
            const QImage reference = rig_.image();
            QVERIFY(GlRig::settle(renderer_, frame).recordsDrawn < all.recordsDrawn * 3 / 4);
            VERIFY_ALIKE(rig_.image(), reference, fewPixels);
        }
    }

    void anEditedPictureMatchesAFreshOne() {
        Frame frame = bareFrame(threeRooms(Cell(0)));
        const QImage before = settled(frame);
        Dice dice(8);
        int largeUploads = 0;
        for (int step = 0; step < 40; ++step) {
            const glm::dvec2 pixel{dice.real(100, 220), dice.real(80, 160)};
            if (const auto hit = pick(frame.ship.blocks, frame.camera.rayAt(pixel)); hit && step % 2 == 0)
                frame.ship.blocks.erase(hit->cell);
            else if (hit)
                frame.ship.blocks.set(hit->neighbor(), dice.block());
            largeUploads += GlRig::settle(renderer_, frame).bytesUploaded > 32 * 1024 ? 1 : 0;
        }
        // Opening one of the two sealed rooms sends its walls.
        QVERIFY(largeUploads <= 2);
        // High up, so that its shadow falls far from it.
        frame.ship.blocks =
            overlaid(frame.ship.blocks, filledBox({{-16, 24, -8}, {-10, 24, -2}}, blockOf("armor")));
        const QImage edited = settled(frame);
        QVERIFY(differingPixels(edited, before) > 100);
        Renderer fresh;
        VERIFY_ALIKE(edited, rig_.settledImage(fresh, frame), 3 * fewPixels);
        QCOMPARE(GlRig::settle(renderer_, frame).bytesUploaded, 0U);
    }

    void theViewportAgreesWithTheRayCaster() {
        OctreeBuilder builder(Dice(1).blocksIn({Cell(-2), Cell(1)}, 0.4));
        builder.setWhole({2, -1, -3}, blockOf("large-thruster"), {3, 3, 4});
        Frame frame = bareFrame(shipOf(builder.finish()));
        for (const double yaw : {0.7, 2.4, 4.0}) {
            frame.camera.setAngles(yaw, yaw > 3 ? -0.5 : 0.5);
            const QImage cast = renderPicture(frame.ship, {.size = pictureSize, .camera = frame.camera});
            const int differing = differingPixels(settled(frame), cast, 60);
            QVERIFY2(differing < 250, qPrintable(QString::number(differing)));
        }
    }

    void everyShapeCoversThePixelsThatItsRaysHit() {
        constexpr std::size_t together = 12;
        const std::span<const Shape> shapes = allShapes();
        Dice dice(2);
        for (std::size_t first = 0; first < shapes.size(); first += together) {
            Octree blocks;
            for (std::size_t i = first; i < std::min(first + together, shapes.size()); ++i)
                blocks.set({i % 4 * 2, i % together / 4 * 2, 0},
                           blockOf("hull", shapes[i], Orientation::fromIndex(dice.between(0, 23))));
            Frame frame = bareFrame(shipOf(blocks));
            frame.camera.setAngles(0.3, 0.3);
            const QImage cast = renderPicture(frame.ship, {.size = pictureSize, .camera = frame.camera});
            const int differing = differingPixels(settled(frame), cast, 60);
            QVERIFY2(differing < 250, qPrintable(QString("%1 from shape %2").arg(differing).arg(first)));
        }
    }

    void movingFramesKeepTheSilhouette() {
        // Long enough for most cells to be under one pixel, so that there is much to merge.
        Frame frame = bareFrame(shipOf(filledBox({{-40, 0, -12000}, {39, 3, 0}}, blockOf("hull"))));
        frame.options.backdrop = Backdrop::Transparent;
        frame.camera.setAngles(0.1, 0.3);
        frame.camera.lookAt({0, 0, -40}, 120);
        const std::uint64_t fine = GlRig::settle(renderer_, frame).recordsDrawn;
        const QImage atRest = rig_.image();
        frame.moving = true;
        Renderer fresh;
        frame.frameSeconds = std::numeric_limits<double>::infinity();
        QCOMPARE(GlRig::settle(fresh, frame).recordsDrawn, fine);
        frame.frameSeconds = 0;
        QVERIFY(GlRig::settle(fresh, frame).recordsDrawn < fine / 2);
        const QImage moving = rig_.image();
        int missing = 0;
        for (int y = 0; y < atRest.height(); ++y)
            for (int x = 0; x < atRest.width(); ++x)
                missing += qAlpha(atRest.pixel(x, y)) == 255 && qAlpha(moving.pixel(x, y)) == 0;
        QCOMPARE(missing, 0);
    }

    void eachEffectAndGuideShows() {
        Frame frame = rig_.frameOf(threeRooms(Cell(0)));
        frame.camera.lookAt({8, 6, 14}, 32);
        const QImage usual = settled(frame);
        for (bool ViewOptions::*option :
             {&ViewOptions::grid, &ViewOptions::blockEdges, &ViewOptions::axisGizmo,
              &ViewOptions::octreeCubes, &ViewOptions::antiAliasing, &ViewOptions::ambientOcclusion,
              &ViewOptions::shadows}) {
            Frame toggled = frame;
            toggled.options.*option = !(frame.options.*option);
            QVERIFY(differingPixels(settled(toggled), usual) > 100);
        }
        frame.options.backdrop = Backdrop::Space;
        QVERIFY(qGray(settled(frame).pixel(1, 1)) < qGray(usual.pixel(1, 1)));
    }

    void overlaysShowOnFacesAndHideBehindThem() {
        Frame frame = bareFrame(shipOf(filledBox({Cell(0), Cell(5)}, blockOf("hull").withColor(0x404040))));
        const QImage bare = settled(frame);
        const Octree one = filledBox(Box::of(Cell(0)), blockOf("hull").withColor(0x00FF00));
        frame.overlays = {
            {.cells = one, .style = Overlay::Style::Tint, .color = 0xFF0000, .offset = {4, 5, 1}},
            {.cells = one, .offset = {1, 5, 4}}};
        for (const bool moving : {false, true}) {
            frame.moving = moving;
            frame.camera.orbit(moving ? 1 : 0, 0);
            const QImage image = settled(frame);
            QVERIFY(qRed(pixelAt(image, frame, {4.5, 6, 1.5})) > 140);
            QVERIFY(qGreen(pixelAt(image, frame, {1.5, 6, 4.5})) > 140);
        }
        frame = bareFrame(frame.ship);
        frame.overlays = {{.cells = one, .offset = Cell(2)}};
        QCOMPARE(differingPixels(settled(frame), bare), 0);
        frame.overlays[0].showsThrough = true;
        QCOMPARE(GlRig::settle(renderer_, frame).bytesUploaded, 0U);
        QVERIFY(differingPixels(rig_.image(), bare) > 100);
    }

    void sketchesHideBehindBlocksUnlessOnTop() {
        Frame frame = bareFrame(shipOf(filledBox({Cell(0), Cell(5)}, blockOf("hull"))));
        frame.devicePixelRatio = 2;
        frame.camera.setViewportSize({160, 120});
        for (const bool onTop : {false, true}) {
            frame.sketch = {};
            frame.sketch.addLine({1, 3, 3}, {5, 3, 3}, {0xFF00FF, 1, 3, onTop});
            frame.sketch.addLine({1, 6, 3}, {5, 6, 3}, {0x00FF00, 1, 3, onTop});
            const QImage image = settled(frame);
            QCOMPARE(pixelAt(image, frame, {3, 3, 3}) == 0xFFFF00FF, onTop);
            QCOMPARE(pixelAt(image, frame, {3, 6, 3}), 0xFF00FF00);
        }
    }

    void objectsAreDrawnWhereTheyArePicked() {
        const Ship red = shipOf(filledBox({Cell(-1), Cell(0)}, blockOf("light").withColor(0xFF0000)));
        QImage green(3, 5, QImage::Format_RGB32);
        green.fill(Qt::green);
        const auto mesh = std::make_shared<const SceneMesh>(SceneMesh{{{-2, -1, 0}, {2, -1, 0}, {0, 2, 0}}});
        const std::vector<SceneObject> objects{
            {1, std::make_shared<const Ship>(red), {{-6, 0, 0}}},
            {2, std::make_shared<const QImage>(green), {{0, 0, 0}, glm::dmat3(3)}, 0, 1},
            {3, mesh, {{6, 0, 0}}, 0x0000FF, 0.8F}};
        Frame frame = bareFrame(shipOf());
        frame.objects = std::make_shared<const std::vector<SceneObject>>(objects);
        frame.camera.lookFrom(Direction::Aft);
        frame.camera.lookAt({0, 0, 0}, 22);
        const QImage image = settled(frame);
        for (const SceneObject& object : objects) {
            const QRgb seen = pixelAt(image, frame, object.placement.position);
            const std::array channels{qRed(seen), qGreen(seen), qBlue(seen)};
            QCOMPARE(SceneObjectId(std::max_element(channels.begin(), channels.end()) - channels.begin() + 1),
                     object.id);
            QVERIFY(channels[object.id - 1] > 110);
            const Ray ray = frame.camera.rayAt(*frame.camera.project(object.placement.position));
            QCOMPARE(renderer_.pickObject(ray).value_or(ObjectHit()).id, object.id);
        }
    }

    void shipsShadeOneAnother() {
        const Ship plate = shipOf(filledBox({{-8, 0, -8}, {7, 0, 7}}, blockOf("hull")));
        const glm::dvec3 towardLight = glm::dvec3(lighting::keyDirection) * 40.0;
        Frame frame = bareFrame(plate);
        frame.options.blockEdges = false;
        frame.camera.setAngles(0.3, 0.4);
        const auto brightnessAt = [&](const glm::dvec3& point, const glm::dvec3& otherShip) {
            const glm::dmat3 quarterTurn(0, 0, 1, 0, 1, 0, -1, 0, 0);
            frame.objects = std::make_shared<const std::vector<SceneObject>>(
                std::vector<SceneObject>{{1, std::make_shared<const Ship>(plate), {otherShip, quarterTurn}}});
            frame.camera.lookAt(point, 25);
            return qGray(pixelAt(settled(frame), frame, point));
        };
        const glm::dvec3 deck(0, 1, 0);
        const int lit = brightnessAt(deck, -towardLight);
        QVERIFY(brightnessAt(deck, towardLight) < lit - 30);
        QVERIFY(brightnessAt(deck - towardLight, -towardLight) < lit - 30);
        QVERIFY(std::abs(brightnessAt(deck + towardLight, towardLight) - lit) < 4);
    }

    void blackBlocksShowTheirEdges() {
        Frame frame = bareFrame(shipOf(filledBox({Cell(0), Cell(3)}, blockOf("hull").withColor(0x000000))));
        const QImage withEdges = settled(frame);
        frame.options.blockEdges = false;
        QVERIFY(differingPixels(settled(frame), withEdges) > 100);
    }

    void aFleetSharesItsBuffers() {
        Frame frame = bareFrame(threeRooms(Cell(0)));
        frame.camera.lookAt({0, 0, 0}, 400);
        const FrameStats alone = GlRig::settle(renderer_, frame);
        std::vector<SceneObject> fleet;
        for (SceneObjectId id = 1; id <= 40; ++id)
            fleet.push_back({id, OwnShip(), {{40.0 * static_cast<double>(id), 0, 0}}});
        frame.objects = std::make_shared<const std::vector<SceneObject>>(fleet);
        const FrameStats together = GlRig::settle(renderer_, frame);
        QCOMPARE(together.bytesUploaded, 0U);
        QVERIFY(together.objectsDrawn > 2 && together.objectsDrawn < 20);
        QVERIFY(together.recordsDrawn > 2 * alone.recordsDrawn);
    }

    void posingAndLinkedCopiesUploadNothing() {
        Frame frame = bareFrame(shipOf(hullIn({-9, -1, -9}, {9, -1, 9})));
        Body arm{.name = "Arm", .scale = 0.5, .joint = Joint()};
        arm.id = addBody(frame.ship, arm, Dice(3).blocksIn({Cell(0), Cell(9)}, 0.6));
        frame.camera.lookAt({0, 6, 0}, 90);
        const QImage before = settled(frame);
        arm.joint = Joint{.value = 70};
        frame.ship.setBody(arm);
        for (unsigned copy = 0; copy < 8; ++copy)
            addBody(frame.ship, {.name = std::to_string(copy),
                                 .position = {11.0 * (copy & 3) - 17, 12, 11.0 * (copy >> 2)},
                                 .copyOf = arm.id,
                                 .mirror = copy});
        const FrameStats stats = GlRig::settle(renderer_, frame);
        QCOMPARE(stats.bytesUploaded, 0U);
        QCOMPARE(stats.objectsDrawn, 9U);
        // Only the tiles that changed were drawn again.
        Renderer fresh;
        const QImage after = settled(frame);
        QVERIFY(differingPixels(after, before) > 1000);
        VERIFY_ALIKE(after, rig_.settledImage(fresh, frame), 3 * fewPixels);
    }

    void layersLookLikeTheGridThatTheyMake() {
        Ship ship = shipOf(hullIn({-6, 0, -6}, {6, 2, 6}));
        Octree ramp = filledBox({{1, 0, -2}, {4, 0, 2}}, blockOf("hull", Shape::Slope).withColor(0xFF0000));
        ramp.set({1, 1, 0}, blockOf("hull", Shape::Corner).withColor(0x00FF00));
        const BodyId id = addBody(ship, {.name = "Ramp", .position = {0, 2, 0}}, ramp);
        addBody(ship,
                {.name = "Image", .position = {0, 2, 0}, .turn = {0, 90, 0}, .copyOf = id, .mirror = 1});
        Frame frame = bareFrame(ship);
        frame.options.blockEdges = false;
        for (const int top : {limits::maxCoordinate, 2}) {
            frame.shown.max.y = top;
            frame.ship = ship;
            const QImage layered = settled(frame);
            frame.ship = Ship(mainGrid(ship));
            const int differing = differingPixels(layered, settled(frame));
            QVERIFY2(differing < 60, qPrintable(QString::number(differing)));
        }
    }

    void aLargePictureHasNoSeams() {
        Frame frame = bareFrame(shipOf(filledBox({{-200, 0, 0}, {199, 0, 0}}, blockOf("hull"))));
        frame.options.backdrop = Backdrop::Transparent;
        frame.options.blockEdges = false;
        frame.deviceSize = {4300, 40};
        frame.camera.setProjection(Projection::Orthographic);
        frame.camera.lookFrom(Direction::Aft);
        frame.camera.lookAt({0, 0, 0}, 4);
        const QImage image = renderer_.picture(frame);
        QCOMPARE(image.size(), QSize(4300, 40));
        for (int x = 0; x < image.width(); ++x) {
            QCOMPARE(image.pixel(x, 14), image.pixel(0, 14));
            QCOMPARE(qAlpha(image.pixel(x, 14)), 255);
            QCOMPARE(qAlpha(image.pixel(x, 26)), 0);
        }
    }
};

QTEST_MAIN(RendererTest)

#include "renderer_test.moc"
