#include "tests/cli/command_suite.h"
#include "tests/support/linux_only.h"

#include <QImage>
#include <QTest>

using namespace hw;
using namespace hw::test;

class RenderCommandTest : public CommandSuite {
    Q_OBJECT

    QImage picture(const QString& name) const { return QImage::fromData(file(name)); }

private slots:
    void initTestCase() {
        put("a.csv", "x,y,z,type,color,finish\n0,0,0,hull,#ff0000,gloss\n0,0,1,hull,#ff0000,gloss\n0,0,2,"
                     "thruster,,\n");
        put("look.json",
            R"({"liveries": [{"name": "Deep Blue"},
                             {"name": "Sea", "paints": [{"from": "ff0000 gloss", "to": "0000ff"}]}],
                             "cameras": [{"name": "Nose", "target": [0.5, 0.5, 0], "distance": 4, "azimuth": 0, "elevation": 0}]})");
        QCOMPARE(run("convert a.csv a.ship --look look.json"), 0);
    }

    void aSeedGivesTheSamePictureOnOneCoreAsOnAll() {
        const QString words = "render a.ship all.png --samples 8 --size 96x64 --seed 3";
        QCOMPARE(run(words), 0);
        QProcess pinned;
        pinned.setWorkingDirectory(folder_.path());
        limitChild(pinned, {.oneCore = true});
        pinned.start(programPath(), QString(words).replace("all", "one").split(' '));
        QVERIFY(pinned.waitForFinished());
        QVERIFY(!picture("all.png").isNull());
        QCOMPARE(file("one.png"), file("all.png"));
        QCOMPARE(run("render a.ship other.png --samples 8 --size 96x64 --seed 4"), 0);
        QVERIFY(file("other.png") != file("all.png"));
    }

    void theThumbnailersCommandTakesTheNameThatNemoGives() {
        const QString entry = contentsOf(sourcePath("packaging/linux/hullwright.thumbnailer"));
        const QString name = ".gnome_desktop_thumbnail.A1B2C3";
        put(name, "");
        QString words = entry.section("\nExec=hullwright ", 1).section('\n', 0, 0);
        QCOMPARE(run(words.replace("%i", "a.ship").replace("%o", name).replace("%s", "128")), 0);
        QCOMPARE(QImage::fromData(file(name), "png").size(), QSize(128, 128));
        QCOMPARE(run("render a.ship ./turn --any-name --turntable 1 --size 8x8"), 0);
        QVERIFY(!picture("turn-0001").isNull());
    }

    void camerasLiveriesAndClearBackgroundsWorkTracedOrNot() {
        for (const QString samples : {"", " --samples 4"}) {
            QCOMPARE(
                run("render a.ship b.png --size 64x64 --camera nose --livery SEA --transparent" + samples),
                0);
            const QColor middle = picture("b.png").pixelColor(32, 32);
            QVERIFY(middle.blue() > middle.red() + 60 && middle.alpha() == 255);
            QCOMPARE(picture("b.png").pixelColor(0, 0).alpha(), 0);
        }
    }

    void aTurntableIsNumberedFramesOfOneFraming() {
        QCOMPARE(run("render a.ship turn.png --size 80x60 --turntable 4 --transparent"), 0);
        QVERIFY(file("turn.png").isEmpty() && file("turn-0005.png").isEmpty());
        QImage last;
        for (int frame = 1; frame <= 4; ++frame) {
            const QImage image = picture(QString("turn-000%1.png").arg(frame));
            QVERIFY(qAlpha(image.pixel(40, 30)) == 255 && image != last);
            for (int x = 0; x < 80; ++x)
                QCOMPARE(qAlpha(image.pixel(x, 0)) + qAlpha(image.pixel(x, 59)), 0);
            last = image;
        }
    }

    void aShipKeepsItsLiveriesAndOtherFormatsWearThem() {
        QCOMPARE(run("convert a.ship sea.ship --livery sea"), 0);
        QCOMPARE(run("convert sea.ship sea.csv"), 0);
        QVERIFY(file("sea.csv").contains("#0000ff\n"));
        QCOMPARE(run("convert sea.ship own.csv --livery none"), 0);
        QVERIFY(file("own.csv").contains("#ff0000,gloss"));
        QCOMPARE(run("info sea.ship"), 0);
        QVERIFY(output_.contains("Liveries: Deep Blue, Sea\nCameras: Nose"));

        QCOMPARE(run("info sea.ship --print-look"), 0);
        put("printed.json", output_);
        QCOMPARE(run("convert own.csv again.ship --look printed.json"), 0);
        QCOMPARE(file("again.ship"), file("sea.ship"));
    }

    void modelsAreExportedOnlyWhenAskedFor() {
        QCOMPARE(run("convert a.ship boxes.gltf"), 0);
        QVERIFY(!file("boxes.gltf").contains("thruster"));
        QCOMPARE(run("convert a.ship models.gltf --devices"), 0);
        QVERIFY(file("models.gltf").contains("\"name\": \"thruster\""));
        QCOMPARE(run("convert a.ship print.stl --devices"), 0);
        QVERIFY(errors_.contains("--devices has no effect"));
    }

    void mistakesAreNamedAndLeaveNoFile() {
        for (const auto& [words, status, told] : {std::tuple("--camera Tail", 1, "no camera called \"Tail\""),
                                                  {"--livery Gold", 1, "no livery called \"Gold\""},
                                                  {"--samples 0", 2, "from 1 to"},
                                                  {"--camera Nose --view up", 2, "either"},
                                                  {"--samples 1 --size 9000x9000", 1, "4096"},
                                                  {"--look a.csv", 1, "a.csv"}}) {
            QCOMPARE(run(QString("render a.ship never.png ") + words), status);
            QVERIFY2(errors_.contains(told), errors_);
            QVERIFY(file("never.png").isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(RenderCommandTest)
#include "render_command_test.moc"
