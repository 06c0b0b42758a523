#include "editor/features/bevel/bevel_tool.h"

#include "core/fit/fit_bevel.h"
#include "core/operations/drafting.h"
#include "editor/features/feature.h"
#include "editor/tools/aim.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/handles.h"
#include "editor/tools/live_preview.h"
#include "editor/tools/tool_box.h"

namespace hw {
namespace {

struct BevelToFit {
    EditTarget target;
    /// None for all those of the selection.
    std::vector<SharpEdge> edges;
    double size = 1;

    EditOutcome outcome(Progress progress) const {
        const std::vector<SharpEdge> all =
            edges.empty() ? edgesWithin(target.grid.blocks, within(target.selection, target.shown),
                                        progress.stage(0, 0.2))
                          : edges;
        return bevel(target, all, size, progress.stage(0.2, 1));
    }
    /// The ship stays as it is through a drag.
    friend bool operator==(const BevelToFit& a, const BevelToFit& b) {
        return a.size == b.size && a.edges == b.edges;
    }
};

class BevelTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::BevelTool)

public:
    explicit BevelTool(const ToolContext& context)
        : Tool(context), live_(context, [](const BevelToFit& spec, Progress progress) {
              return spec.outcome(progress).grid().blocks;
          }) {}

    void hover(const ToolInput& input) override {
        const Octree& blocks = document().committedGrid().blocks;
        const std::optional<Hit> hit = pick(blocks, input.ray, document().shown());
        isOnSelection_ = hit && document().selection().get(hit->cell);
        if (!hit || isOnSelection_) {
            edges_.clear();
        } else {
            constexpr double reachPixels = 16;
            const double reach =
                std::clamp(reachPixels * input.view.cellsPerPixel(input.ray.at(hit->distance)), 0.7, 3.0);
            const std::optional<SharpEdge> nearest = edgeNear(blocks, input.ray.at(hit->distance), reach);
            // A long edge is costly to follow, and the pointer mostly stays on the same one.
            const auto isNearest = [&](const SharpEdge& edge) {
                return nearest && edge.from + edge.to == nearest->from + nearest->to;
            };
            if (std::exchange(revision_, document().revision()) != document().revision() ||
                std::ranges::none_of(edges_, isNearest))
                edges_ = nearest ? wholeEdge(blocks, *nearest) : std::vector<SharpEdge>();
        }
        point_ = hit ? input.ray.at(hit->distance) : glm::dvec3(0);
    }

    void leave() override {
        edges_.clear();
        isOnSelection_ = false;
    }

    void press(const ToolInput& input) override {
        if (edges_.empty() && !isOnSelection_)
            return;
        document().requireEditable();
        start_ = input.pixel;
        hasMoved_ = false;
        drag(input);
    }

    void drag(const ToolInput& input) override {
        if (!start_)
            return;
        const double pixels = glm::distance(*start_, input.pixel);
        hasMoved_ = hasMoved_ || pixels > 5;
        const double dragged =
            hasMoved_ ? std::round(2 * pixels * input.view.cellsPerPixel(point_)) / 2 : lastSize_;
        size_ = std::clamp(input.typed[0].value_or(dragged), 0.5, maxBevel);
        live_.request({document().target(), edges_, size_});
    }

    void release(const ToolInput& /*input*/) override {
        if (!start_)
            return;
        lastSize_ = size_;
        toolBox().run(
            tr("Bevel"),
            [edges = edges_, size = size_](const EditTarget& target, Progress progress) {
                return BevelToFit{target, edges, size}.outcome(progress);
            },
            tr("There is no sharp edge to bevel there."));
        cancel();
    }

    QStringList numberNames() const override { return start_ ? QStringList{tr("Size")} : QStringList(); }

    bool cancel() override {
        live_.clear();
        return std::exchange(start_, {}).has_value();
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        const double size = start_ ? size_ : lastSize_;
        for (const SharpEdge& edge : edges_) {
            shown.sketch.addLine(edge.from, edge.to, {hotHandleColor, start_ ? 0.5F : 1, 2.5F, true});
            for (const glm::dvec3& face : edge.faces)
                shown.sketch.addLine(edge.from + face * size, edge.to + face * size,
                                     {highlightTint, 1, 1.5F});
        }
        if (start_ || !edges_.empty())
            shown.label = tr("Bevel of %1").arg(figureText(size));
        else if (isOnSelection_)
            shown.label = tr("All sharp edges of the selection");
        shown.hint = start_ ? tr("Drag farther for a wider bevel · Esc: cancel")
                            : tr("Click or drag an edge, or the selection for all of its edges");
        return shown;
    }

private:
    std::vector<SharpEdge> edges_;
    Document::Revision revision_ = 0;
    bool isOnSelection_ = false;
    glm::dvec3 point_{0};
    std::optional<glm::dvec2> start_;
    bool hasMoved_ = false;
    double size_ = 1;
    /// A click uses it again.
    double lastSize_ = 1;
    LivePreview<BevelToFit> live_;
};

} // namespace

ToolInfo bevelTool() {
    return {"bevel",
            BevelTool::tr("Bevel"),
            BevelTool::tr("Cut a sharp edge back to a slope."),
            "Shift+E",
            0,
            SurfaceTools,
            makeTool<BevelTool>};
}

Feature bevelFeature() {
    return {.tools = {bevelTool()}};
}

} // namespace hw
