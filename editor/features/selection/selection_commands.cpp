#include "editor/features/selection/selection_commands.h"

#include "core/edit/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/operations/arranging.h"
#include "editor/document/document.h"
#include "editor/tools/tool_box.h"

namespace hw {

void SelectionCommands::eraseSelection(const QString& name) {
    tools_.run(name, hw::eraseSelection);
}

void SelectionCommands::paintSelection() {
    const Block chosen = tools_.settings().options().block;
    tools_.run(tr("Paint"), [=](const EditTarget& target, Progress progress) {
        return hw::paintSelection(target, chosen, progress);
    });
}

void SelectionCommands::repeat(Direction direction, int copies, int gap) {
    tools_.run(tr("Repeat"), [=](const EditTarget& target, Progress progress) {
        return repeatSelection(target, direction, copies, gap, progress);
    });
}

void SelectionCommands::selectAll() {
    const Ship& ship = document_.committedShip();
    document_.setSelection(withWholeBlocks(within(ship.blocks, document_.section().shown()), *ship.catalog));
}

void SelectionCommands::invertSelection() {
    const Ship& ship = document_.committedShip();
    const Octree others = without(within(ship.blocks, document_.section().shown()), document_.selection());
    document_.setSelection(withWholeBlocks(others, *ship.catalog));
}

} // namespace hw
