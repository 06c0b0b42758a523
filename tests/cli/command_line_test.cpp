#include "core/operations/import_export.h"
#include "core/storage/output_file.h"
#include "tests/core/file_checks.h"
#include "tests/core/formats/vox_parts.h"
#include "tests/support/linux_only.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QByteArray output;
        QString errors;
    };

    /// In the test's folder, with no display.
    Outcome run(const QString& words, const QString& locale = "C.UTF-8", std::uint64_t memoryCap = 0) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("QT_QPA_PLATFORM");
        environment.insert("XDG_DATA_HOME", folder_->filePath("data"));
        environment.insert("LC_ALL", locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_->path());
        limitChild(process, {.memoryBytes = memoryCap});
        process.start(programPath(), words.split(' '));
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QJsonObject json(const QString& words) const {
        return QJsonDocument::fromJson(run(words).output).object();
    }
    void put(const QString& name, const QByteArray& bytes) const {
        writeFile(folder_->filePath(name), bytes);
    }
    QByteArray get(const QString& name) const { return contentsOf(folder_->filePath(name)); }
    QStringList names() const { return QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden); }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() {
        folder_.emplace();
        put("a.csv", "x,y,z,type,shape,forward,up,color\n0,0,0,hull,slope,fore,up,#c8ccd0\n"
                     "0,0,1,hull,cube,fore,up,#c8ccd0\n0,0,2,turret,cube,aft,up,#404850\n");
    }

    void infoPrintsTheDocumentedJson() {
        const QByteArray expected =
            R"({"blocks": 3, "cells": 20, "min": [0,0,0], "max": [2,1,4], "size": [3,2,5],
            "block_size_m": 1.0, "types": {"hull": 2, "turret": 1}, "shapes": {"cube": 2, "slope": 1},
            "total_blocks": 3, "bodies": [{"name": "Ship", "main": true, "parent": null, "block_size_m": 1,
            "position_m": [0,0,0], "turn": [0,0,0], "pivot": [0,0,0], "joint": null, "sockets": [],
            "copy_of": null, "mirror": null, "blocks": 3, "min_m": [0,0,0], "max_m": [3,2,5]}]})";
        QCOMPARE(json("info a.csv --json"), QJsonDocument::fromJson(expected).object());
        QVERIFY(run("info a.csv").output.startsWith("Blocks: 3\nCells: 20\nSize: 3 x 2 x 5 cells"));
        put("empty.csv", "x,y,z\n");
        QCOMPARE(json("info --json empty.csv")["min"], QJsonValue::Null);
    }

    void infoAndExportsNameFurtherShapesOnlyWhereTheyAreUsed() {
        put("shapes.csv", "x,y,z,shape\n0,0,0,half-block\n1,0,0,slope-3x1-2\n");
        QCOMPARE(json("info shapes.csv --json")["shapes"],
                 (QJsonObject{{"half-block", 1}, {"slope-3x1-2", 1}}));
        QVERIFY(run("convert shapes.csv a.vox").errors.contains("became cubes: 2"));
        QVERIFY(run("convert shapes.csv a.sbc").errors.contains("the nearest that it has: 1."));

        put("half.csv", "x,y,z,shape\n0,0,0,half-block\n");
        QCOMPARE(run("convert half.csv half.sbc").errors, "");
        QCOMPARE(json("info half.sbc --types")["types"].toArray().at(0)["shape_mass_kg"],
                 (QJsonObject{{"slope", 260}, {"corner", 80}, {"inverse-corner", 420}, {"half-block", 240}}));
        put("limited.ship", contentsOf(sourcePath("tests/core/storage/golden_v2.ship")));
        QCOMPARE(json("info limited.ship --json")["shape_set"], "space-engineers");
    }

    void convertsThereAndBackInSilence() {
        const Outcome there = run("convert a.csv b.SHIP --block-size 2.5");
        QCOMPARE(there.status, 0);
        QCOMPARE(there.output + there.errors, "");
        QCOMPARE(json("info b.SHIP --json")["block_size_m"], 2.5);
        QVERIFY(run("convert b.SHIP c.csv")
                    .errors.contains("warning: c.csv: A block list does not hold the block size"));
        QCOMPARE(get("c.csv"), get("a.csv"));
    }

    void aGigabyteOfZerosIsRefusedByItsFirstBytes() {
        for (const QString extension :
             {"ship", "vox", "csv", "sbc", "glb", "gltf", "obj", "ply", "3mf", "stl"}) {
            put("zeros." + extension, {});
            QVERIFY(QFile::resize(folder_->filePath("zeros." + extension), 1 << 30));
            const Outcome outcome = run("convert zeros." + extension + " out.ship", "C.UTF-8", 256 << 20);
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.contains("zeros." + extension) && !outcome.errors.contains("memory"),
                     qPrintable(outcome.errors));
        }
    }

    void convertPassesItsOptionsOn() {
        put("dot.csv", "x,y,z\n0,0,0\n");
        QCOMPARE(run("convert dot.csv dot.glb").status, 0);
        const auto cubeInfo = [&](const QString& options) {
            return run("convert dot.glb cube.ship --length 6" + options).status == 0
                       ? json("info cube.ship --json")
                       : QJsonObject();
        };
        QCOMPARE(cubeInfo("")["blocks"], 216);
        QCOMPARE(cubeInfo(" --fill surface")["blocks"], 216 - 64);
        QCOMPARE(cubeInfo(" --hollow 2")["blocks"], 216 - 8);
        QCOMPARE(cubeInfo(" --type Glass")["types"].toObject()["glass"], 216);
        put("step.csv", "x,y,z\n0,0,0\n0,0,1\n0,1,0\n");
        QCOMPARE(run("convert step.csv step.ship --smooth").status, 0);
        QCOMPARE(json("info step.ship --json")["shapes"].toObject()["slope"], 1);
        QCOMPARE(run("convert a.csv mirrored.ship --mirror z").status, 0);
        QVERIFY((readShip(folder_->filePath("mirrored.ship")).ship.symmetry[2] == MirrorPlane{true, 5}));
        QVERIFY(run("convert a.csv b.ship --length 9").errors.contains("--length has no effect"));
        QCOMPARE(run("convert a.csv b.ship --length 0").status, 2);
        QVERIFY(run("convert a.csv b.glb --print-size 9").errors.contains("--print-size has no effect"));
        QVERIFY(run("convert a.csv b.stl --block-size 2").errors.contains("--block-size has no effect"));
        QCOMPARE(run("convert a.csv b.stl --print-size 9 --up y").errors, "");
    }

    void rendersAPictureOfTheSizeAsked() {
        QCOMPARE(run("render a.csv iso.png --size 64x48").status, 0);
        QCOMPARE(run("render a.csv up.png --size 64x48 --view up").status, 0);
        const QByteArray png = get("iso.png");
        QVERIFY(png.startsWith("\x89PNG") && png != get("up.png"));
        QCOMPARE(png.sliced(16, 8), QByteArray::fromHex("0000004000000030"));
    }

    void aShipCarriesItsTypes() {
        put("warp.csv", "x,y,z,type\n0,0,0,warp\n");
        put("warp.json", R"({"types": [{"id": "warp", "mass_kg": 9, "size": [2, 1, 1]}]})");
        QCOMPARE(run("info warp.csv").status, 1);
        QCOMPARE(run("convert warp.csv warp.ship --catalog warp.json").status, 0);
        QCOMPARE(json("info warp.ship --json")["cells"], 2);
        put("printed.json", run("info warp.ship --types").output);
        QCOMPARE(run("convert warp.csv again.ship --catalog printed.json").status, 0);
        QCOMPARE(get("again.ship"), get("warp.ship"));
        QDir(folder_->path()).mkpath("data/hullwright/catalogues");
        put("data/hullwright/catalogues/mine.json", get("warp.json"));
        QCOMPARE(json("info warp.csv --json")["cells"], 2);
    }

    void aCatalogueWinsOverABlueprintsFigures() {
        QCOMPARE(run("convert a.csv bp.sbc").status, 0);
        put("mine.json", R"([{"id": "hull", "mass_kg": 7}])");
        QVERIFY(run("info bp.sbc --types --catalog mine.json").output.contains(R"("mass_kg": 7,)"));
        QVERIFY(run("convert bp.sbc b.csv").errors.contains("does not hold the blueprint's settings"));
    }

    void helpsAndTellsItsVersion() {
        QVERIFY(run("--help").output.contains("--print-size MM"));
        QVERIFY(run("render --help").output.startsWith("Usage: hullwright render FILE OUT.png"));
        QVERIFY(run("--version").output.startsWith("hullwright 0."));
        QCOMPARE(run("--help").status, 0);
    }

    void aFailureNamesItsCauseAndChangesNoFile_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("--benchmark") << 2 << "Usage: hullwright --benchmark FILE";
        QTest::newRow("info missing.ship") << 1 << "missing.ship: The file does not exist";
        QTest::newRow("info old.ship") << 1 << "old.ship: This is not a Hullwright ship";
        QTest::newRow("info a.txt") << 1 << "a.txt: This kind of file cannot be read";
        QTest::newRow("info a.csv --catalog bad.csv") << 1 << "bad.csv: Line 1";
        QTest::newRow("convert bad.csv old.ship") << 1 << "bad.csv: Line 2, column y";
        QTest::newRow("render bad.csv new.png") << 1 << "bad.csv: Line 2, column y";
        QTest::newRow("convert a.csv no/new.ship") << 1 << "no/new.ship: The folder does not exist";
        QTest::newRow("convert a.csv ./a.csv") << 2 << "same file";
