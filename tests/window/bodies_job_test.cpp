#include "core/model/bodies/layers.h"
#include "core/model/bodies/posed.h"
#include "core/operations/import_export.h"
#include "core/storage/codec/ship_codec.h"
#include "editor/document/jobs.h"
#include "editor/features/bodies/ui/outliner_tree.h"
#include "editor/features/recovery/lost_ships.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "tests/core/file_checks.h"
#include "tests/editor/after_a_crash.h"
#include "tests/support/bodies.h"
#include "tests/window/editor_driver.h"
#include "tests/window/running_editor.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QStandardPaths>
#include <QTest>

using namespace hw;
using namespace hw::test;

/// A ship gets a pair of nacelles, four turrets and a ramp, in the window. Each step builds on the last.
class BodiesJobTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        editor_ = std::make_unique<EditorDriver>();
        editor_->load(shipOf(overlaid(hullIn({-4, 0, -10}, {3, 2, 9}), hullIn({-11, 1, 2}, {10, 1, 6}))));
        firstBytes_ = encodeShip(ship());
        QVERIFY(!editor_->widget<QDockWidget>("outliner").isVisible());
        QVERIFY(!editor_->widget<QLabel>("activeBody").isVisible());
    }

    void buildsANacelleThroughTheWingAndMirrorsIt() {
        editor_->trigger("body.new");
        rename("Nacelle");
        lookAt({0, 0, 0}, 48);
        editor_->keys("B");
        drawSolid({7.5, 2, 3.5}, {9.5, 2, 5.5}, 3);
        type("bodyPositionY", -2);
        QVERIFY(cellsAround(boundsOf(ship(), idOf("Nacelle"))) == Box({{7, 0, 3}, {9, 2, 5}}));
        QTRY_VERIFY(editor_->widget<QLabel>("bodySummary").text().contains("It wins 9"));
        editor_->trigger("body.mirroredCopy");
        QVERIFY(cellsAround(boundsOf(ship(), idOf("Nacelle 2"))) == Box({{-10, 0, 3}, {-8, 2, 5}}));
        // The wing is whole beneath them.
        QCOMPARE(ship().blocks.cellCount(), 480U + 70);
    }

    void isolatesItAndSeesBothChange() {
        const QPointF deck = editor_->pixelOf(glm::dvec3(0, 3, -6));
        const QColor deckColor = editor_->colorAt(deck);
        editor_->keys("Shift+I");
        QVERIFY(editor_->colorAt(deck) != deckColor);
        const QPointF image = editor_->pixelOf(glm::dvec3(-9.5, 3.5, 4.5));
        const QColor before = editor_->colorAt(image);
        editor_->keys("A");
        editor_->click(editor_->pixelOf(glm::dvec3(9.5, 3, 4.5)));
        QVERIFY(editor_->colorAt(image) != before);
        QVERIFY(mainGrid(ship()).blocks.get({-10, 3, 4}));
        // A click on the copy is an edit of that copy.
        editor_->click(editor_->pixelOf(glm::dvec3(-7.5, 3, 3.5)));
        QCOMPARE(editor_->document().activeBody(), idOf("Nacelle 2"));
        QVERIFY(ship().blocksOf(idOf("Nacelle")).get({7, 5, 3}));
        editor_->keys("Shift+I");
        QVERIFY(!ship().bodies().isolated());
    }

    void aDoubleClickChoosesABodyAndChangesNeitherShipNorHistory() {
        const QByteArray before = encodeShip(ship());
        editor_->trigger("body.new");
        rename("Spare");
        const QByteArray redone = encodeShip(ship());
        editor_->keys("Ctrl+Z");
        editor_->keys("Ctrl+Z");
        const int steps = editor_->document().history().count();
        editor_->doubleClick(editor_->pixelOf(glm::dvec3(0.5, 3, -6.5)));
        QCOMPARE(editor_->document().activeBody(), mainBody);
        QVERIFY(encodeShip(ship()) == before);
        QCOMPARE(editor_->document().history().count(), steps);
        editor_->document().history().setIndex(steps);
        QVERIFY(encodeShip(ship()) == redone);
        editor_->keys("Ctrl+Z");
        editor_->keys("Ctrl+Z");
        QVERIFY(encodeShip(ship()) == before);
        editor_->document().setActiveBody(mainBody);
    }

    void buildsATurretOfQuarterBlocksWithABarrelThatElevates() {
        editor_->trigger("body.new");
        rename("Turret");
        auto& size = editor_->widget<QDoubleSpinBox>("bodyBlockSize");
        size.setFocus();
        size.selectAll();
        QTest::keyClicks(&size, "0.25");
        QTest::keyClick(&size, Qt::Key_Return);
        lookAt({0, 3, -7}, 12);
        editor_->keys("B");
        drawSolid({-0.9, 3, -7.9}, {0.9, 3, -6.1}, 3);
        QCOMPARE(editor_->document().grid().blocks.cellCount(), 8U * 8 * 3);
        choose("jointKind", "Hinge");
        QVERIFY(ship().bodies().pivotOf(idOf("Turret")) == glm::dvec3(0, 3.375, -7));

        editor_->trigger("body.new");
        rename("Barrel");
        editor_->keys("B");
        drawSolid({-0.1, 3.6, -8}, {0.1, 3.6, -8}, 7);
        choose("jointKind", "Hinge");
        choose("jointAxis", "Starboard");
        type("bodyPivotZ", -32);
        type("jointMin", 0);
        type("jointMax", 80);
        const double level = boundsOf(ship(), idOf("Barrel")).high.y;
        editor_->widget<QSlider>("jointSlider").setValue(30);
        QCOMPARE(ship().bodies().named("Barrel")->joint.value().value, 30.0);
        QVERIFY(boundsOf(ship(), idOf("Barrel")).high.y > level + 0.8);
    }

    void placesThreeCopies() {
        clickRow("Turret", OutlinerTree::Name);
        editor_->trigger("body.linkedCopy");
        lookAt({0, 3, 0}, 36);
        for (const double z : {-2.0, 2.0, 6.0})
            editor_->click(editor_->pixelOf(glm::dvec3(0, 3, z)));
        editor_->keys("Esc");
        QCOMPARE(ship().bodies().node(idOf("Turret")).sharers.size(), 4U);
        QCOMPARE(ship().bodies().node(idOf("Barrel")).sharers.size(), 4U);
        QVERIFY(glm::distance(ship().bodies().pivotOf(idOf("Turret 4")), glm::dvec3(0, 3.375, 6)) < 0.3);
    }

    void hingesARampAndPaintsItOpen() {
        clickRow("Ship", OutlinerTree::Name);
        editor_->keys("S");
        editor_->drag(editor_->pixelOf(glm::dvec3(-1.5, 0.5, -10)),
                      editor_->pixelOf(glm::dvec3(1.5, 2.5, -10)));
        editor_->keys("Ctrl+B");
        rename("Ramp");
        QCOMPARE(editor_->document().grid().blocks.cellCount(), 12U);
        choose("jointKind", "Hinge");
        choose("jointAxis", "Port");
        type("bodyPivotY", 0);
        type("bodyPivotZ", 0);
        type("jointMin", 0);
        type("jointMax", 100);

        editor_->keys("Shift+V");
        editor_->drag(editor_->pixelOf(glm::dvec3(0, 2.5, -10)), editor_->pixelOf(glm::dvec3(0, 0, -12.5)));
        QCOMPARE(ship().bodies().named("Ramp")->joint.value().value, 90.0);
        editor_->workbench().tools().settings().update(
            [](ToolOptions& options) { options.block = options.block.withColor(0xE0C020); });
        editor_->keys("P");
        // Its inner side now faces up.
        editor_->click(editor_->pixelOf(glm::dvec3(0.5, 1, -12.5)));
        QCOMPARE(editor_->document().grid().blocks.get({0, 2, 0}).color(), 0xE0C020U);
    }

    void theProblemsPanelShowsThePoseOfACollision() {
        const QByteArray before = encodeShip(ship());
        type("jointMin", -40);
        editor_->keys("F8");
        auto& list = editor_->widget<QListWidget>("problemList");
        QTRY_VERIFY(!list.findItems("Joints that collide", Qt::MatchStartsWith).empty());
        editor_->clickItem("problems", "problemList",
                           list.findItems("Joints that collide", Qt::MatchStartsWith).front()->text());
        QTRY_VERIFY(!list.findItems("“Ramp” hits “Ship”", Qt::MatchStartsWith).empty());
        list.setCurrentItem(list.findItems("“Ramp” hits “Ship”", Qt::MatchStartsWith).front());
        QVERIFY(ship().bodies().named("Ramp")->joint.value().value < 0);
        editor_->keys("F8");
        editor_->keys("Ctrl+Z");
        QVERIFY(encodeShip(ship()) == before);
    }

    void theOutlinerHidesLocksAndReparents() {
        clickRow("Nacelle 2", OutlinerTree::Shown);
        clickRow("Nacelle", OutlinerTree::Locked);
        QVERIFY(ship().bodies().named("Nacelle 2")->hidden && ship().bodies().named("Nacelle")->locked);
        const auto cells = posedCells(ship());
        clickRow("Turret 4", OutlinerTree::Name);
        tree().dropActiveAt(rowOf("Nacelle").center());
        QCOMPARE(ship().bodies().named("Turret 4")->parent, idOf("Nacelle"));
        tree().dropActiveAt(rowOf("Nacelle").topLeft() + QPoint(5, 1));
        QCOMPARE(ship().bodies().all()[1].name, "Turret 4");
        QVERIFY(posedCells(ship()) == cells);
        rename("Ramp");
        QCOMPARE(tree().currentItem()->text(OutlinerTree::Name), "Turret 4");
    }

    void theDeleteKeyTakesTheSelectionFirstAndThenTheBody() {
        clickRow("Ramp", OutlinerTree::Name);
        editor_->trigger("select.all");
        tree().setFocus();
        editor_->keys("Del");
        QVERIFY(ship().blocksOf(idOf("Ramp")).empty());
        editor_->keys("Del");
        QVERIFY(!ship().bodies().named("Ramp"));
        editor_->keys("Ctrl+Z");
        editor_->keys("Ctrl+Z");
        QCOMPARE(ship().blocksOf(idOf("Ramp")).cellCount(), 12U);
        editor_->workbench().viewport().setFocus();
    }

    void theClipboardAndPartsCarryBodies() {
        const std::size_t bodies = ship().bodies().size();
        const std::size_t owners = ship().bodies().owners().size();
        clickRow("Turret", OutlinerTree::Name);
        lookAt({0, 3, 0}, 36);
        editor_->keys("Ctrl+C");
        editor_->keys("Ctrl+V");
        editor_->click(editor_->pixelOf(glm::dvec3(5.5, 2, 4)));
        QCOMPARE(ship().bodies().owners().size(), owners + 2);
        QCOMPARE(ship().bodies().named("Barrel 5")->joint, ship().bodies().named("Barrel")->joint);

        editor_->clickItem("parts", "partList", "Gun turret");
        editor_->workbench().jobs().finishAll();
        lookAt({-6, 0, -19}, 36);
        for (const double z : {-16.0, -22.0})
            editor_->click(editor_->pixelOf(glm::dvec3(-6, 0, z)));
        editor_->keys("Esc");
        QCOMPARE(ship().bodies().size(), bodies + 6);
        QCOMPARE(ship().bodies().owners().size(), owners + 4);
    }

    void theJournalHoldsTheWholeUnsavedJob() {
        QCOMPARE(QDir(recoveryFolder()).entryList({"*.journal"}).size(), 1);
        const auto recoversTheShip = [&] {
            const std::vector<LostShip> lost = afterACrash(recoveryFolder());
            return lost.size() == 1 && encodeShip(lost.front().entry.ship) == encodeShip(ship());
        };
        QTRY_VERIFY(recoversTheShip());
    }

    void savesReopensAndUndoesToTheSameBytes() {
        const QByteArray last = encodeShip(ship());
        editor_->answerWithPath(editor_->scratchPath("job.ship"));
        editor_->keys("Ctrl+S");
        QTRY_VERIFY(!editor_->document().isModified());
        QVERIFY(contentsOf(editor_->scratchPath("job.ship")) == last);
        QVERIFY(encodeShip(readShip(editor_->scratchPath("job.ship")).ship) == last);
        const int steps = editor_->document().history().index();
        for (int step = 0; step < steps; ++step)
            editor_->keys("Ctrl+Z");
        QVERIFY(encodeShip(ship()) == firstBytes_);
        for (int step = 0; step < steps; ++step)
            editor_->keys("Ctrl+Shift+Z");
        QVERIFY(encodeShip(ship()) == last);
        built_ = ship();
    }

    void aKilledEditorGivesItAllBack() {
        if (QStandardPaths::findExecutable("xdotool").isEmpty())
            QSKIP("xdotool is not installed.");
        const QTemporaryDir folder;
        editor_.reset();
        QDir(recoveryFolder()).removeRecursively();
        writeShip(built_, folder.filePath("Job.ship"));
        {
            RunningEditor real({folder.filePath("Job.ship")});
            QVERIFY(real.focus("^Job"));
            real.press("shift+i");
            QVERIFY(real.focus("^Job\\*"));
            QTest::qSleep(2500);
            QVERIFY(real.kill());
        }
        EditorDriver again;
        again.onNextDialog([](QDialog& dialog) { dialog.accept(); });
        again.trigger("file.recover");
        QTRY_VERIFY(isSameShip(again.document().ship(), isolateBody(built_, mainBody).ship));
    }

