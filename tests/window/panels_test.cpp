#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "editor/document/edit_job.h"
#include "editor/document/jobs.h"
#include "editor/shell/ship_files.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QStatusBar>
#include <QTest>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

#include <thread>

using namespace hw;
using namespace hw::test;

/// The panels, the bars, and where the keyboard goes.
class PanelsTest : public QObject {
    Q_OBJECT

    static Ship plate() { return shipOf(filledBox({Cell(0), {3, 0, 3}}, blockOf("hull"))); }

    /// It erases one block, but not before `mayEnd` is set.
    static void startLongJob(const EditorDriver& editor, const std::shared_ptr<std::atomic<bool>>& mayEnd) {
        editInJob(editor.document(), editor.workbench().jobs(), "Long",
                  [mayEnd](const Grid&, Progress progress) {
                      for (; !*mayEnd; std::this_thread::yield())
                          progress.throwIfCancelled();
                      return std::vector{Edit{EditMode::Erase, filledBox(Box::of(Cell(0)), blockOf("hull"))}};
                  });
    }

private slots:
    void aFieldGivesTheKeyboardBack_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("end");
        QTest::newRow("a colour code") << "colorCode"
                                       << "#102030"
                                       << "Return";
        QTest::newRow("half a colour code") << "colorCode"
                                            << "#10"
                                            << "Esc";
        QTest::newRow("the search") << "blockSearch"
                                    << "gun"
                                    << "Return";
    }
    void aFieldGivesTheKeyboardBack() {
        QFETCH(QString, field);
        QFETCH(QString, text);
        QFETCH(QString, end);
        EditorDriver editor;
        editor.widget<QLineEdit>(field).setFocus();
        editor.keys("Ctrl+A");
        editor.type(text);
        editor.keys(end);
        QTRY_VERIFY(editor.workbench().viewport().hasFocus());
        editor.keys("B");
        QCOMPARE(editor.workbench().tools().currentInfo().id, "box");
        const Color chosen = editor.workbench().tools().settings().options().block.color();
        QCOMPARE(editor.widget<QLineEdit>("colorCode").text(), QColor(chosen).name());
        QCOMPARE(chosen == 0x102030, text == "#102030");
    }

    void escStopsAJob() {
        EditorDriver editor;
        editor.load(plate());
        startLongJob(editor, std::make_shared<std::atomic<bool>>(false));
        QTest::keyClick(editor.window().windowHandle(), Qt::Key_Escape);
        QTRY_VERIFY(!editor.workbench().jobs().isEditingBlocked());
        QVERIFY(editor.blocks() == plate().blocks);
    }

    void savingWaitsForAJob() {
        EditorDriver editor;
        editor.load(plate());
        const QString path = editor.scratchPath("plate.ship");
        editor.workbench().files().saveTo(path);
        editor.settle();
        const auto mayEnd = std::make_shared<std::atomic<bool>>(false);
        startLongJob(editor, mayEnd);
        QTest::keyClick(editor.window().windowHandle(), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.window().statusBar()->currentMessage().contains("will be saved"));
        *mayEnd = true;
        QTRY_COMPARE(readShip(path).ship.blocks.blockCount(), 15U);
    }

    void theManualSitsBesideTheViewport() {
        EditorDriver editor;
        editor.keys("F1");
        editor.settle();
        const auto placeOf = [&](const QWidget& widget) {
            return QRect(widget.mapTo(&editor.window(), QPoint()), widget.size());
        };
        const auto& manual = editor.widget<QWidget>("manual");
        QVERIFY(manual.isVisible() && !manual.isWindow());
        QVERIFY(!placeOf(manual).intersects(placeOf(editor.workbench().viewport())));
        QVERIFY(editor.workbench().viewport().width() > manual.width());
    }

    void theColourPickerIsInThePanel() {
        EditorDriver editor;
        editor.trigger("color.choose");
        editor.settle();
        auto& picker = editor.widget<QWidget>("colorPicker");
        QTest::mouseClick(&picker, Qt::LeftButton, {}, {picker.width() - 10, picker.height() / 3});
        QTest::mouseClick(&picker, Qt::LeftButton, {}, {picker.width() - 27, 0});
        const QColor chosen(editor.workbench().tools().settings().options().block.color());
        QVERIFY2(chosen.green() > 250 && chosen.red() < 15 && chosen.blue() < 15, qPrintable(chosen.name()));
    }

    void blocksAreFoundByTheirWords() {
        EditorDriver editor;
        editor.widget<QLineEdit>("blockSearch").setFocus();
        editor.type("thrust large\n");
        const auto& list = editor.widget<QListWidget>("blockTypes");
        for (int row = 0; row < list.count(); ++row)
            QCOMPARE(list.isRowHidden(row), list.item(row)->text() != "Large thruster");
        QCOMPARE(editor.workbench().tools().settings().options().block.type(),
                 blockOf("large-thruster").type());
    }

    void aTileHoldsItsWholeName() {
        EditorDriver editor;
        Catalog catalog = *editor.document().ship().catalog;
        catalog.add({.id = "long",
                     .name = "Heavy atmospheric manoeuvring thruster of the second kind",
                     .shapeMassKg = {}});
        editor.document().setCatalog(std::make_shared<const Catalog>(catalog));
        for (const char* name : {"blockTypes", "partList"}) {
            const auto& list = editor.widget<QListWidget>(name);
            for (int row = 0; row < list.count(); ++row) {
                const QRect room({}, list.item(row)->sizeHint() - QSize(4, list.iconSize().height()));
                QVERIFY2(room.contains(
                             list.fontMetrics().boundingRect(room, Qt::TextWordWrap, list.item(row)->text())),
                         qPrintable(list.item(row)->text()));
            }
        }
    }

    void onlyAPanelWithoutATabHasATitle() {
        EditorDriver editor;
        auto& blocks = editor.widget<QDockWidget>("blocks");
        QTRY_VERIFY(blocks.titleBarWidget());
        editor.widget<QDockWidget>("parts").hide();
        editor.widget<QDockWidget>("hangar").hide();
        QTRY_VERIFY(!blocks.titleBarWidget());
    }

    void theCommandSearchSaysWhenNothingMatches() {
        EditorDriver editor;
        QString shown;
        editor.onNextDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("xyzzy");
            shown = dialog.findChild<QTreeWidget*>()->topLevelItem(0)->text(0);
            dialog.reject();
        });
        editor.keys("Ctrl+K");
        QVERIFY(shown.startsWith("No command matches"));
    }

    void likeProblemsAreOneRowUntilItIsClicked() {
        EditorDriver editor;
        editor.load(plate());
        editor.keys("F8");
        const auto& list = editor.widget<QListWidget>("problemList");
        QTRY_COMPARE(list.count(), 2);
        QVERIFY(list.item(1)->text().startsWith("Directions without thrust: 6"));
        for (const int rows : {8, 2}) {
            editor.clickItem("problems", "problemList", list.item(1)->text());
            QTRY_COMPARE(list.count(), rows);
        }
    }

    void aSharedButtonShowsTheToolInUse() {
        EditorDriver editor;
        const auto& bar = editor.widget<QToolBar>("toolBar");
        const auto* button =
            static_cast<QToolButton*>(bar.widgetForAction(editor.workbench().actions().find("tool.box")));
        editor.keys("W");
        QCOMPARE(button->defaultAction()->objectName(), "tool.wedge");
        QVERIFY(button->isChecked());
        QCOMPARE(button->actions().size(), 5);
    }

    void theEnginePodGlowsAtItsExhaust() {
        const Ship pod = readShip(":/data/parts/engine-pod.ship").ship;
        const Octree glowing = withBlocksChanged(
            pod.blocks, [&](Block block) { return pod.typeOf(block).glows() ? block : Block(); });
        QVERIFY(!glowing.empty());
        QCOMPARE(glowing.bounds().min.z, pod.blocks.bounds().max.z);
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(PanelsTest)
#include "panels_test.moc"
