#include "editor/features/drawing/drawing_tool.h"

#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/report/display_names.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/tools/drawn_edit.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/tool_box.h"

namespace hw {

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
        shown_.sketch.addOutline(grid().catalog->cellsOf(aim->cell, aim->block), outlineInk);
        shown_.label = displayName(grid().typeOf(aim->block));
    }
}

void DrawingTool::press(const ToolInput& input) {
    const std::optional<Aim> aim = aimAt(document(), input);
    if (aim && !picks()) {
        begin(*aim, input);
    } else if (aim && aim->block) {
        const Block picked = grid().catalog->plain(aim->block).withOffset(Cell(0));
        settings().update([&](ToolOptions& options) {
            options.block = picked;
            options.fitsNeighbors = picked.shape() == Shape::Cube && !grid().typeOf(picked).isDirectional();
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

const Grid& DrawingTool::grid() const {
    return document().committedGrid();
}

DrawMode DrawingTool::mode() const {
    return modifiers_.testFlag(Qt::ShiftModifier) ? DrawMode::Erase : settings().options().mode;
}

Block DrawingTool::chosenBlock() const {
    return grid().catalog->normalized(settings().options().block);
}

Cell DrawingTool::targetOf(const Aim& aim) const {
    const bool isCutFace = !document().shown().contains(aim.outer());
    return aim.block && (mode() != DrawMode::Add || isCutFace) ? aim.cell : aim.outer();
}

void DrawingTool::showEdit(const Edit& edit) {
    shown_.ghosts = ghostsOf(document(), edit);
    shown_.pending.clear();
    if (!shown_.ghosts.empty())
        shown_.pending = {edit};
}

void DrawingTool::commitCells(const QString& name, DrawMode mode,
                              std::function<Octree(const Grid&, Progress)> cells) {
    commitEdits(name, mode,
                [cells = std::move(cells), mode, block = chosenBlock()](const Grid& grid, Progress progress) {
                    return std::vector{drawnEdit(grid, cells(grid, progress), mode, block)};
                });
}

void DrawingTool::commitEdits(const QString& name, DrawMode mode,
                              std::function<std::vector<Edit>(const Grid&, Progress)> edits) {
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
