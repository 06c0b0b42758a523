#include "core/edit/mounted_turn.h"
#include "core/edit/neighbor_fit.h"
#include "core/edit/solids.h"
#include "core/model/large_blocks.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/features/drawing/drawing_tools.h"
#include "editor/features/drawing/slope_drag.h"
#include "editor/features/drawing/stroke_tool.h"
#include "editor/tools/ghosts.h"

namespace hw {
namespace {

/// Exhausts and muzzles point away from the face, a turret stands on it, and a door opens on to free cells.
Orientation naturalTurn(const Grid& grid, Block block, const Aim& aim, const Cell& cell) {
    const BlockType& type = grid.typeOf(block);
    if (type.kind == BlockKind::Gun && type.hasSeveralCells() && !type.isFromGame())
        return Orientation::from(axisOf(aim.side) == 2 ? Direction::Up : Direction::Fore, aim.side)
            .value_or(Orientation());
    if (type.kind == BlockKind::Thruster)
        return Orientation::facing(aim.block ? aim.side : Direction::Aft);
    if (type.kind == BlockKind::Gun)
        return Orientation::facing(aim.block ? aim.side : Direction::Fore);
    if (type.kind == BlockKind::Door)
        for (const Direction through : {Direction::Fore, Direction::Starboard, Direction::Up})
            if (!grid.blocks.neighbor(cell, through) && !grid.blocks.neighbor(cell, opposite(through)))
                return Orientation::facing(through);
    return block.orientation();
}

class PlaceTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(hw::PlaceTool)

public:
    using StrokeTool::StrokeTool;

    void drag(const ToolInput& input) override {
        if (!laying_) {
            StrokeTool::drag(input);
            return;
        }
        laying_->drag.follow(input);
        showLaying();
    }

    void release(const ToolInput& input) override {
        const std::optional<Laying> laying = std::exchange(laying_, {});
        if (!laying) {
            StrokeTool::release(input);
            return;
        }
        const std::optional<LongSlope> slope = laying->drag.slope(grid().blocks, laying->piece);
        editInJob(document(), jobs(), slope ? tr("Lay slope") : stepName(),
                  [click = laying->click, slope](const Grid& grid, Progress progress) {
                      return std::vector{slope ? Edit{click.mode, blocksOf(*slope, *grid.catalog, progress)}
                                               : click};
                  });
    }

    QStringList numberNames() const override {
        return laying_ ? QStringList{tr("Length"), tr("Width")} : QStringList();
    }

    bool cancel() override { return std::exchange(laying_, {}).has_value() || StrokeTool::cancel(); }

    bool turn(const AxisMap& /*map*/) override {
        if (laying_) {
            laying_->drag.reverse();
            showLaying();
            return true;
        }
        // The turn starts from what the ghost shows.
        if (!shown_.pending.empty() && !erases())
            settings().update(
                [&](ToolOptions& options) { options.block = grid().catalog->plain(ghostBlock_); });
        return false;
    }

private:
    /// The button is down with a piece of a long slope in hand.
    struct Laying {
        SlopeDrag drag;
        Block piece;
        /// What happens if the pointer stays where it is.
        Edit click;
    };

    bool laysSlopes() const { return !erases() && !slopePiecesOf(chosenBlock().shape()).empty(); }

    void begin(const Aim& aim, const ToolInput& input) override {
        if (laysSlopes())
            laying_ = {
                {aim, replaces(aim) ? aim.cell : aim.outer(), input}, chosenBlock(), editAt(aim, input)};
        else
            StrokeTool::begin(aim, input);
    }

    void showLaying() {
        shown_ = {};
        const std::optional<LongSlope> slope = laying_->drag.slope(grid().blocks, laying_->piece);
        if (!slope) {
            showEdit(laying_->click);
            return;
        }
        if (slope->cellCount() <= maxGhostCells && Box::world().contains(slope->bounds()))
            showEdit({laying_->click.mode, blocksOf(*slope, *grid().catalog)});
        shown_.sketch.addOutline(slope->bounds(), outlineInk);
        shown_.label = sizeText(slope->bounds().size());
    }

    bool erases() const { return modifiers().testFlag(Qt::ShiftModifier); }

    bool replaces(const Aim& aim) const {
        return aim.block &&
               (modifiers().testFlag(Qt::ControlModifier) || !document().shown().contains(aim.outer()));
    }

    Block blockFor(const Aim& aim, const ToolInput& input) const {
        const Block block = chosenBlock();
        const Cell cell = replaces(aim) ? aim.cell : aim.outer();
        if (!settings().options().fitsNeighbors)
            return block;
        if (grid().typeOf(block).isDirectional()) {
            const Orientation natural = naturalTurn(grid(), block, aim, cell);
            const GameBlock* const game = grid().catalog->gameBlock(block.type());
            return block.withOrientation(game && aim.block ? mountedTurn(*game, natural, aim.side) : natural);
        }
        return fittedToNeighbors(grid(), cell, block, opposite(aim.side), input.view.forward);
    }

    Edit editAt(const Aim& aim, const ToolInput& input) const override {
        if (erases())
            return drawnEdit(grid(), aim.block ? singleCell(aim.cell) : Octree(), DrawMode::Erase, {});
        const Block block = blockFor(aim, input);
        const glm::ivec3 extent = grid().catalog->extentOf(block);
        Cell corner = aim.cornerFor(extent);
        if (replaces(aim))
            corner -= vectorOf(aim.side) * extent;
        if (!Box::world().contains(Box{corner, corner + extent - 1}))
            return {};
        return {replaces(aim) ? EditMode::Set : EditMode::Add, wholeBlock(corner, block, *grid().catalog)};
    }

    void preview(const Aim& aim, const ToolInput& input) override {
        const Edit edit = editAt(aim, input);
        ghostBlock_ = blockFor(aim, input);
        showEdit(edit);
        if (!edit.cells.empty() && !erases() && (shown_.ghosts.empty() || replaces(aim)))
            shown_.sketch.addOutline(edit.cells.bounds(),
                                     shown_.ghosts.empty() ? Ink{eraseTint, 1, 2, true} : outlineInk);
        if (!aim.block || erases() || replaces(aim) || shown_.ghosts.empty())
            return;
        warnIfLoose(shown_, document(), edit.cells);
        if (!shown_.label.isEmpty() && aim.block.shape() != Shape::Cube)
            shown_.label += '\n' + tr("Hold Ctrl to set it into the slope.");
    }

    QString stepName() const override { return erases() ? tr("Erase") : tr("Place"); }

    QString excuse() const override {
        if (erases() || !grid().typeOf(chosenBlock()).hasSeveralCells())
            return {};
        return tr("The block does not fit there. It needs empty cells, and must be centred on any mirror "
                  "plane that it crosses.");
    }

    QString hint() const override {
        if (laying_)
            return tr("Drag on to lengthen the slope, and sideways to widen it · %1: reverse · Esc: cancel")
                .arg("{block.turn}");
        if (laysSlopes())
            return tr("Click to place a piece, or drag to lay the slope · Shift: erase · Ctrl: replace · "
                      "Alt: pick");
        return erases() ? tr("Click or drag to erase")
                        : tr("Click or drag to place · Shift: erase · Ctrl: replace · Alt: pick");
    }

    Block ghostBlock_;
    std::optional<Laying> laying_;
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
