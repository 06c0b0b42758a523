#include "core/catalog/catalog_file.h"
#include "core/catalog/game_types.h"
#include "core/model/large_blocks.h"
#include "render/picture.h"
#include "render/timing/gl_rig.h"
#include "tests/support/ships.h"

#include <QTest>

#include <numbers>

using namespace hw;
using namespace hw::test;

namespace {

constexpr QSize paintedSize{320, 240};

int distanceBetween(QRgb p, QRgb q) {
    return std::max(
        {std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)), std::abs(qBlue(p) - qBlue(q))});
}

int pixelsUnlike(const QImage& a, const QImage& b, int tolerance) {
    int count = 0;
    for (int i = 0; i < a.width() * a.height(); ++i)
        count += distanceBetween(a.pixel(i % a.width(), i / a.width()),
                                 b.pixel(i % a.width(), i / a.width())) > tolerance
                     ? 1
                     : 0;
    return count;
}

Ship cubeIn(Paint paint) {
    return shipOf(filledBox({Cell(-4), Cell(3)}, blockOf("hull").withPaint(paint)));
}

} // namespace

/// Finishes, liveries and models, in the viewport and in the ray caster.
class PaintTest : public QObject {
    Q_OBJECT

    GlRig rig_{paintedSize};
    Renderer renderer_;

    Frame frameOf(const Ship& ship) const {
        Frame frame = rig_.frameOf(ship);
        frame.options.grid = frame.options.axisGizmo = frame.options.blockEdges = false;
        return frame;
    }
    QImage drawn(const Frame& frame) { return rig_.settledImage(renderer_, frame); }
    static QImage cast(const Frame& frame) {
        return renderPicture(frame.ship, {.size = paintedSize, .camera = frame.camera, .blockEdges = false});
    }

private slots:
    void everyPaintShowsItsFormFromEveryCorner() {
        for (const Color color : {0x000000, 0x15171A, 0x00006A, 0x808080, 0xFFFFFF}) {
            Frame frame = frameOf(cubeIn({color}));
            for (int corner = 0; corner < 8; ++corner) {
                frame.camera.setAngles((corner % 4 + 0.5) * std::numbers::pi / 2, corner < 4 ? 0.55 : -0.55);
                for (const QImage& image : {drawn(frame), cast(frame)}) {
                    std::array<QRgb, 3> sides{};
                    for (int axis = 0; axis < 3; ++axis) {
                        const glm::dvec3 middle =
                            4 * vectorOf(directionAlong(axis, frame.camera.eye()[axis] > 0));
                        const glm::ivec2 pixel(*frame.camera.project(middle));
                        sides[axis] = image.pixel(pixel.x, pixel.y);
                    }
                    for (int axis = 0; axis < 3; ++axis)
                        QVERIFY2(distanceBetween(sides[axis], sides[(axis + 1) % 3]) >= 6,
                                 qPrintable(QString::asprintf("%06x from %d: %x %x %x", color, corner,
                                                              sides[0], sides[1], sides[2])));
                }
            }
        }
    }

    void finishesLookDifferentAndBothRenderersAgree() {
        std::vector<QImage> seen;
        for (const Finish finish : allFinishes) {
            Frame frame = frameOf(cubeIn({0xB05030, finish}));
            const QImage image = drawn(frame);
            QVERIFY(pixelsUnlike(image, cast(frame), 8) < 700);
            for (const QImage& other : seen)
                QVERIFY(pixelsUnlike(image, other, 8) > 3000);
            seen.push_back(image);

            Look look;
            look.finishes = {0.1, 0.6, 0.9, 0.2};
            frame.ship = withLook(frame.ship, look);
            QVERIFY(pixelsUnlike(drawn(frame), image, 4) > 3000);
        }
    }

    void aLiveryLooksLikeThePaintThatItGives() {
        const Paint own{0xFFFFFF};
        const Paint worn{0x2040C0, Finish::Metal};
        Frame frame = frameOf(cubeIn(own));
        const QImage before = drawn(frame);
        Look look;
        look.liveries = {{"Blue", {{own, worn}}}};
        look.livery = "Blue";
        frame.ship = withLook(frame.ship, look);
        const QImage after = drawn(frame);
        QCOMPARE(cast(frame), cast(frameOf(cubeIn(worn))));
        frame.ship = withLook(frame.ship, {});
        QCOMPARE(drawn(frame), before);
        QCOMPARE(after, drawn(frameOf(cubeIn(worn))));
    }

