#include "editor/tools/arranging/ship_commands.h"

#include "core/edit/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/operations/arranging.h"
#include "core/operations/shaping.h"
#include "core/operations/whole_ship.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/tools/tool_box.h"

namespace hw {

void ShipCommands::smooth() {
    tools_.run(tr("Smooth"), hw::smooth, tr("There is no step to put a slope on."));
}

void ShipCommands::hollow(int thickness) {
    tools_.run(
        tr("Hollow"),
        [=](const EditTarget& target, Progress progress) { return hw::hollow(target, thickness, progress); },
        tr("Nothing is thick enough to be hollowed."));
}

void ShipCommands::fillInside() {
    const Block chosen = tools_.settings().options().block;
    tools_.run(
        tr("Fill inside"),
        [=](const EditTarget& target, Progress progress) { return hw::fillInside(target, chosen, progress); },
        tr("There is no closed room to fill."));
}

void ShipCommands::replaceColor(Color from, Color to) {
    tools_.run(
        tr("Replace colour"),
        [=](const EditTarget& target, Progress progress) {
            return hw::replaceColor(target, from, to, progress);
        },
        tr("No block was changed."));
}

void ShipCommands::replaceType(TypeId from, TypeId to) {
    tools_.run(
        tr("Replace type"),
        [=](const EditTarget& target, Progress progress) {
            return hw::replaceType(target, from, to, progress);
        },
        tr("No block was changed."));
}

void ShipCommands::mirrorHalf(Direction kept, int planeHalfCells) {
    tools_.run(
        tr("Mirror half"),
        [=](const EditTarget& target, Progress progress) {
            return hw::mirrorHalf(target, kept, planeHalfCells, progress);
        },
        tr("That half is empty, or the halves are the same already."));
}

void ShipCommands::eraseSelection(const QString& name) {
    tools_.run(name, hw::eraseSelection);
}

void ShipCommands::paintSelection() {
    const Block chosen = tools_.settings().options().block;
    tools_.run(tr("Paint"), [=](const EditTarget& target, Progress progress) {
        return hw::paintSelection(target, chosen, progress);
    });
}

void ShipCommands::repeat(Direction direction, int copies, int gap) {
    tools_.run(tr("Repeat"), [=](const EditTarget& target, Progress progress) {
        return repeatSelection(target, direction, copies, gap, progress);
    });
}

void ShipCommands::selectAll() {
    const Ship& ship = document_.committedShip();
    document_.setSelection(withWholeBlocks(within(ship.blocks, document_.section().shown()), *ship.catalog));
}

void ShipCommands::invertSelection() {
    const Ship& ship = document_.committedShip();
    const Octree others = without(within(ship.blocks, document_.section().shown()), document_.selection());
    document_.setSelection(withWholeBlocks(others, *ship.catalog));
}

} // namespace hw
