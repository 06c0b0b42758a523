#include "core/report/display_names.h"
#include "editor/document/document.h"
#include "editor/features/blocks/ui/blocks_panel.h"
#include "editor/features/feature.h"
#include "editor/shell/block_pictures.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>
#include <QInputDialog>
#include <QMenu>

namespace hw {
namespace {

/// Choosing the block to place, and the size of all blocks.
class BlocksFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(BlocksFeature)

public:
    explicit BlocksFeature(Workbench& workbench)
        : workbench_(workbench), settings_(workbench.tools().settings()) {
        auto* menu = new QMenu(&workbench.window());
        workbench.actions().adopt({"tools.block", tr("&Block"), Menu::Tools, 60}, menu->menuAction());
        for (const Shape shape : basicShapes)
            menu->addAction(addShape(shape));
        menu->addSeparator();
        menu->addAction(
            addTurn("turn", tr("Turn"), "R", 1, tr("Turn the block or the paste about the upright axis.")));
        menu->addAction(addTurn("tip", tr("Tip"), "T", 0, tr("Tip the block or the paste, nose up.")));
        menu->addAction(
            addTurn("roll", tr("Roll"), "Y", 2, tr("Roll the block or the paste about the ship's length.")));
        workbench.actions().add({"ship.blockSize",
                                 tr("Block Si&ze…"),
                                 Menu::Ship,
                                 90,
                                 {},
                                 {},
                                 tr("Set how many metres one block measures.")},
                                [this] { askBlockSize(); });

        workbench.addPanel({.id = "blocks", .title = tr("Blocks"), .place = PanelPlace::UpperRight},
                           new BlocksPanel(workbench));
    }

private:
    QAction* addShape(Shape shape) {
        const ActionSpec spec{
            .id = "shape." + QString::fromUtf8(nameOf(shape)),
            .text = displayName(shape),
            .shortcut = QString::number(indexOf(shape) + 1),
            .enabledWhen = [this, shape] {
                return workbench_.document().ship().typeOf(settings_.options().block).allows(shape);
            }};
        QAction* const action = workbench_.actions().addToggle(spec, false, [this, shape](bool) {
            settings_.update([&](ToolOptions& options) {
                options.block = options.block.withShape(shape);
                options.fitsNeighbors = true;
            });
        });
        const auto follow = [this, action, shape, enabled = spec.enabledWhen] {
            const Block block = settings_.options().block;
            const CatalogPtr& catalog = workbench_.document().ship().catalog;
            action->setChecked(block.shape() == shape);
            action->setEnabled(enabled());
            // The others are turned so that their slanted face is seen.
            const Block sample = enabled() ? block : catalog->block("hull");
            const Orientation showy = shape == Shape::InverseCorner
                                          ? *Orientation::from(Direction::Fore, Direction::Starboard)
                                          : Orientation::facing(Direction::Aft);
            const bool asChosen =
                block.shape() == shape && (shape == Shape::Cube || !settings_.options().fitsNeighbors);
            action->setIcon(
                blockIcon(catalog, asChosen ? block : sample.withShape(shape).withOrientation(showy)));
        };
        connect(&settings_, &ToolSettings::changed, this, follow);
        connect(action, &QAction::triggered, this, follow);
        follow();
        return action;
    }

    QAction* addTurn(const QString& id, const QString& text, const QString& key, int axis,
                     const QString& description) {
        return workbench_.actions().add(
            {"block." + id, text, Menu::None, 0, key, id, description},
            [this, axis] { workbench_.tools().turn(AxisMap::quarterTurns(axis, 1)); });
    }

    void askBlockSize() {
        bool accepted = false;
        const double metres = QInputDialog::getDouble(
            &workbench_.window(), tr("Block Size"), tr("Metres per block:"),
            workbench_.document().ship().blockSizeM, 0.001, 1000, 3, &accepted, {}, 0.5);
        ShipProperties properties = workbench_.document().committedShip().properties();
        properties.blockSizeM = metres;
        if (accepted)
            workbench_.document().setProperties(tr("Set block size"), properties);
    }

    Workbench& workbench_;
    ToolSettings& settings_;
};

} // namespace

Feature blocksFeature() {
    return {Workbench::install<BlocksFeature>};
}

} // namespace hw
