#include "core/storage/output_file.h"
#include "editor/features/recovery/lost_ships.h"
#include "editor/features/recovery/recorder.h"
#include "tests/core/file_checks.h"
#include "tests/editor/after_a_crash.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;

class RecorderTest : public QObject {
    Q_OBJECT

    QString journals() const { return folder_->filePath("journals"); }

    bool wouldRecover(const Ship& ship) const {
        const std::vector<LostShip> found = afterACrash(journals());
        return found.size() == 1 && found[0].failure.isEmpty() && isSameShip(found[0].entry.ship, ship);
    }

    static void place(Document& document, const Cell& cell, Block block) {
        Octree placed;
        placed.set(cell, block);
        document.commit("Place", {document.target(), {{EditMode::Set, placed}}});
    }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() { folder_.emplace(); }

    void followsEditsUndosAndRedosUnasked() {
        Document document(shipOf());
        const Recorder recorder(document, journals());
        Dice dice(1);
        for (int round = 0; round < 10; ++round) {
            for (int step = 0; step < 30; ++step) {
                if (dice.chance(0.6))
                    place(document, dice.cellIn({Cell(-40), Cell(40)}), dice.block());
                else
                    document.history().setIndex(document.history().index() + dice.between(-2, 2));
            }
            if (document.isModified())
                QTRY_VERIFY(wouldRecover(document.committedShip()));
        }
    }

    void offersOnlyUnsavedWork() {
        Document document(shipOf());
        Recorder recorder(document, journals());
        place(document, Cell(0), blockOf("hull"));
        QTRY_COMPARE(afterACrash(journals()).size(), 1U);
        document.markSaved(folder_->filePath("a.ship"), document.revision());
        QTRY_VERIFY(afterACrash(journals()).empty());
        document.history().undo();
        QTRY_VERIFY(wouldRecover(shipOf()));
        QCOMPARE(afterACrash(journals())[0].origin().savePath, folder_->filePath("a.ship"));

        document.reset(sampleShip(), {});
        QTRY_VERIFY(afterACrash(journals()).empty());
        document.reset(sampleShip(), {.savePath = {}, .sourcePath = "/a.obj", .unsaved = true});
        QTRY_VERIFY(wouldRecover(sampleShip()));
    }

    void leavesALivingEditorAloneAndEndsTidily() {
        Document first(shipOf());
        Document second(shipOf());
        {
            Recorder firstRecorder(first, journals());
            Recorder secondRecorder(second, journals());
            place(first, Cell(0), blockOf("hull"));
            place(second, Cell(1), blockOf("gun"));
            QVERIFY(firstRecorder.flush() && secondRecorder.flush());
            QVERIFY(findLostShips(journals(), builtInCatalog()).empty());
            QCOMPARE(afterACrash(journals()).size(), 2U);
        }
        QVERIFY(QDir(journals()).isEmpty());
    }

    void tellsOfAFailureOnceAndRecoversFromIt() {
        writeFile(journals(), "a file in the folder's way");
        Document document(shipOf());
        Recorder recorder(document, journals());
        QSignalSpy failures(&recorder, &Recorder::failed);
        place(document, Cell(0), blockOf("hull"));
        QVERIFY(!recorder.flush() && !recorder.flush());
        QTRY_COMPARE(failures.size(), 1);
        QFile::remove(journals());
        QVERIFY(recorder.flush() && wouldRecover(document.committedShip()));
        QDir(journals()).removeRecursively();
        QVERIFY(recorder.flush() && wouldRecover(document.committedShip()));
    }

    void keepsAJournalThatItCannotRead() {
        writeFile(folder_->filePath("a.journal"), "from a later version");
        const std::vector<LostShip> found = findLostShips(folder_->path(), builtInCatalog());
        QVERIFY(found.size() == 1 && found[0].failure.contains("a.journal: This is not a journal"));
        QVERIFY(QFileInfo::exists(folder_->filePath("a.journal")));
    }

    void aRecoveredShipDoesNotSaveOverALaterFile() {
        const QString path = folder_->filePath("a.ship");
        writeFile(path, "saved");
        const qint64 savedAt = QFileInfo(path).lastModified().toMSecsSinceEpoch();
        QCOMPARE((LostShip{{}, {{}, path, {}, true, savedAt + 1}, {}}.origin().savePath), path);
        QCOMPARE((LostShip{{}, {{}, path, {}, true, savedAt - 1}, {}}.origin().savePath), QString());
    }
};

QTEST_GUILESS_MAIN(RecorderTest)
#include "recorder_test.moc"
