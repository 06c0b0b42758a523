#include "core/edit/large_blocks.h"
#include "core/edit/smooth.h"
#include "core/edit/solids.h"
#include "editor/document/document.h"
#include "editor/features/drawing/drawing_tools.h"
#include "editor/features/drawing/stroke_tool.h"
#include "editor/tools/ghosts.h"

namespace hw {
namespace {

/// Exhausts and muzzles point away from the face, a turret stands on it, and a door opens on to free cells.
Orientation naturalTurn(const Ship& ship, Block block, const Aim& aim, const Cell& cell) {
    const BlockType& type = ship.typeOf(block);
    if (type.kind == BlockKind::Gun && type.hasSeveralCells())
        return Orientation::from(axisOf(aim.side) == 2 ? Direction::Up : Direction::Fore, aim.side)
            .value_or(Orientation());
    if (type.kind == BlockKind::Thruster)
        return Orientation::facing(aim.block ? aim.side : Direction::Aft);
    if (type.kind == BlockKind::Gun)
        return Orientation::facing(aim.block ? aim.side : Direction::Fore);
    if (type.kind == BlockKind::Door)
        for (const Direction through : {Direction::Fore, Direction::Starboard, Direction::Up})
            if (!ship.blocks.neighbor(cell, through) && !ship.blocks.neighbor(cell, opposite(through)))
                return Orientation::facing(through);
    return block.orientation();
}

class PlaceTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(hw::PlaceTool)

public:
    using StrokeTool::StrokeTool;

    bool turn(const AxisMap& /*map*/) override {
        // The turn starts from what the ghost shows.
        if (!shown_.pending.empty() && !erases())
            settings().update([&](ToolOptions& options) { options.block = ghostBlock_; });
        return false;
    }

private:
    bool erases() const { return modifiers().testFlag(Qt::ShiftModifier); }

    bool replaces(const Aim& aim) const {
        return aim.block && (modifiers().testFlag(Qt::ControlModifier) ||
                             !document().section().shown().contains(aim.outer()));
    }

    Block blockFor(const Aim& aim, const ToolInput& input) const {
        const Block block = chosenBlock();
        const Cell cell = replaces(aim) ? aim.cell : aim.outer();
        if (!settings().options().fitsNeighbors)
            return block;
        if (ship().typeOf(block).isDirectional())
            return block.withOrientation(naturalTurn(ship(), block, aim, cell));
        return fittedToNeighbors(ship(), cell, block, opposite(aim.side), input.view.forward);
    }

    Edit editAt(const Aim& aim, const ToolInput& input) const override {
        if (erases())
            return drawnEdit(ship(), aim.block ? singleCell(aim.cell) : Octree(), DrawMode::Erase, {});
        const Block block = blockFor(aim, input);
        const glm::ivec3 extent = ship().catalog->extentOf(block);
        Cell corner = aim.cornerFor(extent);
        if (replaces(aim))
            corner -= vectorOf(aim.side) * extent;
        if (!Box::world().contains(Box{corner, corner + extent - 1}))
            return {};
        return {replaces(aim) ? EditMode::Set : EditMode::Add, wholeBlock(corner, block, *ship().catalog)};
    }

    void preview(const Aim& aim, const ToolInput& input) override {
        const Edit edit = editAt(aim, input);
        ghostBlock_ = blockFor(aim, input);
        showEdit(edit);
        if (!edit.cells.empty() && !erases() && (shown_.ghosts.empty() || replaces(aim)))
            shown_.sketch.addOutline(edit.cells.bounds(),
                                     shown_.ghosts.empty() ? Ink{eraseTint, 1, 2, true} : outlineInk);
    }

    QString stepName() const override { return erases() ? tr("Erase") : tr("Place"); }

    QString excuse() const override {
        if (erases() || !ship().typeOf(chosenBlock()).hasSeveralCells())
            return {};
        return tr("The block does not fit there. It needs empty cells, and must be centred on any mirror "
                  "plane that it crosses.");
    }

    QString hint() const override {
        return erases() ? tr("Click or drag to erase")
                        : tr("Click or drag to place · Shift: erase · Ctrl: replace · Alt: pick");
    }

    Block ghostBlock_;
};

} // namespace

ToolInfo placeTool() {
    return {"place",
            PlaceTool::tr("Place"),
            PlaceTool::tr("Put the chosen block on a face or on the grid."),
            "A",
            0,
            BlockTools,
            makeTool<PlaceTool>};
}

} // namespace hw
