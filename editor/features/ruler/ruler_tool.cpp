#include "editor/features/ruler/ruler_tool.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/features/feature.h"
#include "editor/tools/aim.h"
#include "editor/tools/handles.h"

#include <QCoreApplication>

namespace hw {
namespace {

/// Measures between two points. The measure stays until the next one, or Esc.
class RulerTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::RulerTool)

public:
    using Tool::Tool;

    void hover(const ToolInput& input) override { aim_ = pointAt(input); }
    void leave() override { aim_.reset(); }

    void press(const ToolInput& /*input*/) override {
        ends_ = aim_ ? std::optional(std::array{*aim_, *aim_}) : std::nullopt;
    }

    void drag(const ToolInput& input) override {
        if (!ends_)
            return;
        auto& [from, to] = *ends_;
        to = pointAt(input).value_or(to);
        if (input.modifiers.testFlag(Qt::ControlModifier))
            to = from + (to - from) * glm::abs(glm::dvec3(vectorOf(nearestDirection(to - from))));
        aim_ = to;
    }

    bool cancel() override { return std::exchange(ends_, {}).has_value(); }
    bool interrupt() override { return false; }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        shown.hint = tr("Drag from one point to another · Ctrl: keep to an axis");
        if (aim_)
            shown.sketch.dots.push_back({*aim_, handleInk});
        if (!ends_ || (*ends_)[0] == (*ends_)[1])
            return shown;
        const auto& [from, to] = *ends_;
        const double length = glm::distance(from, to);
        shown.sketch.addLine(from, to, {hotHandleColor, 1, 2, true});
        // A mark for each block, or for each 10 or 100 of a long measure.
        const double step = std::pow(10, std::max(std::floor(std::log10(length / 3)), 0.0));
        for (int mark = 1; mark * step < length; ++mark)
            shown.sketch.dots.push_back(
                {glm::mix(from, to, mark * step / length), {hotHandleColor, 1, 1.5F}});
        for (const glm::dvec3& end : *ends_)
            shown.sketch.dots.push_back({end, hotHandleInk});
        shown.label =
            tr("%1 blocks, %2 m").arg(figureText(length), figureText(length * document().ship().blockSizeM)) +
            "  (" + sizeText(glm::abs(to - from)) + ")";
        shown.hint = shown.label + " · " + shown.hint;
        return shown;
    }

private:
    /// A view along an axis measures within its work plane, as a drawing does.
    std::optional<glm::dvec3> pointAt(const ToolInput& input) const {
        const Ship& ship = document().committedShip();
        const std::optional<glm::dvec3>& plane = input.view.workPlane;
        const glm::dvec3 normal = plane ? glm::abs(input.view.forward) : glm::dvec3(0, 1, 0);
        const std::optional<BodyHit> found =
            plane ? std::nullopt : pickBody(ship, input.ray, document().section().shown());
        const std::optional<glm::dvec3> point =
            found ? input.ray.at(found->hit.distance)
                  : pointOnPlane(input.ray, plane.value_or(glm::dvec3(0)), normal);
        if (!point)
            return std::nullopt;
        const glm::dvec3 snapped = snappedInView(*point, input.view, ship.symmetry);
        return plane ? glm::mix(snapped, *plane, normal) : snapped;
    }

    std::optional<glm::dvec3> aim_;
    std::optional<std::array<glm::dvec3, 2>> ends_;
};

} // namespace

ToolInfo rulerTool() {
    return {.id = "ruler",
            .name = RulerTool::tr("Ruler"),
            .description = RulerTool::tr("Measure between two points, in blocks and metres."),
            .shortcut = "Shift+R",
            .group = BlockTools,
            .create = makeTool<RulerTool>,
            .worksInShip = true,
            .sharesButtonWith = "pick"};
}

Feature rulerFeature() {
    return {.tools = {rulerTool()}};
}

} // namespace hw
