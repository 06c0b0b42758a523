#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/document/transaction.h"
#include "editor/features/bodies/body_sketches.h"
#include "editor/features/bodies/body_tools.h"
#include "editor/tools/axis_drag.h"
#include "editor/tools/turn_drag.h"

#include <QCoreApplication>

namespace hw {
namespace {

class PoseJointTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::PoseJointTool)

public:
    PoseJointTool(const ToolContext& context, CellsPerPixel cellsPerPixel)
        : Tool(context), cellsPerPixel_(std::move(cellsPerPixel)) {}

    void hover(const ToolInput& input) override {
        hovered_.reset();
        if (const auto found = pickBody(ship(), input.ray, document().section().shown())) {
            // A fixed body is a handle for the joint above it.
            BodyId id = found->body;
            while (id != mainBody && !ship().bodies()[id].joint)
                id = ship().bodies()[id].parent;
            hovered_ = id == mainBody ? std::nullopt : std::optional(id);
            grip_ = input.ray.at(found->hit.distance);
        }
    }

    void leave() override { hovered_.reset(); }

    void press(const ToolInput& input) override {
        if (!hovered_)
            return;
        const BodyId id = *hovered_;
        document().setActiveBody(id);
        const Joint joint = ship().bodies()[id].joint.value_or(Joint());
        const Placement frame = jointFrameOf(ship().bodies(), id);
        const glm::dvec3 grip = frame.inverse()(grip_);
        // The point that was gripped follows the pointer.
        const glm::dvec3 onAxis = glm::abs(glm::dvec3(vectorOf(joint.axis))) * grip;
        if (joint.kind == Joint::Kind::Hinge)
            turn_.emplace(onAxis, joint.axis, input.within(frame));
        else
            slide_.emplace(grip, joint.axis, input.within(frame));
        transaction_.emplace(document());
    }

    void drag(const ToolInput& input) override {
        if (!transaction_ || !transaction_->isOpen())
            return;
        Body body = ship().bodies()[document().activeBody()];
        Joint joint = body.joint.value_or(Joint());
        const ToolInput local = input.within(jointFrameOf(ship().bodies(), body.id));
        const double moved = turn_ ? turn_->follow(local) : slide_ ? slide_->distance(local) : 0;
        const double step =
            (turn_ ? 5 : body.scale / 2) / (input.modifiers.testFlag(Qt::ShiftModifier) ? 5 : 1);
        double value = input.typed[0].value_or(tidied(std::round((joint.value + moved) / step) * step));
        // A hinge that goes all the way round has no end to stop at.
        if (turn_ && joint.max - joint.min >= 360 && (value < joint.min || value > joint.max))
            value -= 360 * std::floor((value - joint.min) / 360);
        joint.value = std::clamp(value, joint.min, joint.max);
        body.joint = joint;
        transaction_->restructure(poseBody(ship(), body).ship);
    }

    void release(const ToolInput& /*input*/) override {
        if (transaction_)
            transaction_->commit(tr("Pose joint"));
        cancel();
    }

    QStringList numberNames() const override {
        return transaction_ ? QStringList{turn_ ? tr("Angle") : tr("Distance")} : QStringList();
    }

    bool cancel() override {
        const bool wasDragging = transaction_.has_value();
        transaction_.reset();
        turn_.reset();
        slide_.reset();
        return wasDragging;
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        const Ship& posed = document().ship();
        const bool isHovering = !transaction_ && hovered_ && posed.bodies().contains(*hovered_);
        const BodyId id = isHovering ? *hovered_ : document().activeBody();
        shown.sketch = sketchJoint(posed, id, 80 * cellsPerPixel_(posed.bodies().pivotOf(id)));
        shown.hint = tr("Drag a body that has a joint · Shift: finely · Esc: done");
        if (const std::optional<Joint>& joint = posed.bodies()[id].joint; joint && transaction_)
            shown.label = (turn_ ? QStringLiteral("%L1°") : tr("%L1 m"))
                              .arg(joint->value * joint->unit(posed.blockSizeM));
        return shown;
    }

private:
    const Ship& ship() const { return document().committedShip(); }

    CellsPerPixel cellsPerPixel_;
    std::optional<BodyId> hovered_;
    /// Where the pointer is on it.
    glm::dvec3 grip_{0};
    std::optional<TurnDrag> turn_;
    std::optional<AxisDrag> slide_;
    std::optional<Transaction> transaction_;
};

} // namespace

ToolInfo poseJointTool(CellsPerPixel cellsPerPixel) {
    return {.id = poseJointToolId,
            .name = PoseJointTool::tr("Pose Joints"),
            .description = PoseJointTool::tr("Drag a body to swing it on its hinge, or to slide it."),
            .shortcut = "Shift+V",
            .group = UnlistedTools,
            .create =
                [cellsPerPixel = std::move(cellsPerPixel)](const ToolContext& context) {
                    return std::make_unique<PoseJointTool>(context, cellsPerPixel);
                },
            .worksInShip = true};
}

} // namespace hw
