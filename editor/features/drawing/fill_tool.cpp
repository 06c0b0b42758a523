#include "core/edit/selection.h"
#include "core/model/octree_algebra.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/features/drawing/drawing_tool.h"
#include "editor/features/drawing/drawing_tools.h"

namespace hw {
namespace {

/// To add, the empty layer on the face, out to the walls around it. Otherwise the like blocks that join it.
Octree floodFrom(const Grid& grid, const Aim& aim, DrawMode mode, const Box& shown, Progress progress) {
    if (mode != DrawMode::Add) {
        const auto isAlike = [&](Block block) {
            return block.paint() == aim.block.paint() && &grid.typeOf(block) == &grid.typeOf(aim.block);
        };
        return connectedBlocks(within(grid.blocks, shown), aim.cell, isAlike, progress);
    }
    const int axis = axisOf(aim.side);
    Box layer = grid.blocks.bounds();
    layer.min[axis] = layer.max[axis] = aim.outer()[axis];
    return connectedSpace(grid.blocks, aim.outer(), layer, {axis != 0, axis != 1, axis != 2}, progress)
        .value_or(Octree());
}

class FillTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(hw::FillTool)

public:
    using DrawingTool::DrawingTool;

private:
    void preview(const Aim& aim, const ToolInput& /*input*/) override {
        // On a larger ship a flood takes too long for each move of the pointer.
        constexpr std::uint64_t maxBricksForPreview = 1500;
        if (!aim.block || bricksOf(grid().blocks.bounds()).volume() > maxBricksForPreview)
            return;
        const State state{document().revision(), document().section(), mode(), chosenBlock(),
                          mode() == DrawMode::Add ? aim.side : Direction::Up};
        if (state != state_ || !cells_.get(targetOf(aim))) {
            state_ = state;
            cells_ = floodFrom(grid(), aim, mode(), document().shown(), {});
            showEdit(drawnEdit(grid(), cells_, mode(), chosenBlock()));
            flood_ = shown_;
        }
        shown_.ghosts = flood_.ghosts;
        shown_.pending = flood_.pending;
        if (!cells_.empty())
            shown_.label = sizeText(cells_.bounds().size());
    }

    void begin(const Aim& aim, const ToolInput& /*input*/) override {
        if (!aim.block)
            return;
        const auto work = [aim, mode = mode(), block = chosenBlock(),
                           shown = document().shown()](const Grid& grid, Progress progress) {
            return std::vector{drawnEdit(grid, floodFrom(grid, aim, mode, shown, progress), mode, block)};
        };
        editInJob(document(), jobs(), tr("Fill"), work, [this, adds = mode() == DrawMode::Add](bool changed) {
            if (!changed && adds)
                notify(tr("No wall goes all round that layer. To recolour blocks, choose the Paint mode."));
        });
    }

    QString hint() const override {
        if (mode() == DrawMode::Add)
            return tr("Click a floor or a wall to lay one layer on it, out to the walls around it");
        return tr("Click to change all the joined blocks of one type and colour · Alt: pick");
    }

    using State = std::tuple<Document::Revision, Section, DrawMode, Block, Direction>;
    State state_;
    Octree cells_;
    ToolFeedback flood_;
};

} // namespace

ToolInfo fillTool() {
    return {"fill",
            FillTool::tr("Fill"),
            FillTool::tr("Flood joined blocks of one kind, or a walled layer of empty cells."),
            "G",
            ToolInfo::Mode,
            SurfaceTools,
            makeTool<FillTool>};
}

} // namespace hw
