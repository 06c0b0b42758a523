#include "core/analysis/components/components.h"
#include "core/edit/halves.h"
#include "core/formats/mesh/mesh_export.h"
#include "core/model/transform.h"
#include "core/storage/codec/ship_codec.h"
#include "tests/editor/after_a_crash.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QStatusBar>
#include <QTest>

using namespace hw;
using namespace hw::test;

/// The corvette of the tutorial, with the mouse and the keys alone. Each step builds on the last.
class CorvetteJobTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { editor_ = std::make_unique<EditorDriver>(); }

    void loftsTheHull() {
        key("Shift+X");
        key("Alt+4");
        key("Shift+L");
        action("loft.curved");
        dragAndType(Top, {0.5, 0, 34}, {7, 0, -30}, "13\t10\t72");
        dragAndType(Side, {0.5, 2.7, -38}, {0.5, 0, -38}, "1\t1");
        dragAndType(Side, {0.5, 0, -9}, {0.5, 0, -6}, "5");
        QVERIFY(blocks().bounds() == Box({{-6, -5, -38}, {6, 4, 33}}));
        const std::vector<Station>& stations = ship().loftOf(mainBody)->stations;
        QCOMPARE(stations[1].z - stations[0].z, 34.0);
        QVERIFY(volumeOf(within(blocks(), Box{{-9, -9, -38}, {9, 9, -38}})) < 2);
    }

    void bevelsTheStern() {
        key("Shift+E");
        dragAndType(Top, {0.5, 5, 33.7}, {0.5, 5, 31}, "2");
        QCOMPARE(blocks().get({0, 4, 32}).shape(), Shape::Slope);
        QCOMPARE(blocks().get({5, 0, 33}).shape(), Shape::Slope);
        QVERIFY(!blocks().get({0, -5, 33}));
        QVERIFY(editor_->window().statusBar()->currentMessage().contains("no longer a loft"));
    }

    void revolvesTheNacelles() {
        key("Shift+O");
        action("outline.revolve");
        color("#7e8792");
        outline(Top, {{13, 0, 7}, {16, 0, 7}, {17, 0, 10}, {17, 0, 32}, {16, 0, 35}, {13, 0, 35}});
        key("Return");
        const Octree slice = within(blocks(), Box{{8, -9, 20}, {30, 9, 20}});
        QVERIFY(slice.bounds() == Box({{9, -4, 20}, {16, 3, 20}}));
        QVERIFY(std::abs(volumeOf(slice) - std::numbers::pi * 16) < 2);
    }

    void addsACanopy() {
        setWorkPlane(Top, "4");
        block("Glass");
        outline(Top, {{0.5, 4, -14}, {3, 4, -9}, {4, 4, -3}, {0.5, 4, 11}});
        key("Return");
        QCOMPARE(ship().typeOf(blocks().get({0, 6, -3})).id, "glass");
    }

    void extrudesTheWingsAndFins() {
        block("Hull");
        action("outline.extrude");
        color("#c8ccd0");
        setWorkPlane(Top, "-1");
        outline(Top, {{5, -1, 1}, {28, -1, 24}, {28, -1, 32}, {12, -1, 24}, {5, -1, 24}});
        type("0.5");
        setWorkPlane(Side, "3");
        outline(Side, {{3, 4, 13}, {3, 13, 31}, {3, 13, 35}, {3, 4, 32}});
        type("1");
        QCOMPARE(nameOf(blocks().get({26, -1, 26}).shape()), "half-block");
        QVERIFY(blocks().bounds() == Box({{-27, -5, -38}, {27, 12, 34}}));
    }

    void paintsStripes() {
        action("mode.paint");
        color("#b03030");
        outline(Top, {{22, -1, 10}, {22, -1, 34}, {25, -1, 34}, {25, -1, 10}});
        key("Return");
        outline(Side, {{3, 10, 20}, {3, 10, 40}, {3, 20, 36}});
        key("Return");
        for (const Cell& cell : {Cell(23, -1, 25), Cell(-3, 11, 32)})
            QCOMPARE(blocks().get(cell).color(), 0xB03030U);
    }

    void numbersIt() {
        key("Shift+T");
        action("decal.raise");
        fill(editor_->widget<QLineEdit>("decalText"), "K-17");
        dragAndType(Side, {7, 0.4, -2.5}, {7, 2, -2.5}, "3");
        // Each side is the other turned half way round, and not its mirror image.
        const Octree& number = ship().blocksOf(ship().bodies().named("K-17")->id);
        const Octree starboard = within(number, sideOfPlane(0, {true, 0}, true));
        const Octree port = without(number, starboard);
        const auto laidOnPort = [&](const AxisMap& map) {
            const Octree moved = movedBlocks(starboard, *ship().catalog, {map});
            return translated(moved, port.bounds().min - moved.bounds().min);
        };
        QCOMPARE(starboard.bounds().size().y, 12);
        QVERIFY(laidOnPort(AxisMap::quarterTurns(1, 2)) == port);
        QVERIFY(laidOnPort(AxisMap::mirror(0)) != port);
    }

    void lightsTheEngines() {
        editor_->moveTo(editor_->pixelOf({0, 12, 0}, Front));
        key("Ctrl+2");
        key("U");
        action("mode.replace");
        block("Light");
        color("#40c8f0");
        click(Front, {13.5, 0.5, 35});
        click(Front, {0.5, 0.5, 34});
        key("Alt+1");
        QCOMPARE(ship().typeOf(blocks().get({-13, 0, 34})).id, "light");
    }

    void itTookUnderAHundredGestures() {
        QVERIFY2(gestures_ < 100, qPrintable(QString::number(gestures_)));
        QVERIFY(asymmetricBlocks(ship()).empty());
        QCOMPARE(Components(blocks(), Medium::Solid).all().size(), 1U);
        QCOMPARE(summarizeExport(ship(), "stl", {}, {}).pieces, 1U);
        qInfo("%d gestures", gestures_);
    }

    void aCrashWouldLoseNothing() {
        QTRY_VERIFY(std::ranges::any_of(afterACrash(recoveryFolder()), [&](const LostShip& lost) {
            return encodeShip(lost.entry.ship) == encodeShip(ship());
        }));
    }

    void eachFormIsOneUndoStep() {
        // With the mirror plane, the loft and its two edits.
        constexpr int steps = 14;
        QCOMPARE(editor_->document().history().count(), steps);
        for (int step = 4; step < steps; ++step)
            editor_->keys("Ctrl+Z");
        QVERIFY(ship().loftOf(mainBody));
    }

    void cleanupTestCase() { editor_.reset(); }

