#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QDoubleSpinBox>
#include <QFontComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QOpenGLContext>
#include <QPointer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;

/// Several panes, work planes, and the drafting that needs a window.
class ViewsTest : public QObject {
    Q_OBJECT

    enum Pane { Perspective, Side, Top, Front };

    static Ship cube() { return shipOf(filledBox({Cell(-4), Cell(3)}, blockOf("hull").withColor(0xC0C0C0))); }

    static Octree inColor(const Octree& blocks, Color color) {
        return withBlocksChanged(blocks,
                                 [=](Block block) { return block.color() == color ? block : Block(); });
    }

private slots:
    void aNewContextDrawsTheSamePicture() {
        EditorDriver editor;
        editor.load(cube());
        Viewport& viewport = editor.workbench().viewport();
        const QImage before = editor.picture();
        const QPointer<QOpenGLContext> lost = viewport.context();
        viewport.renewContext();
        QCOMPARE(editor.picture(), before);
        QVERIFY(!lost && viewport.context());
        editor.click(viewport.rect().center());
        QCOMPARE(editor.blocks().blockCount(), 513U);
        QVERIFY(editor.picture() != before);
    }

    void theBenchmarkReportsItsFigures() {
        const QTemporaryDir folder;
        writeShip(cube(), folder.filePath("cube.ship"));
        QProcess program;
        program.start(programPath(), {"--benchmark", folder.filePath("cube.ship")});
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.exitCode(), 0);
        const QString output = program.readAllStandardOutput();
        QVERIFY2(output.contains(QRegularExpression("Blocks: +512\n")), qPrintable(output));
        QCOMPARE(output.count(QRegularExpression(": +[0-9]+[.][0-9] ms")), 7);
    }

    void anEditShowsInAllFourPanes() {
        EditorDriver editor;
        editor.load(cube());
        editor.keys("Alt+4");
        editor.settle();
        editor.keys("P");
        editor.clickItem("colors", "swatches", "#b03030");
        editor.click(editor.pixelOf({3.5, 4, -3.5}, Top));
        QCOMPARE(editor.blocks().get({3, 3, -4}).color(), 0xB03030U);
        editor.moveTo(editor.pixelOf({0, 0, 5}, Top));
        for (const Pane pane : {Perspective, Side, Top, Front}) {
            const QColor seen =
                editor.colorAt(editor.pixelOf({3.5, pane == Perspective ? 4 : 3.5, -3.5}, pane));
            QVERIFY2(seen.red() > 2 * seen.green(), qPrintable(seen.name()));
        }
    }

    void eachPaneHasItsOwnCamera() {
        EditorDriver editor;
        editor.load(cube());
        editor.keys("Alt+2");
        const std::vector<Panes::Pane> before = editor.workbench().viewport().panes().all();
        editor.scroll(editor.pixelOf(glm::dvec3(0), Side), -2);
        const std::vector<Panes::Pane>& after = editor.workbench().viewport().panes().all();
        QVERIFY(after[Perspective].camera == before[Perspective].camera);
        QVERIFY(after[Side].camera.distance() > before[Side].camera.distance());
        editor.keys("Alt+1");
        QCOMPARE(editor.workbench().viewport().camera().viewportSize().y,
                 editor.workbench().viewport().height());
    }

    void axisViewsKeepTheZoomAndAreAsBrightAsTheDeck() {
        EditorDriver editor;
        editor.load(cube());
        editor.scroll(editor.pixelOf(glm::dvec3(0)), -3);
        editor.keys("Shift+R");
        editor.moveTo({1, 1});
        const double distance = editor.workbench().viewport().camera().distance();
        const int deck = editor.colorAt(editor.pixelOf({0, 3, 0}, Direction::Up)).red();
        for (const Direction from : allDirections) {
            editor.trigger("view." + QString::fromUtf8(nameOf(from)));
            QCOMPARE(editor.workbench().viewport().camera().distance(), distance);
            glm::dvec3 face(0.5);
            face[axisOf(from)] = isPositive(from) ? 4 : -4;
            QVERIFY2(std::abs(editor.colorAt(editor.pixelOf(face)).red() - deck) <= 3, nameOf(from).data());
        }
    }

    void zoomingInOnEmptyGroundStaysAboveIt() {
        EditorDriver editor;
        const Camera& camera = editor.workbench().viewport().camera();
        const glm::dvec3 ground(5, 0, -5);
        QVERIFY(glm::distance(camera.eye(), ground) < camera.distance());
        const QPointF pixel = editor.pixelOf(ground);
        for (int turn = 0; turn < 10; ++turn) {
            editor.scroll(pixel, 3);
            QVERIFY(camera.eye().y > 0);
        }
        QVERIFY(glm::distance(camera.eye(), ground) < 1);
        QVERIFY(QLineF(editor.pixelOf(ground), pixel).length() < 1);
    }

    void aSideViewHasAGrid() {
        EditorDriver editor;
        editor.keys("Ctrl+4");
        const auto linesInARow = [&] {
            const QImage picture = editor.picture();
            int count = 0;
            for (int x = 1; x < picture.width(); ++x)
                count += qGray(picture.pixel(x, 40)) > qGray(picture.pixel(x - 1, 40)) + 3 ? 1 : 0;
            return count;
        };
        QVERIFY(linesInARow() > 10);
        editor.trigger("view.grid");
        QCOMPARE(linesInARow(), 0);
    }

    void theWorkPlaneIsMovedByItsGripOrItsField() {
        EditorDriver editor;
        editor.keys("Alt+4");
        const QPointF grip(10, editor.pixelOf(glm::dvec3(0), Side).y());
        editor.drag(grip, {10, editor.pixelOf({0, 6, 0}, Side).y()});
        auto& field = editor.widget<QDoubleSpinBox>("workPlane2");
        QCOMPARE(field.value(), 6.0);
        QVERIFY(editor.blocks().empty());
        editor.click(editor.pixelOf({2.5, 0, 7.5}, Top));
        QVERIFY(editor.blocks().bounds() == Box::of({2, 6, 7}));
        field.setValue(-3);
        editor.click(editor.pixelOf({9.5, 0, 7.5}, Top));
        QVERIFY(editor.blocks().get({9, -3, 7}));
    }

    void aDraftOutlivesTheWorkPlaneFieldAndTheViewKeys() {
        EditorDriver editor;
        editor.keys("B");
        editor.click(editor.pixelOfGround(0, 0));
        editor.keys("Alt+2");
        QCOMPARE(editor.workbench().viewport().panes().all().size(), 2U);
        editor.widget<QDoubleSpinBox>("workPlane1").setFocus();
        editor.keys("Ctrl+A");
        editor.type("5\n");
        QCOMPARE(editor.workbench().viewport().workPlanes().position(0), 5.0);
        QVERIFY(editor.blocks().empty());
        QVERIFY(editor.workbench().tools().cancel());
    }

    void menusMeanThePaneThatWasLastWorkedIn() {
        EditorDriver editor;
        editor.keys("Alt+4");
        editor.scroll(editor.pixelOf(glm::dvec3(0)), -1);
        editor.moveTo(editor.pixelOf(glm::dvec3(0), Top));
        QVERIFY(editor.workbench().viewport().camera().isOrthographic());
        editor.moveTo({100, -20});
        QVERIFY(!editor.workbench().viewport().camera().isOrthographic());
    }

    void digitsAreNumbersDuringADragAndShortcutsOtherwise() {
        EditorDriver editor;
        editor.keys("B");
        editor.press(editor.pixelOfGround(0, 0));
        editor.moveTo(editor.pixelOfGround(1, 1));
        editor.type("2\t3m\t4");
        QVERIFY(editor.widget<QLabel>("cursorLabel").text().contains("Width: 2   Length: 3m   Height: 4"));
        editor.release(editor.pixelOfGround(1, 1));
        QVERIFY(editor.blocks() == filledBox({Cell(0), {1, 3, 2}}, blockOf("hull")));
        editor.keys("2");
        QCOMPARE(editor.workbench().tools().settings().options().block.shape(), Shape::Slope);
        editor.keys("Ctrl+A");
        QCOMPARE(editor.widget<QLabel>("statusSelection").text(), "Selected: 2 × 4 × 3");
    }

    void textIsPaintedInTheChosenFont() {
        EditorDriver editor;
        editor.load(shipOf(filledBox({{0, 0, -20}, {2, 12, 20}}, blockOf("hull"))));
        editor.keys("Shift+T");
        editor.clickItem("colors", "swatches", "#b03030");
        editor.widget<QLineEdit>("decalText").setFocus();
        editor.type("HI\n");
        std::vector<Octree> painted;
        for (const char* family : {"DejaVu Sans", "DejaVu Serif"}) {
            editor.widget<QFontComboBox>("decalFont").setCurrentFont(QFont(family));
            editor.press(editor.pixelOf({2, 6, 0}, Direction::Starboard));
            editor.type("9\n");
            editor.release(editor.pixelOf({2, 6, 0}, Direction::Starboard));
            painted.push_back(inColor(editor.blocks(), 0xB03030));
            QCOMPARE(painted.back().bounds().size().y, 9);
            editor.keys("Ctrl+Z");
        }
        QVERIFY(painted[0] != painted[1]);
    }

    void anEmblemKeepsItsColoursAndItsHoles() {
        EditorDriver editor;
        editor.load(shipOf(filledBox({{0, 0, -20}, {2, 12, 20}}, blockOf("hull"))));
        QImage flag(30, 10, QImage::Format_ARGB32);
        for (int x = 0; x < 30; ++x)
            for (int y = 0; y < 10; ++y)
                flag.setPixel(x, y, x < 10 ? 0xFF0000FF : x < 20 ? 0 : 0xFF00FF00);
        QVERIFY(flag.save(editor.scratchPath("flag.png")));
        editor.answerWithPath(editor.scratchPath("flag.png"));
        editor.trigger("decal.image");
        editor.click(editor.pixelOf({2, 6, 0}, Direction::Starboard));
        QVERIFY(inColor(editor.blocks(), 0x0000FF).bounds() == Box({{2, 4, 3}, {2, 8, 7}}));
        QVERIFY(inColor(editor.blocks(), 0x00FF00).bounds() == Box({{2, 4, -7}, {2, 8, -3}}));
        QVERIFY(editor.blocks().get({2, 6, 0}) == blockOf("hull"));
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(ViewsTest)
#include "views_test.moc"
