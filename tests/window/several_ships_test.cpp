#include "app/window/ship_windows.h"
#include "core/model/octree_algebra.h"
#include "editor/shell/preferences.h"
#include "editor/shell/ship_files.h"
#include "tests/editor/after_a_crash.h"
#include "tests/support/one_step.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QPointer>
#include <QTest>

#include <set>

using namespace hw;
using namespace hw::test;

class SeveralShipsTest : public QObject {
    Q_OBJECT

    static void addCubes(Document& document, int count) {
        editInOneStep(document, "Add",
                      {{EditMode::Add, filledBox({Cell(0), {count - 1, 0, 0}}, blockOf("hull"))}});
    }

    static std::multiset<std::uint64_t> blocksInJournals() {
        std::multiset<std::uint64_t> counts;
        for (const LostShip& lost : afterACrash(recoveryFolder()))
            counts.insert(lost.entry.ship.blocks.blockCount());
        return counts;
    }

private slots:
    void cleanup() { qDeleteAll(ShipWindows::all()); }

    void eachHasItsOwnHistoryAndJournal() {
        EditorDriver editor;
        addCubes(editor.document(), 3);
        editor.keys("Ctrl+Shift+N");
        const QPointer<MainWindow> second = ShipWindows::all().at(1);
        Document& other = second->workbench().document();
        addCubes(other, 5);
        addCubes(other, 7);
        QTRY_VERIFY(blocksInJournals() == std::multiset<std::uint64_t>({3, 7}));
        second->workbench().actions().find("edit.undo")->trigger();
        QCOMPARE(other.ship().blocks.blockCount(), 5U);
        QCOMPARE(editor.blocks().blockCount(), 3U);

        editor.answerWithButton("Discard");
        second->workbench().actions().find("file.close")->trigger();
        QTRY_VERIFY(!second);
        QVERIFY(blocksInJournals() == std::multiset<std::uint64_t>({3}));
    }

    void allShipsOfACrashAreRecoveredEachInAWindow() {
        for (const int count : {3, 5}) {
            const auto slot = JournalSlot::create(recoveryFolder());
            JournalWriter(slot->journalPath())
                .write(
                    {shipOf(filledBox({Cell(0), {count - 1, 0, 0}}, blockOf("hull"))), {}, {}, true, count});
        }
        EditorDriver editor(EditorDriver::Settings::Fresh, EditorDriver::Page::Welcome);
        editor.answerWithButton("Recover");
        editor.answerWithButton("Recover");
        QTRY_COMPARE(ShipWindows::all().size(), 2U);
        QCOMPARE(editor.blocks().blockCount() +
                     ShipWindows::all()[1]->workbench().document().ship().blocks.blockCount(),
                 8U);
        QVERIFY(blocksInJournals() == std::multiset<std::uint64_t>({3, 5}));
    }

    void quitStopsAtTheFirstCancel() {
        EditorDriver editor;
        addCubes(editor.document(), 3);
        editor.trigger("file.newWindow");
        editor.answerWithButton("Cancel");
        editor.trigger("file.quit");
        QCOMPARE(ShipWindows::all().size(), 2U);
        editor.answerWithButton("Discard");
        editor.trigger("file.quit");
        QVERIFY(ShipWindows::all().empty());
    }

    void aFileIsOpenInOneWindowOnly() {
        EditorDriver editor;
        const QString path = editor.scratchPath("one.ship");
        addCubes(editor.document(), 3);
        editor.workbench().files().saveTo(path);
        editor.settle();
        editor.workbench().files().newShip();
        for (int time = 0; time < 2; ++time) {
            editor.answerWithPath(path);
            editor.trigger("file.openInWindow");
            QCOMPARE(ShipWindows::all().size(), 2U);
            QTRY_COMPARE(ShipWindows::all()[1]->workbench().document().ship().blocks.blockCount(), 3U);
        }
        editor.workbench().files().open(path);
        editor.settle();
        QVERIFY(editor.blocks().empty());
    }

    void settingsReachEveryWindow() {
        EditorDriver editor;
        editor.trigger("file.newWindow");
        const Workbench& other = ShipWindows::all().at(1)->workbench();
        editor.workbench().preferences().set({.camera = CameraPreset::Blender, .language = {}});
        editor.workbench().actions().setShortcuts("tool.loft", {QKeySequence("N")});
        QCOMPARE(other.preferences().values().camera, CameraPreset::Blender);
        QCOMPARE(other.actions().find("tool.loft")->shortcut(), QKeySequence("N"));
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(SeveralShipsTest)
#include "several_ships_test.moc"
