#include "core/model/octree_algebra.h"
#include "core/storage/output_file.h"
#include "editor/features/engineering/live_checks.h"
#include "editor/features/engineering/live_figures.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "tests/core/analysis/game_ships.h"
#include "tests/core/file_checks.h"
#include "tests/support/one_step.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

using namespace hw;
using namespace hw::test;

class EngineeringTest : public QObject {
    Q_OBJECT

    static Ship plate() { return shipOf(filledBox({{-2, 0, -2}, {2, 0, 2}}, blockOf("hull"))); }
    static QString textOf(const EditorDriver& editor, const QString& label) {
        return editor.widget<QLabel>(label).text();
    }
    static QListWidgetItem* rowWith(const EditorDriver& editor, const QString& text) {
        const auto& list = editor.widget<QListWidget>("problemList");
        if (const QListWidgetItem* const folded = list.findItems("▸", Qt::MatchEndsWith).value(0);
            folded && list.findItems(text, Qt::MatchContains).empty()) {
            editor.clickItem("problems", "problemList", folded->text());
            QCoreApplication::processEvents();
        }
        return list.findItems(text, Qt::MatchContains).value(0);
    }
    static void clickRow(const EditorDriver& editor, const QString& text) {
        QTRY_VERIFY(rowWith(editor, text) && !textOf(editor, "problemSummary").startsWith("Checking"));
        editor.clickItem("problems", "problemList", rowWith(editor, text)->text());
    }

private slots:
    void figuresFollowEditsAndPreviewTheGhost() {
        EditorDriver editor;
        editor.load(plate());
        editor.keys("F7");
        QTRY_COMPARE(textOf(editor, "shipMass"), "12.5 t empty, 12.5 t loaded");
        QCOMPARE(textOf(editor, "shipSize"), "5 × 1 × 5 m");

        editor.clickItem("blocks", "blockTypes", "Cargo");
        editor.settle();
        const QPointF top = editor.pixelOf({2, 0, 0}, Direction::Up);
        editor.moveTo(top);
        QTRY_VERIFY(textOf(editor, "ghostPreview").startsWith("Mass: +400 kg"));
        editor.click(top);
        QTRY_COMPARE(textOf(editor, "shipMass"), "12.9 t empty, 14.9 t loaded");
        QCOMPARE(textOf(editor, "centerOfMass"), "0.56, 0.53, 0.5 m");
        editor.widget<QCheckBox>("loaded").click();
        QCOMPARE(textOf(editor, "centerOfMass"), "0.82, 0.66, 0.5 m");
        editor.keys("Ctrl+Z");
        QTRY_COMPARE(textOf(editor, "shipMass"), "12.5 t empty, 12.5 t loaded");
    }

    void atmosphericThrustersInSpaceAreExplained() {
        EditorDriver editor;
        editor.load(with(
            gameShipOf(plate().blocks),
            {{"Thrust/LargeBlockSmallAtmosphericThrust", {0, -2, 0}, Orientation::facing(Direction::Down)}}));
        editor.keys("F7");
        QTRY_VERIFY(editor.widget<QComboBox>("planet").isVisible());
        QCOMPARE(textOf(editor, "needsAir"), "Atmospheric thrusters need air: choose a planet above.");
        const QWidget* const page = editor.widget<QComboBox>("planet").parentWidget();
        editor.widget<QComboBox>("planet").setCurrentText("On Mars");
        QVERIFY(!page->findChild<QLabel*>("needsAir"));
    }

