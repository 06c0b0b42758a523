#include "editor/features/selection/selection_commands.h"

#include "core/model/large_blocks.h"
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
    const Grid& grid = document_.committedGrid();
    document_.setSelection(withWholeBlocks(within(grid.blocks, document_.shown()), *grid.catalog));
}

void SelectionCommands::invertSelection() {
    const Grid& grid = document_.committedGrid();
    const Octree others = without(within(grid.blocks, document_.shown()), document_.selection());
    document_.setSelection(withWholeBlocks(others, *grid.catalog));
}

} // namespace hw
