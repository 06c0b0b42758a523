#include "core/catalog/catalog_file.h"
#include "core/edit/halves.h"
#include "core/edit/selection.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/output_file.h"
#include "editor/features/parts/part_library.h"
#include "editor/tools/tool_box.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>
#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

Octree slab() {
    return filledBox({{-4, 0, -4}, {4, 0, 4}}, blockOf("hull"));
}

void putOnClipboard(const QByteArray& bytes) {
    auto* data = new QMimeData;
    data->setData("application/x-hullwright-ship", bytes);
    QApplication::clipboard()->setMimeData(data);
}

void runWithDialog(EditorDriver& editor, const QString& action, const std::function<void(QDialog&)>& fill) {
    editor.onNextDialog([&](QDialog& dialog) {
        fill(dialog);
        dialog.accept();
    });
    editor.trigger(action);
    QTRY_VERIFY(!editor.hasUnusedAnswers());
    editor.settle();
}

} // namespace

class SelectionCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void cutBlocksComeBackInAnotherShipWithTheirOwnTypes() {
        Catalog types = *builtInCatalog();
        BlockType plating = types[types.find("hull")];
        plating.id = "plating";
        plating.massKg = 77;
        const Block plate(types.add(plating), 0x102030);
        EditorDriver editor;
        editor.load(Ship(std::make_shared<const Catalog>(types), filledBox({Cell(0), Cell(1)}, plate)));
        editor.keys("Ctrl+A");
        editor.keys("Ctrl+X");
        QVERIFY(editor.blocks().empty());

