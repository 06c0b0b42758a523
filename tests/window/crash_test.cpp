#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/storage/journal_slot.h"
#include "editor/document/jobs.h"
#include "editor/features/recovery/lost_ships.h"
#include "tests/core/file_checks.h"
#include "tests/support/paths.h"
#include "tests/window/editor_driver.h"
#include "tests/window/running_editor.h"

#include <QDialog>
#include <QDir>
#include <QElapsedTimer>
#include <QListWidget>
#include <QStandardPaths>
#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

constexpr qint64 maxLossMs = 2000;

void leaveJournal(const JournalEntry& entry) {
    JournalWriter(JournalSlot::create(recoveryFolder())->journalPath()).write(entry);
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    /// Places, undoes, redoes and saves at random, and kills the editor in the midst. Returns the block
    /// counts that the ship had in its last two seconds.
    static QList<quint64> editAndKill(RunningEditor& editor, Dice& dice, quint64 count, bool maySave) {
        QElapsedTimer clock;
        clock.start();
        QList<std::pair<qint64, quint64>> history{{0, count}};
        int undoable = 0;
        int redoable = 0;
        for (const int lifetime = dice.between(0, 4000); clock.elapsed() < lifetime;) {
            QTest::qSleep(dice.between(50, 250));
            if (maySave && dice.chance(0.15)) {
                editor.press("ctrl+s");
            } else if (undoable > 0 && dice.chance(0.15)) {
                editor.press("ctrl+z");
                --count, --undoable, ++redoable;
            } else if (redoable > 0 && dice.chance(0.6)) {
                editor.press("ctrl+shift+z");
                ++count, ++undoable, --redoable;
            } else {
                editor.click({dice.between(-50, 10), dice.between(-10, 50)});
                ++count, ++undoable, redoable = 0;
            }
            history.append({clock.elapsed(), count});
        }
        QTest::qSleep(dice.between(0, 20));
        const qint64 killedAt = clock.elapsed();
        if (!editor.kill())
            return {};
        QList<quint64> recent;
        for (qsizetype i = 0; i < history.size(); ++i)
            if (i + 1 == history.size() || history[i + 1].first > killedAt - maxLossMs)
                recent << history[i].second;
        return recent;
    }

private slots:
    void init() { QDir(recoveryFolder()).removeRecursively(); }

    /// Each second start recovers what the kill before it left. `tests/window/crash_soak` sets the variables.
    void aKillCostsAtMostTwoSeconds() {
        if (QStandardPaths::findExecutable("xdotool").isEmpty())
            QSKIP("xdotool is not installed.");
        const int kills = qEnvironmentVariable("HULLWRIGHT_KILLS", "4").toInt();
        Dice dice(qEnvironmentVariable("HULLWRIGHT_SEED", "1").toUInt());
        const QTemporaryDir folder;
        const QString path = folder.filePath("Deck.ship");
        quint64 count = 0;
        bool isOffered = false;
        int newestKept = 0;
        for (int kill = 0; kill < kills; ++kill) {
            const bool isTitled = kill % 4 < 2;
            if (kill % 2 == 0) {
                init();
                const Ship deck = shipOf(filledBox({{-20, 0, -20}, {20, 0, 20}}, blockOf("hull")));
                writeShip(deck, path);
                count = isTitled ? deck.blocks.blockCount() : 0;
                isOffered = false;
            }
            RunningEditor editor(isTitled && !isOffered ? QStringList{path} : QStringList());
            if (isOffered) {
                QVERIFY(editor.focus("^Recover"));
                editor.press("Return");
            }
            QVERIFY(editor.focus(QString(isTitled ? "^Deck" : "^Untitled") + (isOffered ? "\\*" : "")));
            if (!isTitled && !isOffered)
                editor.press("ctrl+n");
            // Until the first frame, the editor may be compiling shaders.
            QTest::qSleep(isOffered ? 500 : 300);
            editor.click({-20, 20});
            QVERIFY(editor.focus("\\*"));

            // A file that was written after the journal is not saved over, so that would open a dialog.
            QList<quint64> recent = editAndKill(editor, dice, count + 1, isTitled && !isOffered);
            QVERIFY2(!recent.empty(), "the editor ended by itself");
            const quint64 newest = recent.back();
            if (recent.front() == count + 1)
                recent << count;

            const quint64 saved = readShip(path).ship.blocks.blockCount();
            const std::vector<LostShip> lost = findLostShips(recoveryFolder(), builtInCatalog());
            QVERIFY(lost.size() <= 1);
            isOffered = !lost.empty();
            QVERIFY2(!isOffered || lost[0].failure.isEmpty(), "the journal cannot be read");
            count = isOffered ? lost[0].entry.ship.blocks.blockCount() : isTitled ? saved : 0;
            QVERIFY2(recent.contains(count), qPrintable(QString("kill %1 left %2 blocks, not one of %3")
                                                            .arg(kill)
                                                            .arg(count)
                                                            .arg(QTest::toString(recent))));
            newestKept += count == newest ? 1 : 0;
        }
        qInfo("%d kills; %d of them lost not even the last input", kills, newestKept);
    }

    void recoversOneShipAndKeepsTheOtherForLater() {
        EditorDriver editor;
        editor.workbench().jobs().finishAll(true);
        for (int i = 0; i < 2; ++i)
            leaveJournal({sampleShip(), editor.scratchPath("<b>Scout.ship"), {}, true, 1'700'000'000'000});
        QString text;
        bool hasPicture = false;
        editor.onNextDialog([&](QDialog& dialog) {
            const QListWidgetItem& item = *dialog.findChild<QListWidget*>()->item(1);
            text = item.text();
            hasPicture = !item.icon().isNull();
            dialog.accept();
        });
        editor.answerWithButton("Later");
        editor.trigger("file.recover");
        QTRY_VERIFY(isSameShip(editor.document().ship(), sampleShip()) && !editor.hasUnusedAnswers());
        QVERIFY2(hasPicture && text.startsWith("<b>Scout\n") && text.contains("November 2023"),
                 qPrintable(text));
        QVERIFY(editor.document().isModified());
        QCOMPARE(editor.document().origin().savePath, editor.scratchPath("<b>Scout.ship"));
        QCOMPARE(findLostShips(recoveryFolder(), builtInCatalog()).size(), 1U);
    }

    void discardingAsksFirst() {
        EditorDriver editor;
        editor.workbench().jobs().finishAll(true);
        leaveJournal({sampleShip(), {}, {}, true, 0});
        editor.answerWithButton("Discard…");
        editor.answerWithButton("Delete");
        editor.trigger("file.recover");
        QTRY_VERIFY(QDir(recoveryFolder()).isEmpty());
        QVERIFY(!editor.hasUnusedAnswers() && editor.blocks().empty());
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(CrashTest)
#include "crash_test.moc"
