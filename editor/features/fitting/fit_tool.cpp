#include "editor/features/fitting/fit_tool.h"

#include "core/edit/solids.h"
#include "core/model/octree_algebra.h"
#include "core/operations/shaping.h"
#include "editor/document/document.h"
#include "editor/tools/aim.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>

#include <glm/geometric.hpp>

#include <utility>

namespace hw {
namespace {

/// A drag marks blocks, and they are fitted together when it ends: one at a time, they would not line up.
class FitTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::FitTool)

public:
    using Tool::Tool;

    void hover(const ToolInput& input) override {
        marked_ = {};
        mark(input);
    }

    void press(const ToolInput& input) override {
        hover(input);
        lastPixel_ = input.pixel;
    }

    void drag(const ToolInput& input) override {
        if (!lastPixel_)
            return;
        // A quick hand skips many pixels between events.
        const int steps = std::clamp(static_cast<int>(glm::distance(*lastPixel_, input.pixel) / 4), 1, 200);
        ToolInput between = input;
        for (int step = 1; step <= steps; ++step) {
            between.pixel = *lastPixel_ + (input.pixel - *lastPixel_) * (static_cast<double>(step) / steps);
            between.ray = input.view.rayAt(between.pixel);
            mark(between);
        }
        lastPixel_ = input.pixel;
    }

    void release(const ToolInput& /*input*/) override {
        if (!std::exchange(lastPixel_, {}) || marked_.empty())
            return;
        const auto fitMarked = [cells = std::exchange(marked_, {})](EditTarget target, Progress progress) {
            target.selection = cells;
            EditOutcome outcome = fitBlocks(target, ShapeSet::All, progress);
            outcome.selection.reset();
            return outcome;
        };
        toolBox().run(tr("Fit"), fitMarked, tr("There are no stairs there to fit a slope to."));
    }

    void leave() override {
        if (!lastPixel_)
            cancel();
    }

    bool cancel() override {
        marked_ = {};
        cell_.reset();
        return std::exchange(lastPixel_, {}).has_value();
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        shown.ghosts = ghostsOf(document(), {EditMode::Erase, marked_});
        for (Ghost& ghost : shown.ghosts)
            ghost.tint = highlightTint;
        shown.cell = cell_;
        shown.hint = tr("Drag over stairs, and release to turn them into slopes · Esc: cancel");
        return shown;
    }

private:
    void mark(const ToolInput& input) {
        const std::optional<Aim> aim = aimAt(document(), input);
        const std::optional<Cell> cell = aim && aim->block ? std::optional(aim->cell) : std::nullopt;
        if (cell && (cell != cell_ || marked_.empty())) {
            const Octree ball = ballCells(*cell, 2 * settings().options().brushRadius + 1);
            marked_ = overlaid(marked_, within(document().committedGrid().blocks, ball));
        }
        cell_ = cell;
    }

    Octree marked_;
    std::optional<Cell> cell_;
    /// While the button is down.
    std::optional<glm::dvec2> lastPixel_;
};

} // namespace

ToolInfo fitTool() {
    return {"fit",
            FitTool::tr("Fit"),
            FitTool::tr("Brush over the stairs of a hull, to turn them into shallow slopes."),
            "J",
            ToolInfo::BrushRadius,
            SurfaceTools,
            makeTool<FitTool>};
}

} // namespace hw
