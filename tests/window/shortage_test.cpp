#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "editor/document/jobs.h"
#include "editor/shell/messages.h"
#include "editor/shell/ship_files.h"
#include "tests/editor/after_a_crash.h"
#include "tests/editor/failing_allocation.h"
#include "tests/support/linux_only.h"
#include "tests/support/one_step.h"
#include "tests/window/editor_driver.h"

#include <QDialog>
#include <QLabel>
#include <QListView>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTest>
#include <QThread>
#include <QTimer>

using namespace hw;
using namespace hw::test;

namespace {

enum class Disk { Working, Stalled, Full };
std::atomic<Disk> disk{Disk::Working};

} // namespace

// It replaces the C library's, so that the product's own code meets the faults.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int /*descriptor*/) {
    if (QThread::currentThread() == QCoreApplication::instance()->thread())
        return 0;
    disk.wait(Disk::Stalled);
    errno = ENOSPC;
    return disk == Disk::Full ? -1 : 0;
}

/// What the window does and says when memory or the disk runs short.
class ShortageTest : public QObject {
    Q_OBJECT

    static void fill(const EditorDriver& editor, int side) {
        editInOneStep(editor.document(), "Fill",
                      {{EditMode::Set, filledBox({Cell(0), Cell(side - 1)}, blockOf("hull"))}});
    }
    static QString bannerText(const EditorDriver& editor, const QString& name = "warningBanner") {
        const auto& banner = editor.widget<QWidget>(name);
        return banner.isVisible() ? banner.findChild<QLabel*>()->text() : QString();
    }
    static bool isJournalled(const EditorDriver& editor) {
        const std::vector<LostShip> found = afterACrash(recoveryFolder());
        return found.size() == 1 && found[0].entry.ship.blocks == editor.blocks();
    }
    static void mendDisk() {
        disk = Disk::Working;
        disk.notify_all();
    }

private slots:
    void cleanup() { threadsToStarve = 0; }

    void theStatusBarSaysWhileTheJournalLags() {
        SKIP_UNLESS_LINUX("an fsync to replace");
        const EditorDriver editor;
        const auto mendAtEnd = qScopeGuard(mendDisk);
        const auto& caution = editor.widget<QLabel>("statusCaution");
        QVERIFY(!caution.isVisible());
        disk = Disk::Stalled;
        fill(editor, 2);
        fill(editor, 3);
        QTRY_VERIFY_WITH_TIMEOUT(caution.isVisible(), 60'000);
        QCOMPARE(caution.text(), "Crash recovery is behind");
        mendDisk();
        QTRY_VERIFY_WITH_TIMEOUT(!caution.isVisible(), 60'000);
        QVERIFY(isJournalled(editor));
    }

    void theBannerGoesOnceTheDiskIsFreed() {
        SKIP_UNLESS_LINUX("an fsync to replace");
        const EditorDriver editor;
        const auto mendAtEnd = qScopeGuard(mendDisk);
        disk = Disk::Full;
        fill(editor, 2);
        QTRY_VERIFY(bannerText(editor, "programBanner").contains("The disk is full"));
        editor.workbench().messages().warn("Another warning", {"It lies below."});
        const auto& other = editor.widget<QWidget>("warningBanner");
        QTRY_VERIFY(other.y() > 0);
        mendDisk();
        QTRY_VERIFY_WITH_TIMEOUT(bannerText(editor, "programBanner").isEmpty(), 60'000);
        QTRY_VERIFY(other.isVisible() && other.y() == 0);
        QVERIFY(isJournalled(editor));
    }

    void preferencesSetTheHistorysBudget() {
        {
            EditorDriver editor;
            editor.onNextDialog([](QDialog& dialog) {
                dialog.findChild<QSpinBox*>("historyMemory")->setValue(16);
                dialog.reject();
            });
            editor.trigger("edit.preferences");
        }
        const EditorDriver editor(EditorDriver::Settings::Kept);
        const auto attach = [&](char letter) {
            editor.document().setAttachments(
                QChar(letter), {{"DATA", std::make_shared<const std::string>(6 << 20, letter)}});
        };
        for (const char letter : {'a', 'b', 'c'})
            attach(letter);
        auto& list = editor.widget<QListView>("historySteps");
        const auto row = [&](int number) { return list.model()->index(number, 0); };
        QVERIFY(bannerText(editor).isEmpty() && row(0).data() == "Start");
        attach('d');
        QVERIFY(bannerText(editor).contains("can no longer be undone"));
        QCOMPARE(row(0).data(), "Older steps were dropped");
        QCOMPARE(list.currentIndex(), row(2));
        QCOMPARE(row(2).data(), "d");

        editor.widget<QWidget>("warningBanner").hide();
        attach('e');
        QVERIFY(bannerText(editor).isEmpty());
        list.setCurrentIndex(row(0));
        QCOMPARE(editor.document().ship().attachments.at("DATA")->front(), 'c');
    }

    void aFailedAllocationCancelsTheEdit() {
        const EditorDriver editor;
        fill(editor, 2);
        QTimer::singleShot(0, &editor.window(), [&] {
            Transaction stroke(editor.document());
            stroke.add({{EditMode::Erase, editor.blocks()}});
            const QString name = "Erase";
            allocationsBeforeFailure = 0;
            stroke.commit(name);
        });
        QTRY_VERIFY(bannerText(editor).contains("not enough memory"));
        QCOMPARE(editor.blocks().cellCount(), 8U);
        fill(editor, 3);
        QCOMPARE(editor.document().history().count(), 2);
    }

    void aSaveWithoutMemoryTakesTheHistorys() {
        const EditorDriver editor;
        fill(editor, 2);
        editor.settle();
        editor.workbench().jobs().finishAll(true);
        QTRY_VERIFY(isJournalled(editor));
        threadsToStarve = 1;
        editor.workbench().files().saveTo(editor.scratchPath("a.ship"));
        editor.workbench().jobs().finishAll();
        QVERIFY(!editor.document().isModified());
        QVERIFY(readShip(editor.scratchPath("a.ship")).ship.blocks == editor.blocks());
        QCOMPARE(editor.document().history().droppedCount(), 1);
    }

    void thePanelSaysWhenTheFiguresFail() {
        const EditorDriver editor;
        fill(editor, 2);
        editor.keys("F7");
        const auto& mass = editor.widget<QLabel>("shipMass");
        const auto& failure = editor.widget<QLabel>("figuresFailure");
        QTRY_VERIFY(mass.isVisible() && mass.text().startsWith("4 t"));
        editor.keys("F7");
        // Large enough for the figures to catch up in a job.
        fill(editor, 160);
        editor.settle();
        editor.workbench().jobs().finishAll(true);
        // All of them, since other panels start jobs too, at times of their own.
        threadsToStarve = std::numeric_limits<int>::max();
        editor.trigger("panel.engineering");
        QTRY_VERIFY(failure.isVisible());
        QVERIFY(failure.text().contains("not enough memory") && !mass.isVisible());

        threadsToStarve = 0;
        editor.document().history().undo();
        QTRY_VERIFY(mass.isVisible() && !failure.isVisible());
        QVERIFY(mass.text().startsWith("4 t"));
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(ShortageTest)
#include "shortage_test.moc"