    void modelsAreDrawnFromNearAndBoxesFromAfar() {
        for (const BlockType& type : builtInCatalog()->types()) {
            if (!type.model)
                continue;
            // Across the corner of eight chunks, and on a deck that the model leaves in view.
            const Block block =
                blockOf(type.id, Shape::Cube, Orientation::facing(Direction::Starboard)).withColor(0x20C040);
            const Octree device = wholeBlock(Cell(-1), block, *builtInCatalog());
            Frame frame = frameOf(
                shipOf(overlaid(filledBox(device.bounds().translated({0, -1, 0}), blockOf("hull")), device)));
            frame.options.ambientOcclusion = false;
            QCOMPARE(GlRig::settle(renderer_, frame).modelsDrawn, 1U);
            const QImage model = rig_.image();
            QVERIFY2(pixelsUnlike(model, cast(frame), 70) < 600, type.id.c_str());
            frame.options.deviceModels = false;
            QVERIFY2(pixelsUnlike(model, drawn(frame), 30) > 1000, type.id.c_str());

            frame.camera.lookAt(frame.camera.target(), 200);
            const QImage box = drawn(frame);
            frame.options.deviceModels = true;
            QCOMPARE(GlRig::settle(renderer_, frame).modelsDrawn, 0U);
            QVERIFY(pixelsUnlike(rig_.image(), box, 70) < 6);
        }
    }

    void stretchedModelsAreLitAlikeByBothRenderers() {
        for (const GameId& id : {GameId{"CubeBlock", "LargeRamp"}, {"CubeBlock", "Window1x2Face"}}) {
            const auto catalog = std::make_shared<Catalog>(*builtInCatalog());
            blueprint::addGameType(*catalog, id);
            Frame frame = frameOf(Ship(
                catalog, wholeBlock(Cell(0), catalog->block(id.typeId()).withColor(0xE0E0E0), *catalog)));
            frame.options.ambientOcclusion = false;
            QCOMPARE(GlRig::settle(renderer_, frame).modelsDrawn, 1U);
            const int unlike = pixelsUnlike(rig_.image(), cast(frame), 12);
            QVERIFY2(unlike < 1200, qPrintable(QString::number(unlike)));
        }
    }

    void theGhostOfAWindowShowsItsPlane() {
        const auto catalog = std::make_shared<Catalog>(*builtInCatalog());
        const TypeId window = blueprint::addGameType(*catalog, {"CubeBlock", "Window1x1Flat"});
        Frame frame = frameOf(Ship(catalog, filledBox({Cell(0), {1, 0, 1}}, blockOf("hull"))));
        const auto ghostFacing = [&](Direction forward) {
            const Block block =
                catalog->block((*catalog)[window].id).withOrientation(Orientation::facing(forward));
            frame.overlays = {{filledBox(Box::of({0, 1, 0}), block.withColor(0xFF0000))}};
            return drawn(frame);
        };
        QVERIFY(pixelsUnlike(ghostFacing(Direction::Fore), ghostFacing(Direction::Starboard), 40) > 300);
    }

    void modelsFollowEditsAndAPileOfThemStaysBoxes() {
        Frame frame = frameOf(shipOf(filledBox({Cell(0), {3, 0, 0}}, blockOf("gun"))));
        QCOMPARE(GlRig::settle(renderer_, frame).modelsDrawn, 4U);
        const QImage whole = rig_.image();
        frame.ship.blocks.erase({1, 0, 0});
        const QImage edited = drawn(frame);
        QVERIFY(pixelsUnlike(edited, whole, 8) > 500);
        Renderer fresh;
        QVERIFY(pixelsUnlike(edited, rig_.settledImage(fresh, frame), 8) < 12);
        frame.shown = {Cell(-9), {2, 9, 9}};
        QCOMPARE(GlRig::settle(renderer_, frame).modelsDrawn, 2U);

        frame.ship.blocks = wholeBlock(Cell(0), blockOf("large-reactor"), *builtInCatalog());
        frame.shown = {Cell(-9), {9, 1, 9}};
        QCOMPARE(GlRig::settle(renderer_, frame).modelsDrawn, 0U);

        frame.shown = Box::world();
        frame.ship.blocks = filledBox({{0, -20, 0}, {20, -1, 20}}, blockOf("cargo"));
        const FrameStats stats = GlRig::settle(renderer_, frame);
        QCOMPARE(stats.modelsDrawn, 0U);
        QVERIFY(stats.recordsDrawn > 0 && stats.recordsDrawn <= 6);
    }
};

QTEST_MAIN(PaintTest)
#include "paint_test.moc"
