#include "core/hangar/hangar_layout.h"
#include "core/operations/import_export.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/input_file.h"
#include "editor/shell/ship_files.h"
#include "editor/tools/pose_gizmo.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTest>

using namespace hw;
using test::EditorDriver;

namespace {

Ship paintedCube(Color color) {
    Ship ship = test::shipOf();
    Box{Cell(0), Cell(3)}.forEachCell(
        [&](const Cell& cell) { ship.blocks.set(cell, test::blockOf("hull").withColor(color)); });
    return ship;
}

std::vector<HangarObject> objectsIn(const EditorDriver& editor) {
    return HangarLayout::of(editor.document().ship()).objects;
}

/// A grey cube with a green one from "refs/green.ship" beside it.
void addGreenShip(EditorDriver& editor) {
    QDir(editor.scratchPath("")).mkpath("refs");
    writeShip(paintedCube(0x00FF00), editor.scratchPath("refs/green.ship"));
    editor.load(paintedCube(0x808080));
    editor.answerWithPath(editor.scratchPath("refs/green.ship"));
    editor.trigger("hangar.addShip");
    editor.settle();
}

QPointF topOfFirstObject(const EditorDriver& editor) {
    return editor.pixelOf(objectsIn(editor).at(0).position + glm::dvec3(1.5, 4, 1.5));
}

bool showsGreenShip(const EditorDriver& editor) {
    editor.workbench().viewport().frame({Cell(0), {14, 4, 4}});
    const QColor color = editor.colorAt(topOfFirstObject(editor));
    return color.green() > color.red() + 60 && color.green() > color.blue() + 60;
}

/// As it is in the file.
QString saveAndReadPath(const EditorDriver& editor, const QString& name) {
    const QString path = editor.scratchPath(name);
    QFileInfo(path).dir().mkpath(".");
    editor.workbench().files().saveTo(path);
    editor.settle();
    const Ship saved = decodeShip(readFile(path, mebibyte), editor.document().ship().catalog);
    return HangarLayout::of(saved).objects.at(0).path;
}

} // namespace

class HangarPanelTest : public QObject {
    Q_OBJECT

private slots:
    void anObjectIsPickedDraggedAndTurned() {
        EditorDriver editor;
        addGreenShip(editor);
        QVERIFY(showsGreenShip(editor));
        const glm::dvec3 start = objectsIn(editor).at(0).position;
        editor.click(editor.pixelOf({1, 3, 1}, Direction::Up));
        QVERIFY(!editor.widget<QListWidget>("hangarObjects").currentItem());
        editor.click(topOfFirstObject(editor));
        QVERIFY(editor.widget<QListWidget>("hangarObjects").currentItem());

        const Sketch::Line arrow = editor.workbench().tools().feedback().sketch.lines.at(0);
        const glm::dvec3 grip = (arrow.from + arrow.to) / 2.0;
        editor.press(editor.pixelOf(grip));
        editor.moveTo(editor.pixelOf(grip + glm::dvec3(2, 0, 0)));
        QCOMPARE(objectsIn(editor).at(0).position.x, start.x + 2);
        editor.keys("Esc");
        editor.release(editor.pixelOf(grip));
        QCOMPARE(objectsIn(editor).at(0).position, start);

        editor.drag(editor.pixelOf(grip), editor.pixelOf(grip + glm::dvec3(3, 0, 0)));
        QCOMPARE(objectsIn(editor).at(0).position, start + glm::dvec3(3, 0, 0));
        QCOMPARE(editor.widget<QDoubleSpinBox>("hangarPositionX").value(), start.x + 3);
        editor.workbench().tools().turn(AxisMap::quarterTurns(1, 1));
        QCOMPARE(editor.widget<QDoubleSpinBox>("hangarTurnY").value(), 90);
        editor.widget<QDoubleSpinBox>("hangarTurnX").setValue(30);
        QCOMPARE(objectsIn(editor).at(0).turn, glm::dvec3(30, 90, 0));
        QCOMPARE(editor.document().history().count(), 4);
        QCOMPARE(editor.blocks().blockCount(), 64U);
        editor.keys("Esc");
        QCOMPARE(editor.workbench().tools().currentInfo().id, "place");
    }

