#include "core/model/octree_algebra.h"
#include "editor/shell/preferences.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QLabel>
#include <QProcess>
#include <QScreen>
#include <QSignalSpy>
#include <QSlider>
#include <QTest>

using namespace hw;
using namespace hw::test;

class EditingTest : public QObject {
    Q_OBJECT

    static Ship plate() { return shipOf(filledBox({{-4, 0, -4}, {4, 0, 4}}, blockOf("hull"))); }
    static bool isRed(const QColor& color) {
        return color.red() > color.green() + 50 && color.red() > color.blue() + 50;
    }

private slots:
    void placesPaintsPicksAndErases() {
        EditorDriver editor;
        editor.click(editor.pixelOfGround(2, -3));
        QVERIFY(toMap(editor.blocks()) == (BlockMap{{{2, 0, -3}, blockOf("hull")}}));
        editor.keys("F");
        const QPointF top = editor.pixelOf({2, 0, -3}, Direction::Up);
        editor.moveTo({2, 2});
        QVERIFY(!isRed(editor.colorAt(top)));

        editor.clickItem("colors", "swatches", "#b03030");
        editor.keys("P");
        editor.click(top);
        editor.moveTo({2, 2});
        QCOMPARE(editor.blocks().get({2, 0, -3}).color(), 0xB03030U);
        QVERIFY(isRed(editor.colorAt(top)));

        editor.keys("A");
        editor.clickItem("blocks", "blockTypes", "Glass");
        editor.click(top);
        QVERIFY(editor.blocks().get({2, 1, -3}) == blockOf("glass"));
        QCOMPARE(editor.widget<QLabel>("statusShip").text().right(9), "1 × 2 × 1");
        editor.keys("F");
        const QPointF side = editor.pixelOf({2, 0, -3}, Direction::Fore);
        editor.click(side, Qt::AltModifier);
        QVERIFY(editor.workbench().tools().settings().options().block == editor.blocks().get({2, 0, -3}));
        editor.click(side, Qt::ShiftModifier);
        editor.moveTo({2, 2});
        QVERIFY(!editor.blocks().get({2, 0, -3}));
        QVERIFY(!isRed(editor.colorAt(side)));

        editor.keys("Ctrl+Z");
        QVERIFY(isRed(editor.colorAt(side)));
        editor.keys("Ctrl+Shift+Z");
        QCOMPARE(editor.blocks().cellCount(), 1U);
        QCOMPARE(editor.document().history().count(), 4);
    }

    void aDragIsOneStepAndEscapeCancelsIt() {
        EditorDriver editor;
        editor.drag(editor.pixelOfGround(-4, 0), editor.pixelOfGround(4, 0));
        QVERIFY(editor.blocks() == filledBox({{-4, 0, 0}, {4, 0, 0}}, blockOf("hull")));
        editor.press(editor.pixelOfGround(-4, -5));
        editor.moveTo(editor.pixelOfGround(0, -5));
        QCOMPARE(editor.blocks().cellCount(), 14U);
        editor.keys("Esc");
        editor.release(editor.pixelOfGround(2, -5));
        QCOMPARE(editor.blocks().cellCount(), 9U);
        QCOMPARE(editor.document().history().count(), 1);
    }

    /// The cells are striped, so the picture says which cell a pixel belongs to.
    void theCellThatIsPickedIsTheCellThatIsDrawn() {
        EditorDriver editor;
        Ship stripes = shipOf();
        Box{{-4, 0, -4}, {4, 0, 4}}.forEachCell([&](const Cell& cell) {
            stripes.blocks.set(cell, blockOf("hull").withColor(cell.x % 2 ? 0xE00000 : 0x0000E0));
        });
        editor.load(stripes);
        Viewport& viewport = editor.workbench().viewport();
        ViewOptions plain = viewport.options();
        plain.antiAliasing = plain.blockEdges = plain.grid = false;
        viewport.setOptions(plain);
        editor.settle();
        const QImage screen = editor.window().screen()->grabWindow(editor.window().winId()).toImage();
        const QImage picture = screen.copy(QRect(editor.deviceOrigin(), screen.size()));
        const double ratio = editor.window().devicePixelRatio();
        QCOMPARE(ratio, qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());

        editor.keys("P");
        const QPoint from = (editor.pixelOf({-3, 0, 2}, Direction::Up) * ratio).toPoint();
        int wrong = 0;
        int borders = 0;
        const int steps = static_cast<int>(220 * ratio);
        for (QPoint at = from; at.x() > from.x() - steps; --at.rx()) {
            editor.moveTo((QPointF(at) + QPointF(0.5, 0.5)) / ratio);
            const std::optional<Cell> cell = editor.workbench().tools().feedback().cell;
            QVERIFY(cell);
            // OpenGL rounds corners to a fraction of a pixel, so a border through a pixel's middle is a tie.
            const auto stripeAt = [&](double nudge) {
                const glm::dvec2 pixel = (glm::dvec2(at.x() + nudge, at.y()) + 0.5) / ratio;
                return pick(stripes.blocks, viewport.camera().rayAt(pixel))->cell.x;
            };
            if (stripeAt(-0.05) == stripeAt(0.05))
                wrong += isRed(picture.pixelColor(at)) != isRed(QColor(stripes.blocks.get(*cell).color()));
            borders += isRed(picture.pixelColor(at)) != isRed(picture.pixelColor(at + QPoint(1, 0)));
        }
        QVERIFY(borders >= 3);
        QCOMPARE(wrong, 0);
    }

    void pickingIsExactAtEveryScale_data() {
        QTest::addColumn<QString>("scale");
        for (const char* scale : {"1.25", "1.5", "2"})
            QTest::newRow(scale) << scale;
    }

