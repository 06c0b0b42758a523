#include "editor/features/engineering/air_tool.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/features/engineering/sketches.h"
#include "editor/tools/aim.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>

namespace hw {
namespace {

class AirTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(AirTool)

public:
    AirTool(const ToolContext& context, std::function<void(const AirSpot&)> trace)
        : Tool(context), trace_(std::move(trace)) {}

    void hover(const ToolInput& input) override {
        spot_.reset();
        // The air in front of a slanted face shares the block's cell.
        const Ship& ship = document().committedShip();
        if (const std::optional<BodyHit> found = pickBody(ship, input.ray, document().section().shown())) {
            const Hit& hit = found->hit;
            spot_ = {found->body, hit.block.outline(hit.side).full() ? hit.neighbor() : hit.cell};
        } else if (const std::optional<Aim> ground = aimAtGround(input)) {
            spot_ = {mainBody, ground->outer()};
        }
        if (spot_) {
            cellInShip_ = spot_->inShip(ship);
            placement_ = ship.bodies().node(spot_->body).placement;
        }
    }
    void press(const ToolInput& /*input*/) override {
        if (spot_)
            trace_(*spot_);
    }
    void leave() override { spot_.reset(); }
    bool cancel() override {
        if (toolBox().currentInfo().id != "air")
            return false;
        toolBox().activatePrevious();
        return true;
    }
    bool interrupt() override { return false; }

    ToolFeedback feedback() const override {
        ToolFeedback feedback;
        feedback.hint =
            tr("Click a floor or a wall to see where its air goes. K cuts the ship open; Esc ends.");
        if (spot_) {
            feedback.cell = cellInShip_;
            Sketch outline;
            outline.addOutline(Box::of(spot_->cell), {airColor, 1, 2});
            feedback.sketch.add(outline, placement_);
        }
        return feedback;
    }

private:
    std::function<void(const AirSpot&)> trace_;
    std::optional<AirSpot> spot_;
    Cell cellInShip_{0};
    Placement placement_;
};

} // namespace

ToolInfo airTool(std::function<void(const AirSpot&)> trace) {
    return {.id = "air",
            .name = AirTool::tr("Trace Air"),
            .description = AirTool::tr("Click a spot to see whether it is sealed, or where its air escapes."),
            .shortcut = {},
            .group = UnlistedTools,
            .create = [trace = std::move(trace)](
                          const ToolContext& context) { return std::make_unique<AirTool>(context, trace); },
            .worksInShip = true};
}

} // namespace hw
