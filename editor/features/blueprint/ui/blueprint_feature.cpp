#include "core/formats/format_table.h"
#include "core/storage/image_file.h"
#include "editor/document/document.h"
#include "editor/features/blueprint/game_folder.h"
#include "editor/features/blueprint/ui/blueprint_dialog.h"
#include "editor/features/blueprint/ui/game_blocks_panel.h"
#include "editor/features/feature.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/messages.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/workbench.h"
#include "render/picture.h"

#include <QCoreApplication>
#include <QDockWidget>

namespace hw {
namespace {

class BlueprintFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(BlueprintFeature)

public:
    explicit BlueprintFeature(Workbench& workbench) : workbench_(workbench) {
        workbench.files().claimExport(blueprintExtension);
        workbench.actions().add({.id = "file.openBlueprint",
                                 .text = tr("Open Bl&ueprint…"),
                                 .menu = Menu::File,
                                 .group = 20,
                                 .description = tr("Open one of your Space Engineers blueprints.")},
                                [this] { openBlueprint(); });
        workbench.actions().add({.id = "file.exportBlueprint",
                                 .text = tr("Export B&lueprint…"),
                                 .menu = Menu::File,
                                 .group = 20,
                                 .icon = "blueprint",
                                 .description = tr("Write the ship as a Space Engineers blueprint."),
                                 .enabledWhen = [this] { return workbench_.document().ship().hasBlocks(); }},
                                [this] { exportBlueprint(); });

        auto* const blocks = new GameBlocksPanel(workbench);
        QDockWidget* const dock =
            workbench.addPanel({"gameBlocks", tr("Game Blocks"), PanelPlace::UpperLeft, false}, blocks);
        workbench.actions().add({.id = "blueprint.findBlock",
                                 .text = tr("Find a Space Engineers Block"),
                                 .menu = Menu::Tools,
                                 .group = 60,
                                 .description = tr("Choose any of the game's blocks to place.")},
                                [dock, blocks] {
                                    revealPanel(*dock);
                                    blocks->startSearch();
                                });
    }

private:
    static QByteArray thumbnailPngOf(const Ship& ship, Progress progress) {
        PictureOptions options;
        options.size = {640, 360};
        return encodePng(renderPicture(ship, options, progress));
    }

    void openBlueprint() {
        const auto isBlueprint = [](const Format& format) { return format.extension == blueprintExtension; };
        workbench_.files().openChosen({"openBlueprint", tr("Open Blueprint"),
                                       filtersOf(formatsWhere(isBlueprint)), gameBlueprintFolder()});
    }

    void exportBlueprint() {
        const Ship ship = workbench_.document().committedShip();
        BlueprintDialog dialog(&workbench_.window(), workbench_.jobs(), ship,
                               workbench_.document().displayName());
        if (dialog.exec() != QDialog::Accepted)
            return;
        const QString name = dialog.options().name;
        workbench_.jobs().start(
            Jobs::Kind::Writing, tr("Exporting %1").arg(name), this,
            [ship, folder = dialog.folder(), options = dialog.options(),
             removeCache = dialog.removesCache()](Progress progress) {
                return folder.write(ship, options, thumbnailPngOf(ship, progress.stage(0, 0.3)), removeCache,
                                    progress.stage(0.3, 1));
            },
            [this, name](const QStringList& notes) {
                workbench_.messages().status(tr("Exported %1").arg(name));
                workbench_.messages().warn(tr("Exported %1").arg(name), notes);
            });
    }

    Workbench& workbench_;
};

} // namespace

Feature blueprintFeature() {
    return {Workbench::install<BlueprintFeature>};
}

} // namespace hw