    /// The scale is fixed when a program starts, so this starts the suite again.
    void pickingIsExactAtEveryScale() {
        QFETCH(QString, scale);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", scale);
        QProcess suite;
        suite.setProcessEnvironment(environment);
        suite.start(QCoreApplication::applicationFilePath(),
                    {"theCellThatIsPickedIsTheCellThatIsDrawn", "aDragIsOneStepAndEscapeCancelsIt"});
        QVERIFY(suite.waitForFinished(120'000));
        const QByteArray output = suite.readAll();
        QVERIFY2(output.contains("4 passed, 0 failed"), output.constData());
    }

    void keysTurnTheBlockAndAGhostShowsIt() {
        EditorDriver editor;
        editor.load(plate());
        const QPointF top = editor.pixelOf({0, 0, 0}, Direction::Up);
        const QImage bare = editor.picture();
        editor.clickItem("blocks", "blockTypes", "Gun");
        editor.moveTo(top);
        QVERIFY(editor.picture() != bare);
        QVERIFY(editor.widget<QLabel>("statusCell").text().startsWith("x 0"));
        editor.keys("T");
        editor.click(top);
        const Direction first = editor.blocks().get({0, 1, 0}).orientation().forward();
        editor.keys("R");
        editor.keys("R");
        editor.click(editor.pixelOf({3, 0, 3}, Direction::Up));
        QVERIFY(axisOf(first) != 1 &&
                editor.blocks().get({3, 1, 3}).orientation().forward() == opposite(first));
    }

    void theMouseMovesTheCamera() {
        EditorDriver editor;
        editor.load(plate());
        const Camera& camera = editor.workbench().viewport().camera();
        const Camera framed = camera;
        const glm::dvec3 corner(3.5, 1, 3.5);
        const QPointF before = editor.pixelOf(corner);
        editor.scroll(before, 3);
        QVERIFY(QLineF(editor.pixelOf(corner), before).length() < 1);
        QVERIFY(camera.cellsPerPixel(corner) < framed.cellsPerPixel(corner) * 0.7);

        editor.drag(before, before + QPointF(40, 20), {}, Qt::MiddleButton);
        QVERIFY(QLineF(editor.pixelOf(corner), before + QPointF(40, 20)).length() < 3);
        QCOMPARE(camera.yaw(), framed.yaw());
        editor.drag({100, 100}, {160, 100}, {}, Qt::RightButton);
        QVERIFY(camera.yaw() != framed.yaw());

        editor.workbench().preferences().set({.camera = CameraPreset::Blender, .language = {}});
        const double yaw = camera.yaw();
        editor.drag({100, 100}, {160, 100}, {}, Qt::MiddleButton);
        QVERIFY(camera.yaw() != yaw);

        editor.keys("Ctrl+5");
        editor.keys("O");
        editor.keys("F");
        QVERIFY(camera.isOrthographic() && camera.forward().y < -0.999);
        editor.click(editor.pixelOf({4, 0, -4}, Direction::Up));
        QVERIFY(editor.blocks().get({4, 1, -4}));
    }

    void flyingTakesTheLetterKeysUntilEscape() {
        EditorDriver editor;
        const Camera& camera = editor.workbench().viewport().camera();
        const glm::dvec3 start = camera.eye();
        editor.keys("Shift+F");
        QTest::keyPress(editor.window().windowHandle(), Qt::Key_W);
        QTRY_VERIFY(camera.eye().y < start.y - 0.2);
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_W);
        QCOMPARE(editor.workbench().tools().currentInfo().id, "place");
        editor.keys("Esc");
        editor.keys("W");
        QVERIFY(editor.workbench().tools().currentInfo().id != "place");
    }

    void theSectionViewShowsAndEditsOneDeck() {
        EditorDriver editor;
        editor.load(shipOf(overlaid(filledBox({Cell(0), Cell(6)}, blockOf("hull")),
                                    filledBox({{1, 2, 1}, {5, 2, 5}}, blockOf("hull").withColor(0xD02020)))));
        const QPointF deck = editor.pixelOf({3, 2, 3}, Direction::Up);
        QVERIFY(!isRed(editor.colorAt(deck)));
        editor.keys("K");
        editor.keys("PgDown");
        QCOMPARE(editor.widget<QSlider>("sectionSlider").value(), 2);
        QVERIFY(isRed(editor.colorAt(deck)));
        editor.click(deck, Qt::ShiftModifier);
        QVERIFY(!editor.blocks().get({3, 2, 3}));
        QCOMPARE(editor.blocks().cellCount(), 342U);
    }

    void undoWorksAtOnceInAToolThatEscapeLeaves() {
        EditorDriver editor;
        editor.keys("Shift+X");
        editor.keys("Shift+M");
        editor.keys("Ctrl+Z");
        QVERIFY(!editor.document().ship().symmetry[0].enabled);
        editor.keys("Esc");
        QCOMPARE(editor.workbench().tools().currentInfo().id, "place");
        editor.click(editor.pixelOfGround(0, 0));
        editor.trigger("tool.air");
        editor.keys("Ctrl+Z");
        QVERIFY(editor.blocks().empty());
    }

    void drawsOnlyWhenSomethingChanged() {
        EditorDriver editor;
        editor.load(plate());
        const QPointF top = editor.pixelOf({0, 0, 0}, Direction::Up);
        editor.moveTo(top);
        editor.settle();
        QTest::qWait(400);
        const QSignalSpy frames(&editor.workbench().viewport(), &Viewport::frameDrawn);
        editor.moveTo(top + QPointF(1, 0));
        QTest::qWait(300);
        QCOMPARE(frames.size(), 0);
        editor.moveTo(editor.pixelOf({2, 0, 0}, Direction::Up));
        QTRY_VERIFY(!frames.isEmpty());
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(EditingTest)
#include "editing_test.moc"