    void aShipOfTheGameHasItsOwnFiguresAndProblems() {
        EditorDriver editor;
        editor.load(plate());
        editor.keys("F7");
        QTRY_COMPARE(textOf(editor, "shipMass"), "12.5 t empty, 12.5 t loaded");
        QVERIFY(editor.widget<QComboBox>("planet").isHidden());

        Ship ship =
            with(gameShipOf(plate().blocks),
                 {{"Thrust/LargeBlockSmallThrust", {0, -2, 0}, Orientation::facing(Direction::Down)}});
        const BodyId sub =
            addGrid(ship, {0, 3, 0}, overlaid(hollowBox({Cell(0), Cell(3)}), hullIn(Cell(6), Cell(6))), 0.2);
        editor.load(ship);
        QTRY_VERIFY(editor.widget<QComboBox>("planet").isVisible());
        QCOMPARE(textOf(editor, "pcu"), "94");
        editor.widget<QComboBox>("planet").setCurrentText("On the Moon");
        QCOMPARE(textOf(editor, "lift"), "Lifts off, with up to 123 t of cargo.");

        editor.keys("F8");
        editor.widget<QComboBox>("planet").setCurrentText("On Mars");
        QTRY_VERIFY(rowWith(editor, "On Mars, the ship cannot lift off"));
        QVERIFY(rowWith(editor, "A sealed room of 1 m³ at (1, 1, 1) of “Sub”"));
        clickRow(editor, "(6, 6, 6) of “Sub” is not attached");
        editor.trigger("loose.select");
        editor.settle();
        QCOMPARE(editor.document().activeBody(), sub);
        QVERIFY(editor.document().selection().bounds() == Box::of(Cell(6)));
        editor.trigger("loose.delete");
        editor.settle();
        QCOMPARE(editor.document().ship().blocksOf(sub).blockCount(), 56U);
    }

    void plumesAreDrawnWhileThePanelIsShown() {
        EditorDriver editor;
        Ship ship = shipOf(filledBox({{0, 0, -6}, {0, 0, 6}}, blockOf("hull")));
        ship.blocks.set({0, 1, 3}, blockOf("thruster", Shape::Cube, Orientation::facing(Direction::Up)));
        ship.blocks.set({0, 1, 0}, blockOf("thruster", Shape::Cube, Orientation::facing(Direction::Up)));
        editor.load(ship);
        const auto blueness = [&] {
            const QColor color = editor.colorAt(editor.pixelOf(glm::dvec3(0.5, 2.8, 3.5)));
            return color.blue() - color.red();
        };
        const int bare = blueness();
        editor.keys("F7");
        QTRY_VERIFY(blueness() > bare + 40);
        editor.keys("F7");
        QTRY_VERIFY(blueness() < bare + 15);
    }

    void nothingIsWorkedOutWhileInactive() {
        Document document(plate());
        Jobs jobs;
        LiveFigures figures(document, jobs);
        LiveChecks checks(document, jobs);
        const QSignalSpy updates(&figures, &LiveFigures::updated);
        const QSignalSpy reports(&checks, &LiveChecks::finished);
        // Large enough for the figures to catch up in a job.
        editInOneStep(document, "Fill", {{EditMode::Set, filledBox({Cell(-80), Cell(79)}, blockOf("hull"))}});
        QTest::qWait(250);
        QCOMPARE(updates.size() + reports.size(), 0);

        figures.setActive(true);
        checks.setActive(true);
        document.history().undo();
        QTRY_COMPARE(figures.figures().massKg, 12500.0);
        QTRY_VERIFY(checks.isCurrent());
        QCOMPARE(checks.report()->figures.massKg, 12500.0);
        QCOMPARE(reports.size(), 1);
    }

    void aLoosePieceIsShownAndDeletedWithoutItsMirrorImage() {
        EditorDriver editor;
        Ship ship = shipOf(filledBox({{0, 0, 0}, {40, 0, 0}}, blockOf("hull")));
        const Octree whole = ship.blocks;
        ship.symmetry[0].enabled = true;
        ship.blocks.set({-30, 0, 0}, blockOf("armor"));
        ship.blocks.set({5, 5, 5}, blockOf("armor"));
        editor.load(ship);
        editor.keys("F8");
        clickRow(editor, "(-30, 0, 0) is not attached");
        QVERIFY(std::abs(editor.workbench().viewport().camera().target().x + 29.5) < 3);

        editor.widget<QToolButton>("selectProblem").click();
        QVERIFY(editor.document().selection().bounds() == Box::of({-30, 0, 0}));
        editor.widget<QToolButton>("deletePiece").click();
        QCOMPARE(editor.blocks().blockCount(), whole.blockCount() + 1);
        editor.trigger("loose.delete");
        editor.settle();
        QVERIFY(editor.blocks() == whole);
        QTRY_VERIFY(textOf(editor, "problemSummary").startsWith("Errors: 0."));
    }

