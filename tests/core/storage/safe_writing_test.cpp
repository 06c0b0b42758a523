#include "core/formats/ship/ship_format.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "core/storage/output_file.h"
#include "tests/core/file_checks.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace hw;
using namespace hw::test;

namespace {

QStringList namesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::Files | QDir::Hidden);
}

/// As a child: locks "lock", begins to replace "a", and waits to be killed.
int stallInAWrite(const QString& folder) {
    platform::FileHandle lock;
    if (lock.create(folder + "/lock") || lock.tryLock())
        return 1;
    OutputFile file(folder + "/a");
    file.write(QByteArray(1 << 20, 'n'));
    writeFile(folder + "/ready", "1");
    QThread::sleep(120);
    return 1;
}

} // namespace

/// What holds on every system. Faults of the disk are tested in the folder "linux".
class SafeWritingTest : public QObject {
    Q_OBJECT

private slots:
    void aKillKeepsTheOldFileLeavesNoOtherAndFreesTheLock() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a"), "old");
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"--stall", folder.path()});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("ready")), 60'000);
        platform::FileHandle lock;
        QVERIFY(!lock.openToAppend(folder.filePath("lock")));
        QVERIFY(lock.tryLock());

        child.kill();
        QVERIFY(child.waitForFinished());
        QVERIFY(QTest::qWaitFor([&] { return !lock.tryLock(); }));
        QTRY_COMPARE(namesIn(folder.path()), (QStringList{"a", "lock", "ready"}));
        QCOMPARE(contentsOf(folder.filePath("a")), "old");
    }

    void savesWithABackupUnderALongNameInAnyScript() {
        const QTemporaryDir root;
        const QString folder = root.path() + QString("/Schiffswerft Köln 飞船 🚀").repeated(14);
        QVERIFY(folder.size() > 260 && QDir().mkpath(folder));
        const QString path = folder + "/Möwe 海鸥.ship";
        const Ship first = shipOf(Dice(1).blocksIn({Cell(0), Cell(3)}, 0.5));
        const Ship second = shipOf(Dice(2).blocksIn({Cell(0), Cell(3)}, 0.5));
        for (const Ship& ship : {first, first, second})
            writeShip(ship, path, FormatOptions(ShipFileOptions{.keepBackup = true}));
        QVERIFY(readShip(path).ship == second);
        QVERIFY(readShip(backupPathOf(path)).ship == first);
        QCOMPARE(namesIn(folder), (QStringList{"Möwe 海鸥.ship", "Möwe 海鸥.ship.bak"}));
    }

    void aFileThatIsOpenElsewhereIsReplacedOrLeftWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        writeFile(path, "old");
        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
#ifdef Q_OS_WIN
        QVERIFY_FAILS_WITH("open in another program", writeFile(path, "new"));
        QCOMPARE(contentsOf(path), "old");
#else
        writeFile(path, "new");
        QCOMPARE(contentsOf(path), "new");
#endif
        QCOMPARE(reader.readAll(), "old");
        QCOMPARE(namesIn(folder.path()), QStringList{"a"});
    }

    void aNameIsWrittenAsItIsOrRefused() {
        for (const QString name : {"a:b.ship", "what?.ship", "aux.ship", "NUL", "dot.", "space "}) {
            const QTemporaryDir folder;
            const QString path = folder.path() + '/' + name;
#ifdef Q_OS_WIN
            QVERIFY_FAILS_WITH("does not allow that name", writeFile(path, "x"));
            QCOMPARE(namesIn(folder.path()), QStringList());
#else
            writeFile(path, "x");
            QCOMPARE(namesIn(folder.path()), QStringList{name});
#endif
        }
    }

    void namesWhatIsWrongWithAPath() {
        const QTemporaryDir folder;
        QVERIFY_FAILS_WITH("no/a: The folder does not exist", writeFile(folder.filePath("no/a"), "x"));
        QVERIFY_FAILS_WITH("is a folder", writeFile(folder.path(), "x"));
        QVERIFY_FAILS_WITH("is a folder", readFile(folder.path(), 10));
        QVERIFY_FAILS_WITH("a: The file does not exist", readFile(folder.filePath("a"), 10));
        writeFile(folder.filePath("a"), "");
        QVERIFY_FAILS_WITH("empty", readFile(folder.filePath("a"), 10));
        writeFile(folder.filePath("a"), QByteArray(mebibyte + 1, 'x'));
        QVERIFY_FAILS_WITH("has 2 MiB; the limit for its kind is 1 MiB",
                           readFile(folder.filePath("a"), mebibyte));
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--stall")
        return stallInAWrite(arguments.value(2));
    SafeWritingTest suite;
    return QTest::qExec(&suite, argc, argv);
}

#include "safe_writing_test.moc"