private:
    enum Pane { Perspective, Side, Top, Front };

    const Ship& ship() const { return editor_->document().ship(); }

    const Octree& blocks() const { return ship().blocks; }

    // Each of these counts its gestures.
    void key(const QString& sequence) {
        ++gestures_;
        editor_->keys(sequence);
    }
    void action(const QString& id) {
        ++gestures_;
        editor_->trigger(id);
    }
    void type(const QString& values) {
        gestures_ += 1 + static_cast<int>(values.count('\t'));
        editor_->type(values + '\n');
    }
    void click(Pane pane, const glm::dvec3& point) {
        ++gestures_;
        editor_->click(editor_->pixelOf(point, pane));
    }
    void dragAndType(Pane pane, const glm::dvec3& from, const glm::dvec3& to, const QString& values) {
        ++gestures_;
        editor_->press(editor_->pixelOf(from, pane));
        editor_->moveTo(editor_->pixelOf(to, pane));
        type(values);
        editor_->release(editor_->pixelOf(to, pane));
    }
    void outline(Pane pane, const std::vector<glm::dvec3>& corners) {
        for (const glm::dvec3& corner : corners)
            click(pane, corner);
        key("Return");
    }
    void fill(QWidget& field, const QString& text) {
        ++gestures_;
        field.setFocus();
        editor_->keys("Ctrl+A");
        type(text);
    }
    void color(const QString& code) {
        ++gestures_;
        editor_->clickItem("colors", "swatches", code);
    }
    void setWorkPlane(Pane pane, const QString& position) {
        fill(editor_->widget<QDoubleSpinBox>("workPlane" + QString::number(pane)), position);
    }
    void block(const QString& name) {
        ++gestures_;
        editor_->clickItem("blocks", "blockTypes", name);
    }

    std::unique_ptr<EditorDriver> editor_;
    int gestures_ = 0;
};

HULLWRIGHT_WINDOW_TEST_MAIN(CorvetteJobTest)

#include <numbers>

#include "corvette_job_test.moc"
