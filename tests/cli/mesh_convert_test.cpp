#include "core/formats/mesh/mesh_formats.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "core/storage/output_file.h"
#include "tests/support/linux_only.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;

class MeshConvertTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString errors_;

    int convert(const QString& words, const ChildLimits& limits = {}) {
        QProcess process;
        process.setWorkingDirectory(folder_->path());
        limitChild(process, limits);
        process.start(programPath(), ("convert " + words).split(' '));
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        errors_ = process.readAllStandardError();
        return ended ? process.exitCode() : -1;
    }

    std::uint64_t blocksOfCube(const QString& options) {
        return convert("cube.obj out.ship --length 10" + options) == 0
                   ? readShip(folder_->filePath("out.ship")).ship.blocks.blockCount()
                   : 0;
    }

    QStringList names() const { return QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden); }

private slots:
    void init() {
        folder_.emplace();
        writeFile(folder_->filePath("cube.obj"),
                  "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nv 0 0 1\nv 1 0 1\nv 0 1 1\nv 1 1 1\n"
                  "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n");
    }

    void fillOptionsGiveExactCounts() {
        QCOMPARE(blocksOfCube(""), 1000);
        QCOMPARE(errors_, "");
        QCOMPARE(blocksOfCube(" --fill surface"), 488);
        QCOMPARE(blocksOfCube(" --hollow 2"), 1000 - 216);
    }

    void fitWorksOnAMeshAndOnBlocks() {
        writeFile(folder_->filePath("ramp.obj"), "v 0 0 0\nv 6 0 0\nv 0 0 32\nv 6 0 32\nv 0 8 32\nv 6 8 32\n"
                                                 "f 1 2 4 3\nf 3 4 6 5\nf 1 5 6 2\nf 1 3 5\nf 2 6 4\n");
        const auto familyIn = [&](const QString& file) {
            return familyOf(readShip(folder_->filePath(file)).ship.blocks.get({3, 3, 13}).shape());
        };
        QCOMPARE(convert("ramp.obj mesh.ship --length 32 --fit all"), 0);
        QCOMPARE(familyIn("mesh.ship"), ShapeFamily::Slope4x1);
        QCOMPARE(convert("ramp.obj cubes.csv --length 32"), 0);
        QCOMPARE(convert("cubes.csv blocks.ship --fit all"), 0);
        QCOMPARE(errors_, "");
        QCOMPARE(familyIn("blocks.ship"), ShapeFamily::Slope4x1);

        QCOMPARE(convert("ramp.obj game.sbc --length 32 --fit space-engineers"), 0);
        QVERIFY2(!errors_.contains("nearest"), qPrintable(errors_));
        QCOMPARE(convert("ramp.obj out.ship --fit most"), 2);
        QVERIFY(convert("ramp.obj out.ship --fit all --type thruster") != 0);
        QVERIFY2(errors_.contains("always cubes"), qPrintable(errors_));
    }

    void aFitGivesTheSameBytesOnOneCore() {
        SKIP_UNLESS_LINUX("a way to pin a child to one core");
        writeFile(folder_->filePath("gem.obj"),
                  "v 0 0 0\nv 9 1 2\nv 2 7 1\nv 3 2 11\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
        QCOMPARE(convert("gem.obj all.ship --length 80 --fit all"), 0);
        QCOMPARE(convert("gem.obj one.ship --length 80 --fit all", {.oneCore = true}), 0);
        QCOMPARE(readFile(folder_->filePath("one.ship"), mebibyte),
                 readFile(folder_->filePath("all.ship"), mebibyte));
    }

    void skipMayBeGivenManyTimes() {
        writeFile(folder_->filePath("cube.obj"),
                  readFile(folder_->filePath("cube.obj"), mebibyte) +
                      "v 0 0 2\nv 4 0 0\no UCX_a\nf 1 2 9\no Mast\nf 1 3 10\n");
        QVERIFY(blocksOfCube(" --skip mast") < 1000);
        QVERIFY2(errors_.contains("warning: cube.obj: These objects are named as collision"),
                 qPrintable(errors_));
        QCOMPARE(blocksOfCube(" --skip mast --skip UCX_*"), 1000);
        QCOMPARE(errors_, "");
    }

    void aNameThatIsNotUtf8IsRefused() {
        SKIP_UNLESS_LINUX("names that are bytes");
        // QProcess can pass only text.
        QProcess shell;
        shell.setWorkingDirectory(folder_->path());
        shell.start("sh", {"-c", R"sh("$0" convert cube.obj "$(printf 'caf\351.ship')")sh", programPath()});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.exitCode(), 1);
        QVERIFY(shell.readAllStandardError().contains("not UTF-8"));
        QCOMPARE(names(), QStringList{"cube.obj"});
    }

    void outerOnlyDropsTheInnerWalls() {
        QCOMPARE(convert("cube.obj both.stl --hollow 2"), 0);
        QCOMPARE(convert("cube.obj outer.stl --hollow 2 --outer-only"), 0);
        QCOMPARE(QFileInfo(folder_->filePath("both.stl")).size(), 84 + 24 * 50);
        QCOMPARE(QFileInfo(folder_->filePath("outer.stl")).size(), 84 + 12 * 50);
    }

    void badInputGivesItsCauseAndNoFile() {
        QCOMPARE(convert("cube.obj out.ship --length 20000"), 1);
        QVERIFY2(errors_.contains("cube.obj: That would be about 8000000000000 blocks"), qPrintable(errors_));
        QVERIFY(QFile::copy(folder_->filePath("cube.obj"), folder_->filePath("cube.ply")));
        QCOMPARE(convert("cube.ply out.ship"), 1);
        QVERIFY2(errors_.contains("cube.ply: The file's content is OBJ"), qPrintable(errors_));
        QCOMPARE(names(), QStringList({"cube.obj", "cube.ply"}));
    }

    void fullDiskLeavesTheOlderFileAlone() {
        SKIP_UNLESS_LINUX("ulimit");
        writeShip(shipOf(Dice(1).blocksIn({Cell(0), Cell(9)}, 0.5)), folder_->filePath("in.ship"));
        for (const Format& format : meshFormats()) {
            if (!format.write)
                continue;
            const QString name = "out." + format.extension;
            writeFile(folder_->filePath(name), "older");
            const QStringList before = names();
            QCOMPARE(convert("in.ship " + name, {.fileBytes = 20'000}), 1);
            QVERIFY2(errors_.contains("out."), qPrintable(errors_));
            QCOMPARE(readFile(folder_->filePath(name), mebibyte), "older");
            QCOMPARE(names(), before);
        }
    }
};

QTEST_GUILESS_MAIN(MeshConvertTest)
#include "mesh_convert_test.moc"
