#include "core/formats/mesh/mesh_formats.h"
#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "core/storage/output_file.h"
#include "editor/features/mesh/export_choices.h"
#include "editor/features/mesh/ui/mesh_import_dialog.h"
#include "editor/features/mesh/ui/mesh_preview.h"
#include "editor/shell/ship_files.h"
#include "tests/core/file_checks.h"
#include "tests/support/one_step.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>

using namespace hw;
using namespace hw::test;

namespace {

void choose(const QDialog& dialog, const QString& field, const QString& word) {
    auto* const box = dialog.findChild<QComboBox*>(field);
    box->setCurrentIndex(box->findData(word));
}

void enter(const QDialog& dialog, const QString& field, double value) {
    dialog.findChild<QDoubleSpinBox*>(field)->setValue(value);
}

void push(const QDialog& dialog, const QString& button) {
    QTest::mouseClick(dialog.findChild<QPushButton*>(button), Qt::LeftButton);
}

bool comesToSay(const QDialog& dialog, const QString& words, const QString& label = "summary") {
    const QLabel& note = *dialog.findChild<QLabel*>(label);
    const bool said = QTest::qWaitFor(
        [&] { return note.text().remove(QLocale().groupSeparator()).contains(words); }, 30'000);
    if (!said)
        qWarning() << "The dialog says" << note.text();
    return said;
}

/// Imports a box that is 2 wide, 2 high and 4 long.
MeshImportDialog& importBox(EditorDriver& editor) {
    const QString path = editor.scratchPath("box.obj");
    writeShip(shipOf(filledBox({{0, 0, 0}, {1, 1, 3}}, blockOf("hull").withColor(0xFF8000))), path);
    editor.answerWithPath(path);
    editor.trigger("file.import");
    return editor.widget<MeshImportDialog>();
}

int trianglesIn(const QString& stlPath) {
    return static_cast<int>(readFile(stlPath, mebibyte).size() - 84) / 50;
}

} // namespace

class MeshDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv(meshReaderVariable, programPath().toUtf8()); }

    void importPreviewsEachChoiceAndOpensANewShip() {
        EditorDriver editor;
        const MeshImportDialog& dialog = importBox(editor);
        QVERIFY(comesToSay(dialog, "Blocks: 65536."));
        QTRY_VERIFY(dialog.findChild<MeshPreview*>()->hasPicture());
        enter(dialog, "length", 20);
        choose(dialog, "fill", "surface");
        QVERIFY(comesToSay(dialog, "Blocks: 848."));
        choose(dialog, "fill", "hollow");
        QVERIFY(comesToSay(dialog, "Blocks: 1424."));
        choose(dialog, "up", "z");
        QVERIFY(comesToSay(dialog, "10 × 20 × 10"));
        choose(dialog, "up", "");
        choose(dialog, "symmetry", "odd");
        QVERIFY(comesToSay(dialog, "11 × 10 × 20"));

        // The button waits for the blocks of the last choices.
        choose(dialog, "symmetry", "");
        choose(dialog, "nose", "port");
        choose(dialog, "type", "armor");
        push(dialog, "newShip");
        QTRY_COMPARE(editor.blocks().cellCount(), 1424);
        QVERIFY(editor.blocks().bounds().size() == glm::ivec3(20, 10, 10));
        QCOMPARE(editor.blocks().get(editor.blocks().bounds().min), blockOf("armor").withColor(0xFF8000));
        QVERIFY(editor.document().isModified());
        QVERIFY(editor.document().origin().savePath.isEmpty());
    }

    void helpersStartUncheckedAndTheShipTurnsWithOneClick() {
        EditorDriver editor;
        // A wedge of a ship, whose tall end is aft, in a box of collision.
        const QString path = editor.scratchPath("two.obj");
        writeFile(path,
                  "v 0 0 0\nv 4 0 0\nv 0 0 8\nv 0 2 8\nv 8 8 8\no Hull\nf 1 2 3\nf 1 3 4\nf 1 4 2\nf 2 4 3\n"
                  "o UCX_Hull\nf 1 2 5\n");
        editor.workbench().files().open(path);
        const MeshImportDialog& dialog = editor.widget<MeshImportDialog>();
        enter(dialog, "length", 8);
        QVERIFY(comesToSay(dialog, "4 × 2 × 8"));
        auto& list = *dialog.findChild<QTreeWidget*>("objects");
        QVERIFY(list.isVisible());
        QTreeWidgetItem& helper = *list.topLevelItem(1);
        QCOMPARE(helper.text(0), "UCX_Hull");
        QCOMPARE(helper.checkState(0), Qt::Unchecked);
        helper.setCheckState(0, Qt::Checked);
        QVERIFY(comesToSay(dialog, "8 × 8 × 8"));
        list.topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        helper.setCheckState(0, Qt::Unchecked);
        QVERIFY(comesToSay(dialog, "All of the file's objects are left out"));
        list.topLevelItem(0)->setCheckState(0, Qt::Checked);

        const auto noseAfter = [&](const QString& button) {
            push(dialog, button);
            return dialog.findChild<QComboBox*>("nose")->currentData().toString();
        };
        QCOMPARE(noseAfter("turnLeft"), "starboard");
        QVERIFY(comesToSay(dialog, "8 × 2 × 4"));
        QCOMPARE(noseAfter("turnRight"), "fore");
        QCOMPARE(noseAfter("turnAround"), "aft");
        push(dialog, "newShip");
        QTRY_VERIFY(!editor.blocks().empty());
        const Box bounds = editor.blocks().bounds();
        QVERIFY(editor.blocks().get({bounds.max.x, bounds.max.y, bounds.min.z}));
    }

    void importFitsAllShapesUnlessToldOtherwise() {
        EditorDriver editor;
        const QString path = editor.scratchPath("ramp.obj");
        writeFile(path, "v 0 0 0\nv 6 0 0\nv 0 0 32\nv 6 0 32\nv 0 8 32\nv 6 8 32\n"
                        "f 1 2 4 3\nf 3 4 6 5\nf 1 5 6 2\nf 1 3 5\nf 2 6 4\n");
        for (const auto& [choice, family] :
             {std::pair("", ShapeFamily::Slope4x1), {"cubes", ShapeFamily::Block}}) {
            editor.load(shipOf());
            editor.workbench().files().open(path);
            const MeshImportDialog& dialog = editor.widget<MeshImportDialog>();
            enter(dialog, "length", 32);
            if (*choice != 0)
                choose(dialog, "fit", choice);
            QCOMPARE(dialog.findChild<QWidget*>("smooth")->isEnabled(), *choice != 0);
            push(dialog, "newShip");
            QTRY_VERIFY(!editor.blocks().empty());
            const Block top = editor.blocks().get({3, 3, 14});
            QVERIFY(top && familyOf(top.shape()) == family);
            QTRY_VERIFY(!editor.window().findChild<MeshImportDialog*>());
        }
    }

    void aForeignGltfStartsTurnedAround() {
        EditorDriver editor;
        editor.workbench().files().open(sourcePath("tests/core/mesh/import/cases/morph.gltf"));
        const MeshImportDialog& dialog = editor.widget<MeshImportDialog>();
        QVERIFY(comesToSay(dialog, "Blocks:"));
        QCOMPARE(dialog.findChild<QComboBox*>("nose")->currentData(), "aft");
        QVERIFY(!dialog.findChild<QTreeWidget*>("objects")->isVisible());
    }

    void importCanBePastedAsOneUndoStep() {
        EditorDriver editor;
        editor.load(shipOf(filledBox(Box::of({0, 0, 0}), blockOf("hull"))));
        const MeshImportDialog& dialog = importBox(editor);
        enter(dialog, "length", 4);
        push(dialog, "paste");
        QTRY_VERIFY(!editor.window().findChild<MeshImportDialog*>());
        QCOMPARE(editor.document().committedShip().blocks.cellCount(), 1);
        editor.click(editor.pixelOf({0, 0, 0}, Direction::Up));
        QCOMPARE(editor.blocks().cellCount(), 17);
        QCOMPARE(editor.document().history().count(), 1);
        editor.document().history().undo();
        QCOMPARE(editor.blocks().cellCount(), 1);
    }

    void failuresAreExplainedAndChangeNothing() {
        EditorDriver editor;
        MeshImportDialog& dialog = importBox(editor);
        enter(dialog, "length", 30000);
        QVERIFY(comesToSay(dialog, "That would be about"));
        QVERIFY(!dialog.findChild<QPushButton*>("newShip")->isEnabled());
        enter(dialog, "length", 1500);
        push(dialog, "newShip");
        dialog.reject();
        QTRY_VERIFY(!editor.window().findChild<MeshImportDialog*>());

        writeFile(editor.scratchPath("cut.stl"), "solid cut\nfacet normal 0 0 1\n");
        editor.workbench().files().open(editor.scratchPath("cut.stl"));
        QVERIFY(comesToSay(editor.widget<MeshImportDialog>(), "cut.stl: The file is cut short"));
        QVERIFY(editor.blocks().empty());
    }

    void exportWarnsRemembersAndRepeats() {
        EditorDriver editor;
        const Octree bar = filledBox({{0, 0, 0}, {0, 0, 3}}, blockOf("hull"));
        editor.load(shipOf(overlaid(bar, filledBox(Box::of({1, 1, 0}), blockOf("hull")))));
        const QAction& again = *editor.workbench().actions().find("file.exportAgain");
        QVERIFY(!again.isEnabled());
        editor.document().setSelection(bar);

        const QString path = editor.scratchPath("print.stl");
        bool shown = false;
        editor.onNextDialog([&](QDialog& dialog) {
            // The selection is offered first.
            shown = comesToSay(dialog, "Triangles: 12");
            choose(dialog, "scope", "ship");
            shown &= comesToSay(dialog, "Triangles: 24") && comesToSay(dialog, "2 × 2 × 4 m");
            choose(dialog, "format", "stl");
            enter(dialog, "printSize", 100);
            shown &= comesToSay(dialog, "50 × 50 × 100 mm") &&
                     comesToSay(dialog, "Loose pieces: 1.", "warnings") &&
                     comesToSay(dialog, "edge alone: 1", "warnings");
            choose(dialog, "scope", "selection");
            shown &= comesToSay(dialog, "Triangles: 12");
            dialog.accept();
        });
        editor.answerWithPath(path);
        editor.trigger("file.exportMesh");
        editor.settle();
        QVERIFY(shown);
        QCOMPARE(trianglesIn(path), 12);

        const Edit cut{EditMode::Erase, filledBox(Box::of({0, 0, 1}), blockOf("hull"))};
        editor.document().commit("Cut", {editor.document().target(), {cut}});
        editor.trigger("file.exportAgain");
        editor.settle();
        QCOMPARE(trianglesIn(path), 24);

        editor.load(shipOf(bar));
        QVERIFY(!again.isEnabled());
        editor.onNextDialog([&](QDialog& dialog) {
            shown = comesToSay(dialog, "25 × 25 × 100 mm");
            dialog.reject();
        });
        editor.trigger("file.exportMesh");
        QVERIFY(shown && !editor.hasUnusedAnswers());
    }

    void aPresetIsExportedAndStaysWithTheShip() {
        EditorDriver editor;
        editor.load(shipOf(filledBox({Cell(0), {0, 0, 3}}, blockOf("hull"))));
        editInOneStep(editor.document(), "Add",
                      {{EditMode::Add, filledBox(Box::of({0, 0, 4}), blockOf("glass"))}});
        editor.keys("Ctrl+Z");
        bool shown = false;
        editor.onNextDialog([&](QDialog& dialog) {
            choose(dialog, "target", "print");
            shown = comesToSay(dialog, "150 mm") && comesToSay(dialog, "#c8ccd0", "filamentColors") &&
                    !dialog.findChild<QWidget*>("atlas")->isVisible();
            choose(dialog, "target", "unreal");
            choose(dialog, "collision", "mesh");
            shown &= comesToSay(dialog, "makes a collision mesh convex", "warnings");
            choose(dialog, "collision", "convex");
            shown &= comesToSay(dialog, "Draw calls: 1") && comesToSay(dialog, "Collision shapes: 1") &&
                     comesToSay(dialog, "File: ") && !dialog.findChild<QWidget*>("filaments")->isVisible();
            dialog.accept();
        });
        editor.answerWithPath(editor.scratchPath("game.glb"));
        editor.trigger("file.exportMesh");
        editor.settle();
        QVERIFY(shown && contentsOf(editor.scratchPath("game.glb")).contains("UCX_Untitled_00"));

        // The choices are no step of the history, and outlast its steps.
        QVERIFY(editor.document().isModified());
        editor.keys("Ctrl+Shift+Z");
        QCOMPARE(editor.blocks().blockCount(), 5U);
        editor.workbench().files().saveTo(editor.scratchPath("Dart.ship"));
        editor.settle();

        QSettings().clear();
        editor.workbench().files().newShip();
        editor.workbench().files().open(editor.scratchPath("Dart.ship"));
        editor.settle();
        editor.answerWithPath(editor.scratchPath("again.glb"));
        editor.trigger("file.exportAgain");
        editor.settle();
        QVERIFY(contentsOf(editor.scratchPath("again.glb")).contains("UCX_Dart_00"));
        editor.onNextDialog([&](QDialog& dialog) {
            shown = comesToSay(dialog, "Draw calls: 2") && comesToSay(dialog, "Collision shapes: 1");
            dialog.accept();
        });
        editor.answerWithPath(editor.scratchPath("third.glb"));
        editor.trigger("file.exportMesh");
        editor.settle();
        QVERIFY(shown && !editor.document().isModified());
    }

    void choicesThatMakeNoSenseAreLeftOut() {
        const auto storedAs = [](const char* json) {
            Ship ship;
            ship.attachments[ExportChoices::tag] = std::make_shared<const std::string>(json);
            return ExportChoices::storedIn(ship);
        };
        QVERIFY(!storedAs("{") && !storedAs("[]"));
        const ExportChoices odd =
            storedAs(R"({"target": "unity", "format": "ship", "levels": 1e9, "origin": "x", "atlas": {}})")
                .value();
        QCOMPARE(odd.extension(), "glb");
        QVERIFY(odd.options().levels == 1 && odd.options().origin == MeshOrigin::Keep && odd.options().atlas);
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(MeshDialogsTest)
#include "mesh_dialogs_test.moc"
