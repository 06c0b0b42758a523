#include "editor/features/drawing/drawing_tool.h"

#include "core/edit/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/report/display_names.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/tool_box.h"

namespace hw {

Edit drawnEdit(const Ship& ship, const Octree& cells, DrawMode mode, Block block) {
    if (mode == DrawMode::Erase)
        return {EditMode::Erase, cells};
    if (mode == DrawMode::Paint)
        return {EditMode::Paint, withBlocksChanged(cells, [&](Block) { return block; })};
    if (mode == DrawMode::Replace && block.shape() == Shape::Cube && ship.typeOf(block).allShapes &&
        !ship.typeOf(block).hasSeveralCells())
        return {EditMode::Replace, withBlocksChanged(within(ship.blocks, cells), [&](Block old) {
                    return ship.catalog->normalized(block.withPose(old.pose()));
                })};
    return {mode == DrawMode::Add ? EditMode::Add : EditMode::Replace,
            filledWith(cells, block, *ship.catalog)};
}

void DrawingTool::hover(const ToolInput& input) {
    modifiers_ = input.modifiers;
    shown_ = {};
    const std::optional<Aim> aim = aimAt(document(), input);
    if (!aim)
        return;
    shown_.cell = aim->block ? aim->cell : aim->outer();
    if (!picks()) {
        preview(*aim, input);
    } else if (aim->block) {
        shown_.sketch.addOutline(ship().catalog->cellsOf(aim->cell, aim->block), outlineInk);
        shown_.label = displayName(ship().typeOf(aim->block));
    }
}

void DrawingTool::press(const ToolInput& input) {
    const std::optional<Aim> aim = aimAt(document(), input);
    if (aim && !picks()) {
        begin(*aim, input);
    } else if (aim && aim->block) {
        const Block picked = aim->block.withOffset(Cell(0));
        settings().update([&](ToolOptions& options) {
            options.block = picked;
            options.fitsNeighbors = picked.shape() == Shape::Cube && !ship().typeOf(picked).isDirectional();
        });
    }
}

void DrawingTool::leave() {
    shown_ = {};
    modifiers_ = {};
}

ToolFeedback DrawingTool::feedback() const {
    ToolFeedback feedback = shown_;
    feedback.hint = picks() ? tr("Click a block to take its type, shape, turn and colour") : hint();
    return feedback;
}

const Ship& DrawingTool::ship() const {
    return document().committedShip();
}

DrawMode DrawingTool::mode() const {
    return modifiers_.testFlag(Qt::ShiftModifier) ? DrawMode::Erase : settings().options().mode;
}

Block DrawingTool::chosenBlock() const {
    return ship().catalog->normalized(settings().options().block);
}

Cell DrawingTool::targetOf(const Aim& aim) const {
    const bool isCutFace = !document().section().shown().contains(aim.outer());
    return aim.block && (mode() != DrawMode::Add || isCutFace) ? aim.cell : aim.outer();
}

void DrawingTool::showEdit(const Edit& edit) {
    shown_.ghosts = ghostsOf(document(), edit);
    shown_.pending.clear();
    if (!shown_.ghosts.empty())
        shown_.pending = {edit};
}

void DrawingTool::commitCells(const QString& name, DrawMode mode,
                              std::function<Octree(const Ship&, Progress)> cells) {
    commitEdits(name, mode,
                [cells = std::move(cells), mode, block = chosenBlock()](const Ship& ship, Progress progress) {
                    return std::vector{drawnEdit(ship, cells(ship, progress), mode, block)};
                });
}

void DrawingTool::commitEdits(const QString& name, DrawMode mode,
                              std::function<std::vector<Edit>(const Ship&, Progress)> edits) {
    editInJob(document(), jobs(), name, std::move(edits), [this, mode](bool changed) {
        if (!changed)
            notify(mode == DrawMode::Add ? tr("Nothing was added: no cell there is both empty and shown.")
                                         : tr("No block there was changed."));
    });
}

void DrawingTool::notify(const QString& text) const {
    emit toolBox().notice(text);
}

} // namespace hw