        editor.load(shipOf(slab()));
        editor.keys("Ctrl+V");
        editor.moveTo(editor.pixelOf({2, 0, 2}, Direction::Up));
        QVERIFY(editor.blocks() == slab());
        editor.click(editor.pixelOf({2, 0, 2}, Direction::Up));
        QVERIFY(editor.document().selection().bounds() == Box({{2, 1, 2}, {3, 2, 3}}));
        QCOMPARE(editor.document().ship().typeOf(editor.blocks().get({2, 1, 2})).massKg, 77.0);
    }

    void aDamagedClipboardIsReportedAndChangesNothing() {
        EditorDriver editor;
        editor.load(shipOf(slab()));
        putOnClipboard(encodeShip(shipOf(slab())).chopped(9));
        editor.answerWithButton("OK");
        editor.keys("Ctrl+V");
        QTRY_VERIFY(!editor.lastMessage().isEmpty());
        QVERIFY(editor.blocks() == slab());
        QCOMPARE(editor.workbench().tools().currentInfo().id, "place");
    }

    void keysMoveTurnFlipAndRepeatTheSelection() {
        const Octree part = Dice(1).blocksIn({Cell(0), Cell(3, 1, 2)}, 0.9);
        const CatalogPtr catalog = builtInCatalog();
        EditorDriver editor;
        editor.load(shipOf(part));
        editor.keys("Ctrl+A");
        editor.keys("Up");
        editor.keys("R");
        editor.keys("Alt+X");
        const Octree expected = turnedInPlace(translated(part, {0, 1, 0}), *catalog,
                                              AxisMap::mirror(0) * AxisMap::quarterTurns(1, 1));
        QVERIFY(editor.blocks() == expected);
        runWithDialog(editor, "selection.repeat",
                      [](QDialog& dialog) { dialog.findChild<QSpinBox*>("gap")->setValue(2); });
        QVERIFY(editor.blocks() == overlaid(expected, repeated(expected, {0, 0, 6}, 3)));
    }

    void aColourAndATypeAreReplaced() {
        Octree blocks = slab();
        blocks.set(Cell(0), blockOf("hull").withColor(0xFF0000));
        EditorDriver editor;
        editor.load(shipOf(blocks));
        runWithDialog(editor, "ship.replaceColor", [](QDialog& dialog) {
            dialog.findChild<QComboBox*>("from")->setCurrentText("#ff0000");
        });
        QVERIFY(editor.blocks() == slab());
        runWithDialog(editor, "ship.replaceType", [](QDialog& dialog) {
            auto* const to = dialog.findChild<QComboBox*>("to");
            QCOMPARE(to->findText("Turret"), -1);
            to->setCurrentText("Glass");
        });
        QVERIFY(editor.blocks() == filledBox(slab().bounds(), blockOf("glass")));
    }

    void differencesAreHighlightedUntilAHalfIsMirrored() {
        Octree blocks = slab();
        blocks.set({3, 1, 0}, blockOf("hull"));
        EditorDriver editor;
        editor.load(shipOf(blocks));
        const auto isHighlighted = [&](const Cell& cell) {
            const QColor seen = editor.colorAt(editor.pixelOf(cell, Direction::Up));
            return seen.red() > seen.green() + 50;
        };
        editor.trigger("symmetry.differences");
        QTRY_VERIFY(isHighlighted({3, 1, 0}));
        QVERIFY(!isHighlighted({3, 0, -3}));
        runWithDialog(editor, "symmetry.mirrorHalf", [](QDialog&) {});
        QVERIFY(editor.blocks().get({-3, 1, 0}));
        QTRY_VERIFY(!isHighlighted({3, 1, 0}));
    }

    void aPlaneStartsInTheMiddleAndThenStaysWhereItWas() {
        EditorDriver editor;
        editor.load(shipOf(slab()));
        editor.keys("Shift+X");
        editor.keys("Shift+X");
        editor.click(editor.pixelOf({4, 0, 0}, Direction::Starboard));
        QCOMPARE(editor.blocks().bounds().max.x, 5);
        editor.keys("Shift+X");
        QVERIFY((editor.document().ship().symmetry[0] == MirrorPlane{true, 1}));

        Octree offCenter = filledBox({{20, 0, 0}, {24, 0, 0}}, blockOf("hull"));
        offCenter.set({24, 1, 0}, blockOf("hull"));
        editor.load(shipOf(offCenter));
        runWithDialog(editor, "symmetry.mirrorHalf", [](QDialog&) {});
        QVERIFY(editor.blocks().bounds() == offCenter.bounds() && editor.blocks().get({20, 1, 0}));
    }

    void aPartIsNotReplacedWithoutAsking() {
        const PartLibrary library;
        library.save("Deck", shipOf(filledBox({Cell(0), Cell(1)}, blockOf("armor"))));
        EditorDriver editor;
        editor.load(shipOf(slab()));
        editor.keys("Ctrl+A");
        for (const auto& [button, cells] : {std::pair{"Cancel", 8U}, {"Replace", 81U}}) {
            editor.onNextDialog([](QDialog& dialog) {
                dialog.findChild<QLineEdit*>("name")->setText("Deck");
                dialog.accept();
            });
            editor.answerWithButton(button);
            editor.trigger("parts.save");
            QTRY_VERIFY(!editor.hasUnusedAnswers());
            editor.settle();
            QCOMPARE(PartLibrary::load(library.parts()[0], builtInCatalog()).blocks.cellCount(), cells);
        }
    }

    void thePanelFollowsItsFolderAndShowsWhatIsWrongWithAPart() {
        const PartLibrary library;
        library.save("Plate", shipOf(slab()));
        const EditorDriver editor;
        editor.widget<QDockWidget>("parts").raise();
        const auto& list = editor.widget<QListWidget>("partList");
        const QString name = platform::isAllowedFileName("<b>") ? "<b>Broken" : "&amp;Broken";
        writeFile(library.pathFor(name), "not a ship");
        QTRY_COMPARE(list.item(0)->text(), name);
        QTRY_VERIFY(!list.item(list.count() - 1)->icon().isNull());
        QVERIFY(list.item(0)->toolTip().contains(name.toHtmlEscaped() + ".ship"));
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(SelectionCommandsTest)
#include "selection_commands_test.moc"