private:
    const Ship& ship() const { return editor_->document().ship(); }
    OutlinerTree& tree() const {
        return static_cast<OutlinerTree&>(editor_->widget<QTreeWidget>("bodyTree"));
    }

    BodyId idOf(const char* name) const {
        const Body* const body = ship().bodies().named(name);
        if (!body)
            throw std::runtime_error(std::string("no body ") + name);
        return body->id;
    }

    QRect rowOf(const char* name) const {
        tree().scrollToItem(tree().itemOf(idOf(name)));
        return tree().visualItemRect(tree().itemOf(idOf(name)));
    }

    void clickRow(const char* name, OutlinerTree::Column column) const {
        const int x = tree().columnViewportPosition(column) + tree().columnWidth(column) - 8;
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, {x, rowOf(name).center().y()});
        editor_->workbench().viewport().setFocus();
    }

    void rename(const QString& name) const {
        editor_->keys("F2");
        QTest::keyClicks(QApplication::focusWidget(), name);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        editor_->settle();
        editor_->workbench().viewport().setFocus();
    }

    void type(const char* field, double number) const {
        editor_->widget<QDoubleSpinBox>(field).setValue(number);
    }
    void choose(const char* field, const char* text) const {
        editor_->widget<QComboBox>(field).setCurrentText(text);
    }

    void lookAt(const glm::dvec3& point, double distance) const {
        editor_->settle();
        Camera camera = editor_->workbench().viewport().camera();
        camera.lookAt(point, distance);
        editor_->workbench().viewport().setCamera(camera);
    }

    void drawSolid(const glm::dvec3& from, const glm::dvec3& to, int height) const {
        editor_->drag(editor_->pixelOf(from), editor_->pixelOf(to));
        for (int step = 1; step < height; ++step)
            editor_->keys("Up");
        editor_->keys("Return");
    }

    std::unique_ptr<EditorDriver> editor_;
    QByteArray firstBytes_;
    Ship built_;
};

HULLWRIGHT_WINDOW_TEST_MAIN(BodiesJobTest)
#include "bodies_job_test.moc"