    void aLeakIsTracedUntilItIsClosed() {
        EditorDriver editor;
        const Box cabin{{-3, 1, -3}, {3, 2, 3}};
        Ship ship = shipOf(hollowBox(cabin.grown(1)));
        ship.blocks.set({-3, 1, 3}, blockOf("cockpit"));
        ship.blocks.erase({4, 1, -2});
        editor.load(ship);
        editor.keys("F8");
        clickRow(editor, "no sealed room");
        QTRY_VERIFY(textOf(editor, "airMessage").endsWith("narrowest at (4, 1, -2)."));
        editInOneStep(editor.document(), "Door",
                      {{EditMode::Add, filledBox(Box::of({4, 1, -2}), blockOf("door"))}});
        QTRY_VERIFY(textOf(editor, "airMessage").startsWith("A sealed room of 97 m³"));
        QTRY_VERIFY(rowWith(editor, "97 m³"));

        editor.load(ship);
        editor.document().setSection({true, Direction::Up, 1});
        editor.trigger("tool.air");
        editor.settle();
        QVERIFY(textOf(editor, "airMessage").isEmpty());
        editor.click(editor.pixelOf({0, 0, 0}, Direction::Up));
        QTRY_VERIFY(textOf(editor, "airMessage").endsWith("narrowest at (4, 1, -2)."));
        editor.keys("Esc");
        QCOMPARE(editor.workbench().tools().currentInfo().id, "place");
    }

    void stockIsComparedAndTheBillExported() {
        EditorDriver editor;
        editor.load(plate());
        writeFile(editor.scratchPath("stock.csv"), "type,count\nhull,20\n");
        editor.answerWithPath(editor.scratchPath("stock.csv"));
        editor.trigger("stock.load");
        QTRY_VERIFY(textOf(editor, "stockVerdict").endsWith("Blocks short: 5"));
        QCOMPARE(editor.widget<QTreeWidget>("materials").topLevelItem(0)->text(3), "5");
        editor.keys("F8");
        QTRY_VERIFY(rowWith(editor, "Hull: 5 short"));

        editor.answerWithPath(editor.scratchPath("bill.csv"));
        editor.trigger("materials.export");
        editor.settle();
        QCOMPARE(contentsOf(editor.scratchPath("bill.csv")),
                 "type,name,shape,count,mass_kg,short\nhull,Hull,cube,25,12500.00,5\n");
        editor.trigger("stock.forget");
        QTRY_VERIFY(!rowWith(editor, "short"));
    }

    void aCatalogueChangesTheFigures() {
        EditorDriver editor;
        editor.load(plate());
        editor.keys("F7");
        const QString path = editor.scratchPath("game.json");
        writeFile(path, R"({"types": [{"id": "hull", "mass_kg": 10}, {"id": "shield", "mass_kg": 1}]})");
        editor.answerWithPath(path);
        editor.trigger("catalog.load");
        QTRY_COMPARE(textOf(editor, "shipMass"), "250 kg empty, 250 kg loaded");
        QVERIFY(editor.document().ship().catalog->find("shield") != 0);

        const CatalogPtr before = editor.document().ship().catalog;
        writeFile(path, R"({"types": [{"id": "door", "size": [1, 2, 1]}]})");
        editor.answerWithPath(path);
        editor.answerWithButton("OK");
        editor.trigger("catalog.load");
        QTRY_VERIFY(editor.lastMessage().contains("\"door\""));
        QVERIFY(editor.document().ship().catalog == before);
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(EngineeringTest)
#include "engineering_test.moc"
