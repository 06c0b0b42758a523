#include "editor/tools/arranging/ship_commands.h"

#include "core/edit/halves.h"
#include "core/edit/hollow.h"
#include "core/edit/large_blocks.h"
#include "core/edit/replace.h"
#include "core/edit/selection.h"
#include "core/edit/smooth.h"
#include "core/edit/transform.h"
#include "core/model/octree_algebra.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/tools/tool_box.h"

namespace hw {
namespace {

/// The cells of `edit` that are shown, or whose mirror images are.
Octree reachableCells(const Ship& ship, const Edit& edit, const EditRules& rules) {
    if (rules.shown.contains(edit.cells.bounds()))
        return edit.cells;
    const Octree reach = withMirroredCells(within(edit.cells, rules.shown), rules.symmetry);
    return withWholeBlocks(within(edit.cells, reach), *ship.catalog);
}

} // namespace

void ShipCommands::editScope(const QString& name, const QString& excuse, const Scoped& edit) {
    // The scope is mirrored, not the result: each side is judged by its own blocks, so where the sides
    // differ the hollow of one cannot cut through the wall of the other.
    const auto work = [edit, selection = document_.selection()](const Ship& ship, const EditRules& rules,
                                                                Progress progress) {
        const Octree scope =
            selection.empty()
                ? ship.blocks
                : selectedBlocks(ship, withMirroredCells(selection, rules.symmetry, progress.stage(0, 0.1)));
        const Edit wanted = edit(ship, scope, progress.stage(0.1, 0.9));
        EditOutcome outcome{ship, std::nullopt};
        outcome.ship.blocks = applyEdits(ship, {{wanted.mode, reachableCells(ship, wanted, rules)}}, {},
                                         progress.stage(0.9, 1));
        // So that a move does not leave the new slopes behind.
        if (wanted.mode == EditMode::Add && !selection.empty())
            outcome.selection = overlaid(selection, within(wanted.cells, selection.bounds().grown(1)));
        return outcome;
    };
    commitInJob(document_, jobs_, name, work, [tools = &tools_, excuse](bool changed) {
        if (!changed)
            emit tools->notice(excuse);
    });
}

void ShipCommands::smooth() {
    editScope(tr("Smooth"), tr("There is no step to put a slope on."),
              [](const Ship& ship, const Octree& scope, Progress progress) {
                  return Edit{EditMode::Add, slopesOn(ship, scope, progress)};
              });
}

void ShipCommands::hollow(int thickness) {
    editScope(
        tr("Hollow"), tr("Nothing is thick enough to be hollowed."),
        [thickness](const Ship& ship, const Octree& scope, Progress progress) {
            return Edit{EditMode::Erase, blocksInsideWall(Ship(ship.catalog, scope), thickness, progress)};
        });
}

void ShipCommands::fillInside() {
    editScope(tr("Fill inside"), tr("There is no closed room to fill."),
              [chosen = tools_.settings().options().block](const Ship& ship, const Octree& scope,
                                                           Progress progress) {
                  const Block cube = ship.catalog->normalized(chosen.withShape(Shape::Cube));
                  const Octree rooms = enclosedCells(scope, progress.stage(0, 0.6));
                  const Octree filled = filledWith(rooms, cube, *ship.catalog);
                  return Edit{EditMode::Add, within(withMirrorImages(filled, *ship.catalog, ship.symmetry,
                                                                     progress.stage(0.6, 1)),
                                                    rooms)};
              });
}

void ShipCommands::replaceColor(Color from, Color to) {
    editScope(tr("Replace colour"), tr("No block was changed."),
              [=](const Ship&, const Octree& scope, Progress progress) {
                  return Edit{EditMode::Replace, withColorReplaced(scope, from, to, progress)};
              });
}

void ShipCommands::replaceType(TypeId from, TypeId to) {
    editScope(tr("Replace type"), tr("No block was changed."),
              [=](const Ship& ship, const Octree& scope, Progress progress) {
                  return Edit{EditMode::Replace, withTypeReplaced(scope, *ship.catalog, from, to, progress)};
              });
}

void ShipCommands::mirrorHalf(Direction kept, int planeHalfCells) {
    const auto work = [=](const Ship& ship, const EditRules& /*rules*/, Progress progress) {
        EditOutcome outcome{ship, std::nullopt};
        const Box side = sideOfPlane(axisOf(kept), {true, planeHalfCells}, isPositive(kept));
        if (side.intersects(ship.blocks.bounds()))
            outcome.ship.blocks = withHalfMirrored(ship, kept, planeHalfCells, progress);
        if (outcome.ship.blocks != ship.blocks)
            outcome.ship.symmetry[axisOf(kept)].moveTo(planeHalfCells);
        return outcome;
    };
    commitInJob(document_, jobs_, tr("Mirror half"), work, [tools = &tools_](bool changed) {
        if (!changed)
            emit tools->notice(tr("That half is empty, or the halves are the same already."));
    });
}

void ShipCommands::eraseSelection(const QString& name) {
    editInJob(document_, jobs_, name, [selection = document_.selection()](const Ship&, Progress) {
        return std::vector<Edit>{{EditMode::Erase, selection}};
    });
}

void ShipCommands::paintSelection() {
    editInJob(document_, jobs_, tr("Paint"),
              [selection = document_.selection(), block = tools_.settings().options().block](const Ship&,
                                                                                             Progress) {
                  return std::vector<Edit>{
                      {EditMode::Paint, withBlocksChanged(selection, [&](Block) { return block; })}};
              });
}

void ShipCommands::repeat(Direction direction, int copies, int gap) {
    const auto work = [=, selection = document_.selection()](const Ship& ship, const EditRules& rules,
                                                             Progress progress) {
        const Octree blocks = selectedBlocks(ship, within(selection, rules.shown));
        const int step = blocks.bounds().size()[axisOf(direction)] + gap;
        const Octree row = repeated(blocks, vectorOf(direction) * step, copies, progress.stage(0, 0.6));
        EditOutcome outcome{ship, overlaid(blocks, within(row, rules.shown))};
        outcome.ship.blocks = applyEdits(ship, {{EditMode::Set, row}}, rules, progress.stage(0.6, 1));
        return outcome;
    };
    commitInJob(document_, jobs_, tr("Repeat"), work);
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
