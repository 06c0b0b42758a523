#include "core/edit/selection.h"
#include "core/edit/smooth.h"
#include "core/edit/solids.h"
#include "core/model/octree_algebra.h"
#include "editor/document/document.h"
#include "editor/features/drawing/drawing_tools.h"
#include "editor/features/drawing/stroke_tool.h"

namespace hw {
namespace {

class BrushTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(hw::BrushTool)

public:
    using StrokeTool::StrokeTool;

private:
    int diameter() const { return 2 * settings().options().brushRadius + 1; }

    Edit editAt(const Aim& aim, const ToolInput& /*input*/) const override {
        return drawnEdit(grid(), ballCells(targetOf(aim), diameter()), mode(), chosenBlock());
    }
    void preview(const Aim& aim, const ToolInput& input) override {
        StrokeTool::preview(aim, input);
        shown_.label = sizeText(glm::ivec3(diameter()));
    }
    int spacing() const override { return settings().options().brushRadius / 3; }
    QString stepName() const override { return tr("Brush"); }
    QString hint() const override { return tr("Drag to draw with a ball · Shift: erase · Alt: pick"); }
};

class SmoothTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(hw::SmoothTool)

public:
    using StrokeTool::StrokeTool;

private:
    bool removes() const { return modifiers().testFlag(Qt::ShiftModifier); }
    Box reachAt(const Aim& aim) const {
        return Box::of(aim.cell).grown(std::max(1, settings().options().brushRadius));
    }

    Edit editAt(const Aim& aim, const ToolInput& /*input*/) const override {
        if (!aim.block)
            return {};
        if (removes())
            return {EditMode::Erase, blocksWhere(within(grid().blocks, reachAt(aim)),
                                                 [](Block block) { return block.shape() != Shape::Cube; })};
        // With the stroke's own slopes, so that a corner can close the gap between two of them.
        return {EditMode::Add, slopesIn(document().grid(), solidCells({SolidKind::Box, reachAt(aim)}))};
    }
    void preview(const Aim& aim, const ToolInput& input) override {
        StrokeTool::preview(aim, input);
        if (aim.block)
            shown_.sketch.addOutline(reachAt(aim), {0xFFFFFF, 0.35F, 1, true});
    }
    QString stepName() const override { return removes() ? tr("Remove slopes") : tr("Smooth"); }
    int spacing() const override { return settings().options().brushRadius / 2; }
    QString excuse() const override {
        return removes() ? QString() : tr("There is no step there to put a slope on.");
    }
    QString hint() const override { return tr("Drag over steps to slope them · Shift: remove slopes"); }
};

} // namespace

ToolInfo brushTool() {
    return {"brush",
            BrushTool::tr("Brush"),
            BrushTool::tr("Draw freehand with a ball."),
            "D",
            ToolInfo::Mode | ToolInfo::BrushRadius,
            SurfaceTools,
            makeTool<BrushTool>};
}

ToolInfo smoothTool() {
    return {"smooth",
            SmoothTool::tr("Smooth"),
            SmoothTool::tr("Brush slopes and corners on to the steps of a hull."),
            "Shift+S",
            ToolInfo::BrushRadius,
            SurfaceTools,
            makeTool<SmoothTool>,
            false,
            false,
            "fit"};
}

} // namespace hw
