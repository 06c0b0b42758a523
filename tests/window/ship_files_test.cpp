#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/platform/disk.h"
#include "core/storage/input_file.h"
#include "core/storage/output_file.h"
#include "editor/document/jobs.h"
#include "editor/shell/messages.h"
#include "editor/shell/ship_files.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "tests/support/one_step.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QTest>
#include <QThread>
#include <QTimer>

using namespace hw;
using namespace hw::test;

class ShipFilesTest : public QObject {
    Q_OBJECT

    static QString fileOf(const EditorDriver& editor, const QString& name, const Box& box) {
        writeShip(shipOf(filledBox(box, blockOf("hull"))), editor.scratchPath(name));
        return editor.scratchPath(name);
    }

    static void openThroughDialog(EditorDriver& editor, const QString& path) {
        editor.answerWithPath(path);
        editor.keys("Ctrl+O");
    }

    static std::uint64_t blocksInFile(const QString& path) { return readShip(path).ship.blocks.blockCount(); }

private slots:
    void savesReopensAndFramesAShip() {
        EditorDriver editor;
        editor.click(editor.pixelOfGround(0, 0));
        QVERIFY(editor.window().isWindowModified());
        editor.answerWithPath(editor.scratchPath("first"));
        editor.keys("Ctrl+S");
        QVERIFY(!editor.window().isWindowModified());
        QCOMPARE(blocksInFile(editor.scratchPath("first.ship")), 1U);

        const Box distant{Cell(30'000), Cell(30'003)};
        openThroughDialog(editor, fileOf(editor, "far.ship", distant));
        editor.click(editor.pixelOf(Cell(30'001, 30'003, 30'001), Direction::Up));
        QVERIFY(editor.blocks().get({30'001, 30'004, 30'001}));
        editor.keys("Ctrl+S");
        QCOMPARE(blocksInFile(editor.scratchPath("far.ship")), 65U);
        QCOMPARE(RecentFiles::paths(),
                 (QStringList{editor.scratchPath("far.ship"), editor.scratchPath("first.ship")}));

        editor.keys("Ctrl+S");
        QCOMPARE(blocksInFile(backupPathOf(editor.scratchPath("far.ship"))), 64U);
        editor.click(editor.pixelOf(Cell(30'002, 30'003, 30'000), Direction::Up));
        editor.answerWithButton("Save");
        editor.trigger("file.openBackup");
        QCOMPARE(blocksInFile(editor.scratchPath("far.ship")), 66U);
        QCOMPARE(editor.blocks().blockCount(), 64U);
        QVERIFY(editor.document().isModified() && editor.document().origin().savePath.isEmpty());
    }

    void saveNeverWritesOverAnImportOrThePreviousShip() {
        EditorDriver editor;
        const QString imported = fileOf(editor, "model.vox", {Cell(0), Cell(1)});
        const QByteArray original = readFile(imported, mebibyte);
        openThroughDialog(editor, imported);
        editor.click(editor.pixelOf(editor.blocks().bounds().max, Direction::Up));
        editor.answerWithPath(imported);
        editor.keys("Ctrl+S");
        QCOMPARE(readFile(imported, mebibyte), original);
        QCOMPARE(blocksInFile(imported + ".ship"), 9U);

        editor.keys("Ctrl+N");
        QVERIFY(editor.blocks().empty());
        editor.answerWithPath(imported + ".ship");
        editor.answerWithButton("Cancel");
        editor.keys("Ctrl+S");
        QCOMPARE(editor.document().origin().savePath, QString());
        QVERIFY(editor.lastMessage().contains("already exists"));
        QCOMPARE(blocksInFile(imported + ".ship"), 9U);
    }

    void newOpenAndQuitAskAboutUnsavedWork() {
        EditorDriver editor;
        editor.click(editor.pixelOfGround(0, 0));
        editor.answerWithButton("Cancel");
        editor.keys("Ctrl+N");
        editor.answerWithButton("Cancel");
        editor.keys("Ctrl+Q");
        editor.answerWithPath(fileOf(editor, "other.ship", {Cell(0), Cell(1)}));
        editor.answerWithButton("Cancel");
        editor.keys("Ctrl+O");
        editor.answerWithButton("Save");
        editor.onNextDialog([](QDialog& chooser) { chooser.reject(); });
        editor.keys("Ctrl+Q");
        QVERIFY(!editor.hasUnusedAnswers() && editor.window().isVisible());
        QCOMPARE(editor.blocks().blockCount(), 1U);

        editor.answerWithButton("Save");
        editor.answerWithPath(editor.scratchPath("kept.ship"));
        editor.keys("Ctrl+Q");
        QVERIFY(!editor.window().isVisible());
        QCOMPARE(blocksInFile(editor.scratchPath("kept.ship")), 1U);
    }

    void aBadFileIsNamedAndLeavesTheShipAlone() {
        EditorDriver editor;
        openThroughDialog(editor, fileOf(editor, "good.ship", {Cell(0), Cell(1)}));
        const char* const name = platform::isAllowedFileName("<b>") ? "<b>cut.ship" : "&amp;cut.ship";
        const QString bad = fileOf(editor, name, {Cell(0), Cell(9)});
        QVERIFY(QFile::resize(bad, 40));
        openThroughDialog(editor, bad);
        editor.answerWithButton("OK");
        QTRY_VERIFY(editor.lastMessage().startsWith(bad + ": "));
        QCOMPARE(editor.blocks().blockCount(), 8U);
        QCOMPARE(editor.document().displayName(), "good");
    }

    void aFailedSaveLeavesTheShipModifiedAndOpen() {
        EditorDriver editor;
        QVERIFY(QDir().mkpath(editor.scratchPath("gone")));
        openThroughDialog(editor, fileOf(editor, "gone/a.ship", {Cell(0), Cell(1)}));
        editor.click(editor.pixelOf(Cell(1), Direction::Up));
        QVERIFY(QDir(editor.scratchPath("gone")).removeRecursively());
        editor.answerWithButton("Save");
        editor.keys("Ctrl+Q");
        editor.answerWithButton("OK");
        QTRY_VERIFY(editor.lastMessage().contains("not saved.\n"));
        QVERIFY(editor.window().isVisible() && editor.window().isWindowModified());
    }

    void asksBeforeReplacingAnotherProgramsChanges() {
        EditorDriver editor;
        const QString path = fileOf(editor, "shared.ship", {Cell(0), Cell(1)});
        openThroughDialog(editor, path);
        editor.click(editor.pixelOf(Cell(1), Direction::Up));
        fileOf(editor, "shared.ship", {Cell(0), Cell(19)});
        editor.answerWithButton("Cancel");
        editor.keys("Ctrl+S");
        QCOMPARE(blocksInFile(path), 8000U);
        editor.answerWithButton("Replace");
        editor.keys("Ctrl+S");
        QCOMPARE(blocksInFile(path), 9U);
        QCOMPARE(blocksInFile(backupPathOf(path)), 8000U);
    }

    void editsDuringASaveStayUnsaved() {
        EditorDriver editor;
        editor.click(editor.pixelOfGround(0, 0));
        editor.workbench().files().saveTo(editor.scratchPath("a.ship"));
        editInOneStep(editor.document(), "late",
                      {{EditMode::Add, filledBox(Box::of(Cell(5)), blockOf("hull"))}});
        editor.settle();
        QCOMPARE(blocksInFile(editor.scratchPath("a.ship")), 1U);
        QVERIFY(editor.window().isWindowModified());
        editor.keys("Ctrl+Z");
        QVERIFY(!editor.window().isWindowModified());
    }

    void aSaveThatEndsLateDoesNotNameTheNextShip() {
        EditorDriver editor;
        editor.workbench().files().saveTo(editor.scratchPath("a.ship"));
        editor.document().reset(shipOf(filledBox(Box::of(Cell(0)), blockOf("hull"))), {});
        editor.settle();
        QCOMPARE(blocksInFile(editor.scratchPath("a.ship")), 0U);
        QCOMPARE(editor.document().origin().savePath, "");
    }

    void closingShowsAWriteThatLastsAndCanCancelIt() {
        EditorDriver editor;
        editor.workbench().jobs().start(
            Jobs::Kind::Writing, "Endless", &editor.window(),
            [](Progress progress) -> bool {
                for (;; QThread::msleep(1))
                    progress.throwIfCancelled();
            },
            [](bool) {});
        QTimer user;
        connect(&user, &QTimer::timeout, [&] {
            if (auto* const dialog = editor.window().findChild<QProgressDialog*>())
                dialog->findChild<QPushButton*>()->click();
        });
        user.start(10);
        QVERIFY(!editor.window().close());
        QVERIFY(!editor.workbench().jobs().activity());
    }

    void aWarningAboutTheProgramOutlastsTheShip() {
        EditorDriver editor;
        editor.workbench().messages().warn("Journal", {"Disk full"}, Messages::About::Program);
        editor.workbench().messages().warn("Opened", {"Colours reduced"});
        editor.keys("Ctrl+N");
        QVERIFY(editor.widget<QWidget>("programBanner").isVisible());
        QVERIFY(!editor.widget<QWidget>("warningBanner").isVisible());
    }

    void aRecoveredShipAsksBeforeReplacingItsFile() {
        EditorDriver editor;
        const QString path = fileOf(editor, "newer.ship", {Cell(0), Cell(1)});
        editor.workbench().files().show({shipOf(), {}}, {path, path, true});
        editor.answerWithButton("Cancel");
        editor.keys("Ctrl+S");
        QCOMPARE(blocksInFile(path), 8U);
    }

    void anExportThatFailsKeepsTheWindowOpen() {
        EditorDriver editor;
        editor.workbench().files().exportTo(shipOf(), editor.scratchPath("no folder/a.csv"));
        QVERIFY(!editor.window().close());
        editor.answerWithButton("OK");
        QTRY_VERIFY(editor.lastMessage().contains("a.csv"));
    }

    void anExportNeverTakesAnotherModelsCompanionFile() {
        const QTemporaryDir folder;
        const Ship ship = shipOf(filledBox({Cell(0), Cell(1)}, blockOf("hull")));
        for (const QString extension : {".obj", ".gltf"}) {
            const QString path = folder.filePath("a" + extension);
            writeShip(ship, path);
            writeShip(ship, path);
            QVERIFY(QFile::rename(path, folder.filePath("source" + extension)));
            QVERIFY_THROWS_EXCEPTION(FileError, writeShip(ship, path));
            QVERIFY(!QFile::exists(path));
        }
    }

    void aShipsOwnTypeIsLetGoBeforeTheShipIs() {
        EditorDriver editor;
        auto catalog = std::make_shared<Catalog>(*editor.document().ship().catalog);
        BlockType shield;
        shield.id = "shield";
        catalog->add(shield);
        editor.load(Ship(catalog));
        editor.clickItem("blocks", "blockTypes", "shield");
        editor.click(editor.pixelOfGround(0, 0));
        TypeId heldAtReset = 0;
        connect(
            &editor.document().history(), &History::changed, &editor.window(),
            [&] { heldAtReset = editor.workbench().tools().settings().options().block.type(); },
            Qt::SingleShotConnection);
        editor.load(shipOf());
        QCOMPARE(heldAtReset, blockOf("hull").type());
    }

    void aDroppedFileOpens() {
        EditorDriver editor(EditorDriver::Settings::Fresh, EditorDriver::Page::Welcome);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fileOf(editor, "dropped.csv", {Cell(0), Cell(2)}))});
        QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(editor.window().windowHandle(), &drop);
        QTRY_COMPARE(editor.blocks().blockCount(), 27U);
        QVERIFY(editor.workbench().viewport().isVisible());
    }

    void anExportSaysWhatItDropped() {
        EditorDriver editor;
        editor.load(shipOf(filledBox({Cell(0), Cell(1)}, blockOf("hull", Shape::Slope))));
        editor.answerWithPath(editor.scratchPath("out.vox"));
        editor.trigger("file.exportBlocks");
        QCOMPARE(blocksInFile(editor.scratchPath("out.vox")), 8U);
        const QWidget& banner = editor.widget<QWidget>("warningBanner");
        QVERIFY(banner.isVisible() && banner.findChild<QLabel*>()->text().contains("cube"));
    }

    void editsARealMagicaVoxelShip() {
        const QString path = corpusPath("vox/spaceship.vox");
        if (path.isEmpty())
            QSKIP("no corpus");
        EditorDriver editor;
        openThroughDialog(editor, path);
        const QPointF middle = editor.workbench().viewport().rect().center();
        editor.click(middle);
        QCOMPARE(editor.blocks().blockCount(), 2405U);
        editor.click(middle, Qt::ShiftModifier);
        editor.click(middle, Qt::ShiftModifier);
        QCOMPARE(editor.blocks().blockCount(), 2403U);
        editor.document().history().setIndex(0);
        QVERIFY(editor.blocks() == readShip(path).ship.blocks);
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(ShipFilesTest)
#include "ship_files_test.moc"
