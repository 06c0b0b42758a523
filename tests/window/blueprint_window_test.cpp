#include "core/formats/blueprint/blueprint_format.h"
#include "core/model/game/game_joints.h"
#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/storage/output_file.h"
#include "editor/document/jobs.h"
#include "editor/shell/ship_files.h"
#include "editor/tools/tool_box.h"
#include "tests/core/file_checks.h"
#include "tests/core/formats/blueprint/blueprint_parts.h"
#include "tests/window/editor_driver.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTest>

using namespace hw;
using namespace hw::test;

class BlueprintWindowTest : public QObject {
    Q_OBJECT

private slots:
    void opensEditsAndExportsOverAnOlderBlueprint() {
        EditorDriver editor;
        const BlueprintFolder folder{editor.scratchPath("Gull")};
        QVERIFY(QDir().mkdir(folder.path));
        writeFile(folder.documentPath(), furnishedBlueprint());
        writeFile(folder.cachePath(), "stale");
        editor.workbench().files().open(folder.documentPath());
        editor.settle();
        editor.clickItem("blocks", "blockTypes", "Reactor");
        editor.click(editor.pixelOf({1, 0, 0}, Direction::Up));

        QString summary;
        editor.onNextDialog([&](QDialog& dialog) {
            editor.workbench().jobs().finishAll(true);
            summary = dialog.findChild<QPlainTextEdit*>("blueprintSummary")->toPlainText();
            dialog.findChild<QLineEdit*>("blueprintFolder")->setText(editor.scratchPath({}));
            dialog.findChild<QCheckBox*>("stripOwners")->setChecked(true);
            QCoreApplication::postEvent(&dialog, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
        });
        editor.answerWithButton("Replace");
        editor.trigger("file.exportBlueprint");
        editor.settle();

        QVERIFY2(summary.contains("1 × Reactor"), qPrintable(summary));
        const QByteArray xml = contentsOf(folder.documentPath());
        QVERIFY(xml.contains("<Program>") && !xml.contains("Player One"));
        QCOMPARE(readShip(folder.documentPath()).ship.blocks.blockCount(), 5U);
        QVERIFY(!QImage(folder.thumbnailPath()).isNull());
        QVERIFY(!QFileInfo::exists(folder.cachePath()));
    }

    void theDialogsStartInTheGamesFolder() {
        EditorDriver editor;
        const auto restore = qScopeGuard([home = qgetenv("HOME"), appData = qgetenv("APPDATA")] {
            qputenv("HOME", home);
            qputenv("APPDATA", appData);
        });
        // Under Proton, the game is in a library on another disk.
        const QString appData = editor.scratchPath(
            "Spiele ä/steamapps/compatdata/244850/pfx/drive_c/users/steamuser/AppData/Roaming");
        const QString game = appData + "/SpaceEngineers/Blueprints/local";
        const QString steam = editor.scratchPath("home/.steam/steam/steamapps");
        QVERIFY(QDir().mkpath(game + "/Gull") && QDir().mkpath(steam));
        writeFile(steam + "/libraryfolders.vdf", "\"libraryfolders\"\n{\n\t\"1\"\n\t{\n\t\t\"path\"\t\t\"" +
                                                     editor.scratchPath("Spiele ä").toUtf8() +
                                                     "\"\n\t}\n}\n");
        writeFile(game + "/Gull/bp.sbc", furnishedBlueprint());
        qputenv("HOME", editor.scratchPath("home").toUtf8());
        qputenv("APPDATA", appData.toUtf8());

        QString shown;
        editor.onNextDialog([&](QDialog& dialog) {
            shown = dynamic_cast<QFileDialog&>(dialog).directory().path();
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText("Gull/bp.sbc");
            dialog.accept();
        });
        editor.trigger("file.openBlueprint");
        editor.settle();
        QCOMPARE(shown, game);
        QCOMPARE(editor.document().ship().blocks.blockCount(), 4U);

        const auto exportFolder = [&] {
            editor.onNextDialog([&](QDialog& dialog) {
                shown = dialog.findChild<QLineEdit*>("blueprintFolder")->text();
                dialog.reject();
            });
            editor.trigger("file.exportBlueprint");
            return QDir::fromNativeSeparators(shown);
        };
        QCOMPARE(exportFolder(), game);
        QSettings().setValue("folders/blueprints", steam);
        QCOMPARE(exportFolder(), steam);
        QSettings().setValue("folders/blueprints", steam + "/gone");
        QCOMPARE(exportFolder(), game);
    }

    void movingAJointedShipTakesItsGridsAlongAndIsUndone() {
        EditorDriver editor;
        writeFile(editor.scratchPath("tank.sbc"), jointedBlueprint());
        editor.workbench().files().open(editor.scratchPath("tank.sbc"));
        editor.settle();
        const Document& document = editor.workbench().document();
        const auto ramOnRotor = [&] {
            const Ship& ship = document.ship();
            const std::vector<CouplingBlock> couplings = couplingBlocksIn(ship);
            const auto rotor =
                std::ranges::find(couplings, "se:MotorStator/LargeStator",
                                  [&](const CouplingBlock& each) { return ship.typeOf(each.block).id; });
            return rotor->frame(*ship.catalog).inverse() *
                   ship.bodies().node(ship.bodies().named("Ram")->id).placement;
        };
        const Ship before = document.ship();
        const Placement stance = ramOnRotor();
        editor.trigger("select.all");
        editor.trigger("selection.yaw");
        editor.settle();
        QVERIFY(document.ship().blocks != before.blocks);
        QVERIFY(ramOnRotor().isNear(stance));
        editor.trigger("edit.undo");
        QVERIFY(document.ship() == before);
    }

    void aBlockOfSeveralCellsActsAsOne() {
        EditorDriver editor;
        const auto isWhole = [&](std::uint64_t blocks) {
            return editor.blocks().blockCount() == blocks && editor.blocks().cellCount() == blocks * 36;
        };
        const auto topCorner = [&] { return editor.pixelOf(editor.blocks().bounds().max, Direction::Up); };
        editor.clickItem("blocks", "blockTypes", "Large thruster");
        editor.click(editor.pixelOfGround(5, 0));
        QVERIFY(isWhole(1));
        editor.keys("F");
        editor.settle();

        editor.clickItem("colors", "swatches", "#b03030");
        editor.trigger("tool.paint");
        editor.click(topCorner());
        for (const BlockTally& tally : tallyBlocks(editor.blocks()))
            QCOMPARE(tally.block.color(), 0xB03030U);

        editor.clickItem("blocks", "blockTypes", "Hull");
        editor.trigger("tool.pick");
        editor.click(topCorner());
        editor.trigger("tool.erase");
        editor.click(topCorner());
        QVERIFY(editor.blocks().empty());

        editor.trigger("symmetry.x");
        editor.trigger("tool.place");
        editor.click(editor.pixelOfGround(5, 0));
        QVERIFY(isWhole(2));

        editor.trigger("symmetry.x");
        const glm::ivec3 size = editor.blocks().bounds().size();
        editor.trigger("select.all");
        editor.trigger("selection.yaw");
        editor.settle();
        QVERIFY(isWhole(2));
        QVERIFY(editor.blocks().bounds().size() != size);
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(BlueprintWindowTest)
#include "blueprint_window_test.moc"
