#include "core/report/display_names.h"
#include "editor/document/document.h"
#include "editor/features/blocks/shape_choice.h"
#include "editor/features/blocks/ui/blocks_panel.h"
#include "editor/features/blocks/ui/shape_buttons.h"
#include "editor/features/blocks/ui/shape_limit.h"
#include "editor/features/feature.h"
#include "editor/shell/block_pictures.h"
#include "editor/shell/messages.h"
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
        : workbench_(workbench), shapes_(workbench.document(), workbench.tools().settings()) {
        auto* menu = new QMenu(&workbench.window());
        workbench.actions().adopt({"tools.block", tr("&Block"), Menu::Tools, 60}, menu->menuAction());
        for (const Shape shape : basicShapes)
            menu->addAction(addShape(shape));
        QAction* const steps =
            addStep("next", tr("Next Shape in Family"), ".", &ShapeChoice::stepInFamily, 1);
        menu->addActions(
            {steps, addStep("previous", tr("Previous Shape in Family"), ",", &ShapeChoice::stepInFamily, -1),
             addStep("nextFamily", tr("Next Family of Shapes"), "Shift+.", &ShapeChoice::stepFamily, 1),
             addStep("previousFamily", tr("Previous Family of Shapes"), "Shift+,", &ShapeChoice::stepFamily,
                     -1)});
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
        addShapeLimitAction(workbench);

        workbench.addPanel({.id = "blocks", .title = tr("Blocks"), .place = PanelPlace::UpperRight},
                           new BlocksPanel(workbench, shapes_));
        menu->insertAction(steps, workbench.actions().find("shape.palette"));
        menu->insertSeparator(workbench.actions().find("shape.palette"));
        connect(&shapes_, &ShapeChoice::changed, &workbench.actions(), &ActionRegistry::updateEnabled);
    }

private:
    QAction* addShape(Shape shape) {
        const ActionSpec spec{
            .id = "shape." + QString::fromUtf8(nameOf(shape)),
            .text = displayName(shape),
            .shortcut = QString::number(indexOf(shape) + 1),
            .enabledWhen = [this, shape] { return shape == Shape::Cube || shapes_.hasShapes(); }};
        QAction* const action =
            workbench_.actions().addToggle(spec, false, [this, shape](bool) { shapes_.choose(shape); });
        const auto follow = [this, action, shape] {
            action->setChecked(shapes_.current() == shape);
            action->setIcon(
                shapeIcon(workbench_.document().ship().catalog, sampleInShape(workbench_, shape)));
        };
        connect(&shapes_, &ShapeChoice::changed, this, follow);
        connect(action, &QAction::triggered, this, follow);
        follow();
        return action;
    }

    QAction* addStep(const QString& id, const QString& text, const QString& key,
                     void (ShapeChoice::*take)(int), int step) {
        const ActionSpec spec{.id = "shape." + id, .text = text, .shortcut = key, .enabledWhen = [this] {
                                  return shapes_.hasShapes();
                              }};
        return workbench_.actions().add(spec, [this, take, step] {
            (shapes_.*take)(step);
            const Shape shape = shapes_.current();
            workbench_.messages().status(displayName(familyOf(shape)) + " ▸ " + displayName(shape));
        });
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
        if (accepted)
            workbench_.document().restructure(
                tr("Set block size"), setBlockSize(workbench_.document().committedShip(), mainBody, metres));
    }

    Workbench& workbench_;
    ShapeChoice shapes_;
};

} // namespace

Feature blocksFeature() {
    return {Workbench::install<BlocksFeature>};
}

} // namespace hw