#ifdef Q_OS_LINUX
        QTest::newRow("--benchmark missing.ship") << 1 << "The benchmark needs a display";
        QTest::newRow("convert a.csv link.csv") << 2 << "same file";
#else
        QTest::newRow("convert a.csv A.CSV") << 2 << "same file";
#endif
        QTest::newRow("convert a.csv new.txt") << 2 << "new.txt: This kind of file cannot be written";
        QTest::newRow("check a.csv --materials old.ship") << 2 << "ends in .csv";
        QTest::newRow("convert missing.obj new.ship --type turret") << 1 << "one cell large";
        QTest::newRow("convert a.csv") << 2 << "Usage: hullwright convert IN OUT";
        QTest::newRow("convert a.csv new.ship --length 0") << 2 << "--length takes a whole number";
        QTest::newRow("convert a.csv new.ship --block-size nan") << 2 << "--block-size takes a number";
        QTest::newRow("convert a.csv new.ship --fill some") << 2 << "--fill takes one of solid, surface";
        QTest::newRow("convert a.csv new.ship --hollow") << 2 << "hollow";
        QTest::newRow("render a.csv new.png --size 10") << 2 << "--size takes";
        QTest::newRow("render a.csv new.jpg") << 2 << ".png";
        QTest::newRow("info a.csv --frob") << 2 << "frob";
        QTest::newRow("inof a.csv") << 2 << "\"inof\" is neither";
        QTest::newRow("--frob") << 2 << "--frob";
        QTest::newRow("a.csv bad.csv") << 2 << "one file";
    }
    void aFailureNamesItsCauseAndChangesNoFile() {
        QFETCH(const int, status);
        QFETCH(const QString, message);
        put("old.ship", "old");
        put("bad.csv", "x,y,z\n1,2.5,3\n");
        QVERIFY(QFile::link("a.csv", folder_->filePath("link.csv")));
        const QStringList before = names();
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.errors.contains(message), qPrintable(outcome.errors));
        QCOMPARE(outcome.output, "");
        QCOMPARE(names(), before);
        QCOMPARE(get("old.ship"), "old");
    }

    /// Qt takes its locale from the variable alone; the C library does so where that locale is installed.
    void printsTheSameInGerman() {
        const auto allOutput = [&](const QString& locale) {
            QByteArray all;
            for (const char* words :
                 {"convert a.csv b.ship --block-size 1250.5", "info b.ship", "info b.ship --json",
                  "check b.ship", "convert b.ship b.obj", "convert b.ship b.csv"}) {
                const Outcome outcome = run(words, locale);
                all += outcome.output + outcome.errors.toUtf8();
            }
            return all + get("b.ship") + get("b.obj") + get("b.mtl") + get("b.csv");
        };
        const QByteArray german = allOutput("de_DE.UTF-8");
        QVERIFY(german.contains("Block size: 1250.5 m"));
        QCOMPARE(german, allOutput("C.UTF-8"));
    }

    void keepsToItsLimitsUnderAMemoryCap() {
        SKIP_UNLESS_LINUX("ulimit");
        using namespace voxparts;
        constexpr std::uint64_t cap = 200 << 20;
        std::vector<std::uint8_t> scattered;
        for (int i = 0; i < 4096; ++i)
            for (const int value : {i % 16 * 16, i / 16 % 16 * 16, i / 256 * 16, 1})
                scattered.push_back(static_cast<std::uint8_t>(value));
        const QByteArray sparse = model({256, 256, 256}, scattered);
        // The last is within the limits, but not within the cap.
        QByteArrayList row{sparse};
        std::vector<int> children;
        for (int i = 0; i < 120; ++i)
            row << transform(children.emplace_back(i + 2), 1, {{"_t", QByteArray::number(i * 256) + " 0 0"}});
        for (const auto& [bytes, message] :
             {std::pair(doublingScene(sparse, 50), "instances"),
              std::pair(doublingScene(sparse, 19), "holds at most"),
              std::pair(doublingScene(sparse, 12), "the limit is 2000000"),
              std::pair(file(row << shape(1, 0) << group(0, children)), "not enough memory")}) {
            put("huge.vox", bytes);
            const Outcome outcome = run("convert huge.vox huge.ship", "C.UTF-8", cap);
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.contains(message), qPrintable(outcome.errors));
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
