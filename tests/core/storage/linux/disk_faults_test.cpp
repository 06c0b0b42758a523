#include "core/formats/format_table.h"
#include "core/formats/ship/ship_format.h"
#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "core/storage/output_file.h"
#include "tests/core/file_checks.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace hw;
using namespace hw::test;

namespace {

/// What the disk does to this program's writes and syncs, which are counted together.
struct DiskFault {
    enum class Kind { None, ShortWrites, Error, Kill };
    Kind kind = Kind::None;
    int callsBefore = 0;
    /// What a mount answers that does not offer these.
    int chmodError = 0;
    int folderSyncError = 0;

    bool strikes() {
        if ((kind != Kind::Error && kind != Kind::Kill) || callsBefore-- != 0)
            return false;
        if (kind == Kind::Kill)
            raise(SIGKILL);
        return true;
    }
} diskFault;

using FolderContents = QMap<QString, QByteArray>;

FolderContents filesIn(const QString& folder, QDir::Filters hidden = QDir::Hidden) {
    FolderContents contents;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | hidden))
        contents[file.fileName()] = contentsOf(file.filePath());
    return contents;
}

/// The status of a child process that exits with 0 where `work` is true.
int statusOfChild(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0)
        _exit(work() ? 0 : 1);
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

Ship boxShip(int side, Color color) {
    return shipOf(filledBox({Cell(0), Cell(side)}, blockOf("hull").withColor(color)));
}

} // namespace

// These replace the C library's, so that the product's own code meets the faults.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" ssize_t write(int descriptor, const void* bytes, size_t count) {
    if (descriptor > STDERR_FILENO && count > 0 && diskFault.strikes()) {
        errno = ENOSPC;
        return -1;
    }
    const bool isShort = diskFault.kind == DiskFault::Kind::ShortWrites;
    return syscall(SYS_write, descriptor, bytes, isShort ? std::min<size_t>(count, 7) : count);
}

extern "C" int fsync(int descriptor) {
    struct stat status {};
    fstat(descriptor, &status);
    const bool isRefused = S_ISDIR(status.st_mode) && diskFault.folderSyncError != 0;
    errno = isRefused ? diskFault.folderSyncError : EIO;
    return isRefused || diskFault.strikes() ? -1 : 0;
}

