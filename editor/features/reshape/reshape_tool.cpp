#include "editor/features/reshape/reshape_tool.h"

#include "core/model/bodies/posed.h"
#include "core/operations/drafting.h"
#include "editor/features/feature.h"
#include "editor/features/reshape/cage_drag.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/live_preview.h"
#include "editor/tools/tool_box.h"

namespace hw {
namespace {

struct WarpToFit {
    EditTarget target;
    Warp warp;

    /// The ship stays as it is through a drag.
    friend bool operator==(const WarpToFit& a, const WarpToFit& b) { return a.warp == b.warp; }
};

/// Scales, tapers or shears the selection by the handles of the box around it.
class ReshapeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::ReshapeTool)

public:
    explicit ReshapeTool(const ToolContext& context)
        : Tool(context), live_(context, [](const WarpToFit& spec, Progress progress) {
              return warpSelection(spec.target, spec.warp, progress).grid().blocks;
          }) {}

    static QStringList names() { return {tr("Scale"), tr("Taper"), tr("Shear")}; }

    void hover(const ToolInput& input) override {
        const Bounds cage = box();
        // The nearest first, so that it wins where two are in line with the eye.
        std::vector<glm::ivec3> handles = cage.empty() ? std::vector<glm::ivec3>() : cageHandles(kind_);
        std::ranges::stable_sort(handles, {}, [&](const glm::ivec3& way) {
            return glm::dot(glm::dvec3(way), input.view.forward);
        });
        const std::optional<std::size_t> found = handleAt(dotsOf(handles, Warp::of(cage, 0)), input);
        hot_ = found ? std::optional(handles[*found]) : std::nullopt;
    }

    void leave() override { hot_.reset(); }

    void press(const ToolInput& input) override {
        if (!hot_)
            return;
        document().requireEditable();
        drag_.emplace(kind_, box(), *hot_, document().committedGrid().symmetry, input);
    }

    void drag(const ToolInput& input) override {
        if (!drag_)
            return;
        drag_->follow(input);
        if (changes(drag_->warp()) && cellsAround(drag_->warp().bounds()).volume() <= maxGhostCells)
            live_.request({document().target(), drag_->warp()});
        else
            live_.clear();
    }

    void release(const ToolInput& /*input*/) override {
        if (drag_ && changes(drag_->warp()))
            toolBox().run(names()[static_cast<int>(kind_)],
                          [warp = drag_->warp()](const EditTarget& target, Progress progress) {
                              return warpSelection(target, warp, progress);
                          });
        cancel();
    }

    QStringList numberNames() const override { return drag_ ? drag_->numberNames() : QStringList(); }
    void choose(int choice) override {
        cancel();
        kind_ = static_cast<Reshaping>(choice);
    }
    void resetChoices() override { kind_ = Reshaping::Scale; }
    bool isChosen(int choice) const override { return choice == static_cast<int>(kind_); }

    bool cancel() override {
        live_.clear();
        return std::exchange(drag_, {}).has_value();
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        const Bounds cage = box();
        if (cage.empty()) {
            shown.hint = tr("Select some blocks first, with the Select tool or %1").arg("{select.all}");
            return shown;
        }
        const Warp warp = drag_ ? drag_->warp() : Warp::of(cage, 0);
        for (int corner = 0; corner < 8; ++corner)
            for (const int along : {1, 2, 4})
                if ((corner & along) == 0)
                    shown.sketch.addLine(warp(warp.from.corner(corner)),
                                         warp(warp.from.corner(corner | along)),
                                         {highlightTint, 0.9F, 1.5F, true});
        shown.sketch.dots = dotsOf(cageHandles(kind_), warp);
        if (hot_)
            shown.sketch.dots.push_back({dotsOf({*hot_}, warp)[0].point, hotHandleInk});
        shown.label = drag_ ? drag_->label() : QString();
        shown.hint = kind_ == Reshaping::Shear ? tr("Drag the dot of a face sideways")
                     : kind_ == Reshaping::Taper
                         ? tr("Drag the dot of an edge inwards · Shift: both sides · Ctrl: both ways across")
                         : tr("Drag the dot of a face · Shift: both sides · Ctrl: keep the proportions");
        return shown;
    }

private:
    Bounds box() const { return Bounds::of(within(document().selection(), document().shown()).bounds()); }
    static bool changes(const Warp& warp) { return warp != Warp::of(warp.from, warp.axis); }

    static std::vector<Sketch::Dot> dotsOf(const std::vector<glm::ivec3>& handles, const Warp& warp) {
        std::vector<Sketch::Dot> dots;
        dots.reserve(handles.size());
        for (const glm::ivec3& way : handles)
            dots.push_back({warp(warp.from.center() + glm::dvec3(way) * warp.from.halfSize()), handleInk});
        return dots;
    }

    Reshaping kind_ = Reshaping::Scale;
    std::optional<glm::ivec3> hot_;
    std::optional<CageDrag> drag_;
    LivePreview<WarpToFit> live_;
};

} // namespace

ToolInfo reshapeTool() {
    const QStringList names = ReshapeTool::names();
    return {.id = "reshape",
            .name = ReshapeTool::tr("Reshape"),
            .description = ReshapeTool::tr("Scale, taper or shear the selection, and fit it anew."),
            .shortcut = "Shift+W",
            .group = ArrangingTools,
            .create = makeTool<ReshapeTool>,
            .sharesButtonWith = "stretch",
            .choices = {{"scale", names[0], ReshapeTool::tr("Make the selection larger or smaller.")},
                        {"taper", names[1], ReshapeTool::tr("Narrow or widen one end of the selection.")},
                        {"shear", names[2], ReshapeTool::tr("Slide one end of the selection sideways.")}}};
}

Feature reshapeFeature() {
    return {.tools = {reshapeTool()}};
}

} // namespace hw