    void anArcTurnsAnObjectWithSnapping() {
        EditorDriver editor;
        addGreenShip(editor);
        editor.click(topOfFirstObject(editor));
        const glm::dvec3 origin = objectsIn(editor).at(0).position;
        const double radius =
            PoseGizmo::arcInPixels * editor.workbench().viewport().camera().cellsPerPixel(origin);
        const auto onArc = [&](double degrees) {
            return editor.pixelOf(origin + pointOnCircle(Direction::Up, degrees, radius));
        };
        editor.drag(onArc(45), onArc(92));
        QCOMPARE(objectsIn(editor).at(0).turn, glm::dvec3(0, 45, 0));
        QCOMPARE(editor.document().history().undoText(), "Turn object");
    }

    void deleteRemovesTheObjectAndNotTheSelectedBlocks() {
        EditorDriver editor;
        addGreenShip(editor);
        editor.document().setSelection(editor.blocks());
        editor.workbench().tools().activate("hangar");
        editor.workbench().viewport().setFocus();
        editor.keys("Del");
        QVERIFY(objectsIn(editor).empty());
        QCOMPARE(editor.blocks().cellCount(), 64U);
    }

    void theListWorksByKeyboard() {
        EditorDriver editor;
        addGreenShip(editor);
        editor.trigger("hangar.addFigure");
        auto& list = editor.widget<QListWidget>("hangarObjects");
        list.setFocus();
        QTest::keyClick(&list, Qt::Key_Up);
        QTest::keyClick(&list, Qt::Key_Space);
        QVERIFY(!showsGreenShip(editor));
        QTest::keyClick(&list, Qt::Key_Space);
        QVERIFY(showsGreenShip(editor));
        list.item(0)->setText("Escort");
        QCOMPARE(objectsIn(editor).at(0).name, "Escort");
        QTest::keyClick(&list, Qt::Key_Delete);
        QCOMPARE(list.currentItem()->text(), "Human figure");
        editor.keys("Ctrl+Z");
        QCOMPARE(list.item(0)->text(), "Escort");
        QVERIFY(showsGreenShip(editor));
    }

    void theFleetDialogAddsAndChangesAFleet() {
        EditorDriver editor;
        editor.load(paintedCube(0x00FF00));
        for (const auto& [action, count] :
             {std::pair("hangar.addFleet", 12), std::pair("hangar.source", 3)}) {
            editor.onNextDialog([copies = count](QDialog& dialog) {
                dialog.findChild<QSpinBox*>("fleetCopies")->setValue(copies);
                dialog.accept();
            });
            editor.trigger(action);
            QCOMPARE(objectsIn(editor).size(), 1U);
            QCOMPARE(objectsIn(editor).at(0).formation.copies, count);
        }
        const QColor wingman = editor.colorAt(editor.pixelOf({8, 4, 8}));
        QVERIFY(wingman.green() > wingman.red() + 60);
    }

    void pathsStayRightThroughSaveAsAndUndo() {
        EditorDriver editor;
        addGreenShip(editor);
        QCOMPARE(saveAndReadPath(editor, "a.ship"), "refs/green.ship");
        editor.workbench().files().open(editor.scratchPath("a.ship"));
        editor.settle();
        QVERIFY(showsGreenShip(editor));
        editor.trigger("hangar.addFigure");
        QCOMPARE(saveAndReadPath(editor, "other/b.ship"), "../refs/green.ship");
        editor.document().history().undo();
        QVERIFY(showsGreenShip(editor));
        QCOMPARE(saveAndReadPath(editor, "other/b.ship"), "../refs/green.ship");

        // What recovery does: the ship as it was in memory, with its latest path.
        const QString latest = editor.scratchPath("other/b.ship");
        editor.document().reset(editor.document().committedShip(), {latest, latest, false});
        QVERIFY(showsGreenShip(editor));
    }

    void aMissingFileIsKeptAndCanBeFoundAgain() {
        EditorDriver editor;
        addGreenShip(editor);
        saveAndReadPath(editor, "a.ship");
        QVERIFY(QFile::rename(editor.scratchPath("refs/green.ship"), editor.scratchPath("moved.ship")));
        editor.workbench().files().open(editor.scratchPath("a.ship"));
        editor.settle();
        QVERIFY(!showsGreenShip(editor));
        editor.clickItem("hangar", "hangarObjects", "green.ship");
        QVERIFY(editor.widget<QLabel>("hangarNote").text().contains("green.ship"));
        QCOMPARE(saveAndReadPath(editor, "a.ship"), "refs/green.ship");
        editor.answerWithPath(editor.scratchPath("moved.ship"));
        editor.trigger("hangar.source");
        QVERIFY(showsGreenShip(editor));
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(HangarPanelTest)
#include "hangar_panel_test.moc"