extern "C" int fchmod(int descriptor, mode_t mode) noexcept {
    errno = diskFault.chmodError;
    return errno != 0 ? -1 : static_cast<int>(syscall(SYS_fchmod, descriptor, mode));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

class DiskFaultsTest : public QObject {
    Q_OBJECT

    static void addWritableFormats() {
        QTest::addColumn<QString>("name");
        for (const Format& format : allFormats())
            if (format.write)
                QTest::newRow(qPrintable(format.extension)) << "a." + format.extension;
    }

private slots:
    void cleanup() { diskFault = {}; }

    // These two fork, so they come before any export: a child would wait for ever for a lock that a worker
    // thread held at that moment.
    void aKillLeavesTheOldFileOrTheNew() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        const QByteArray piece(300'000, 'n');
        QSet<QByteArray> outcomes;
        for (int calls = 0, status = -1; status != 0; ++calls) {
            writeFile(path, "old");
            status = statusOfChild([&] {
                diskFault = {DiskFault::Kind::Kill, calls};
                OutputFile file(path);
                file.write(piece);
                file.write(piece);
                file.commit();
                return true;
            });
            outcomes << contentsOf(path);
            QCOMPARE(filesIn(folder.path(), {}).size(), 1);
        }
        QVERIFY(outcomes == QSet<QByteArray>({"old", piece + piece}));
    }

    void refusesAReadOnlyFolderOrFile() {
        const QTemporaryDir folder;
        const QString open = folder.filePath("open");
        const QString locked = folder.filePath("locked");
        writeFile(open, "old");
        writeFile(locked, "old");
        const QFile::Permissions readable = QFile::ReadOwner | QFile::ReadOther;
        const QFile::Permissions writable = readable | QFile::WriteOwner | QFile::WriteOther;
        const QFile::Permissions enterable = QFile::ExeOwner | QFile::ExeOther;
        QFile::setPermissions(open, writable);
        QFile::setPermissions(locked, readable);
        const auto refusal = [](const QString& path, const char* words) {
            return statusOfChild([&] {
                // Root may write anywhere.
                constexpr uid_t nobody = 65534;
                return (geteuid() != 0 || (setgid(nobody) == 0 && setuid(nobody) == 0)) &&
                       failureOf([&] { writeFile(path, "new"); }).contains(words);
            });
        };
        QFile::setPermissions(folder.path(), readable | enterable);
        QCOMPARE(refusal(open, "folder is read-only"), 0);
        QFile::setPermissions(folder.path(), writable | enterable);
        QCOMPARE(refusal(locked, "file is read-only"), 0);
        QCOMPARE(filesIn(folder.path()), (FolderContents{{"open", "old"}, {"locked", "old"}}));
    }

    void anyFailedWriteOrSyncLeavesTheFolderAsItWas_data() { addWritableFormats(); }
    void anyFailedWriteOrSyncLeavesTheFolderAsItWas() {
        QFETCH(const QString, name);
        for (const bool hasOlder : {false, true}) {
            const QTemporaryDir folder;
            if (hasOlder)
                writeShip(boxShip(2, 0x111111), folder.filePath(name));
            const FolderContents before = filesIn(folder.path());
            int failures = 0;
            for (;; ++failures) {
                diskFault = {DiskFault::Kind::Error, failures};
                const FormatOptions options(ShipFileOptions{.keepBackup = true});
                const QString message =
                    failureOf([&] { writeShip(boxShip(3, 0x222222), folder.filePath(name), options); });
                if (std::exchange(diskFault, {}).callsBefore >= 0)
                    break;
                QVERIFY2(message.startsWith(folder.path()), qPrintable(message));
                QCOMPARE(filesIn(folder.path()), before);
            }
            // A write, the file's sync and the folder's.
            QVERIFY(failures >= 3);
            QVERIFY(filesIn(folder.path()) != before);
        }
    }

    void aSizeLimitLeavesTheFolderAsItWas_data() { addWritableFormats(); }
    void aSizeLimitLeavesTheFolderAsItWas() {
        QFETCH(const QString, name);
        const QTemporaryDir folder;
        writeShip(boxShip(2, 0x111111), folder.filePath(name));
        const FolderContents before = filesIn(folder.path());
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{100, limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const QString message = failureOf([&] { writeShip(boxShip(3, 0x222222), folder.filePath(name)); });
        setrlimit(RLIMIT_FSIZE, &limit);
        QVERIFY2(message.contains("limit"), qPrintable(message));
        QCOMPARE(filesIn(folder.path()), before);
    }

    void aMountWithoutPermissionsOrFolderSyncIsWrittenTo() {
        const QTemporaryDir folder;
        for (const int error : {ENOSYS, EACCES, ENOTSUP, EPERM, EINVAL}) {
            for (int* const call : {&diskFault.chmodError, &diskFault.folderSyncError}) {
                diskFault = {};
                writeFile(folder.filePath("a"), "old");
                *call = error;
                QCOMPARE(failureOf([&] { writeFile(folder.filePath("a"), "new"); }), QString());
                QCOMPARE(filesIn(folder.path()), (FolderContents{{"a", "new"}}));
            }
        }
    }

    void shortWritesAreCompleted() {
        const QTemporaryDir folder;
        const QByteArray bytes = QByteArray("0123456789").repeated(100);
        diskFault.kind = DiskFault::Kind::ShortWrites;
        writeFile(folder.filePath("a"), bytes);
        QCOMPARE(contentsOf(folder.filePath("a")), bytes);
    }

    void aFailedWriteThatIsIgnoredStillFailsTheCommit() {
        const QTemporaryDir folder;
        OutputFile file(folder.filePath("a"));
        diskFault.kind = DiskFault::Kind::Error;
        QVERIFY_FAILS_WITH("disk is full", file.write(QByteArray(1 << 20, 'x')));
        QVERIFY_FAILS_WITH("disk is full", file.commit());
        QVERIFY(!QFileInfo::exists(folder.filePath("a")));
    }

    void keepsPermissionsFollowsLinksAndKeepsABackup() {
        const QTemporaryDir folder;
        const QString real = folder.filePath("real.ship");
        const QString link = folder.filePath("link.ship");
        QVERIFY(QFile::link("real.ship", link));
        const FormatOptions options(ShipFileOptions{.keepBackup = true});
        writeShip(boxShip(1, 1), link, options);
        QVERIFY(!QFileInfo::exists(backupPathOf(link)));
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
        const QFile::Permissions permissions = QFile::permissions(real);

        writeShip(boxShip(2, 2), link, options);
        writeShip(boxShip(3, 3), link, options);
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(QFile::permissions(real), permissions);
        QVERIFY(readShip(real).ship == boxShip(3, 3));
        QVERIFY(readShip(backupPathOf(link)).ship == boxShip(2, 2));
        QCOMPARE(filesIn(folder.path()).keys(), (QStringList{"link.ship", "real.ship", "real.ship.bak"}));
    }

    void refusesALinkToItself() {
        const QTemporaryDir folder;
        QVERIFY(QFile::link("loop", folder.filePath("loop")));
        QVERIFY_FAILS_WITH("does not lead to a file", writeFile(folder.filePath("loop"), "x"));
    }
};

QTEST_GUILESS_MAIN(DiskFaultsTest)
#include "disk_faults_test.moc"
