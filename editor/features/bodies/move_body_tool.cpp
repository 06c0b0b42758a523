#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/features/bodies/body_sketches.h"
#include "editor/features/bodies/body_tools.h"
#include "editor/tools/pose_gizmo.h"
#include "editor/tools/property_drag_tool.h"

#include <QCoreApplication>

namespace hw {
namespace {

class MoveBodyTool : public PropertyDragTool<PoseGizmo> {
    Q_DECLARE_TR_FUNCTIONS(hw::MoveBodyTool)

public:
    MoveBodyTool(const ToolContext& context, CellsPerPixel cellsPerPixel)
        : PropertyDragTool(context), cellsPerPixel_(std::move(cellsPerPixel)) {}

    void hover(const ToolInput& input) override {
        movesPivot_ = input.modifiers.testFlag(Qt::ControlModifier);
        place(gizmo_);
        gizmo_.hover(input);
        pointerInside_ = true;
    }

    void leave() override { pointerInside_ = movesPivot_ = false; }

    void press(const ToolInput& input) override {
        if (gizmo_.press(input)) {
            change_ = {};
            transaction_.emplace(document());
        } else if (const auto found = pickBody(ship(), input.ray, document().section().shown())) {
            document().setActiveBody(found->body);
        }
    }

    void drag(const ToolInput& input) override {
        if (!transaction_ || !transaction_->isOpen())
            return;
        change_ = gizmo_.drag(input, movesPivot_ ? body().scale / 2 : body().scale);
        Body changed = body();
        if (movesPivot_) {
            changed.pivot = tidied(handleOfBody(ship(), changed.id) + change_.shift / changed.scale);
        } else {
            changed = turned(change_.turn);
            changed.position = tidied(changed.position + change_.shift);
        }
        transaction_->restructure(poseBody(ship(), changed).ship);
    }

    bool key(int key, const ToolInput& input) override {
        const std::optional<Direction> direction = directionOfKey(key, input.within(parentFrame()));
        if (!direction || body().id == mainBody || transaction_)
            return false;
        Body moved = body();
        moved.position = tidied(moved.position + glm::dvec3(vectorOf(*direction)) * moved.scale);
        document().restructure(tr("Move body"), poseBody(ship(), moved), "nudge body");
        return true;
    }

    bool turn(const AxisMap& map) override {
        if (body().id != mainBody && !transaction_ && !map.isReflection())
            document().restructure(tr("Turn body"), poseBody(ship(), turned(Placement::of({map}).basis)));
        return true;
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        PoseGizmo gizmo = gizmo_;
        place(gizmo);
        shown.sketch = pointerInside_ ? gizmo.sketch() : gizmo.sketchAway(cellsPerPixel_);
        if (movesPivot_)
            shown.sketch.add(sketchJoint(document().ship(), body().id,
                                         40 * cellsPerPixel_(ship().bodies().pivotOf(body().id))));
        shown.hint =
            body().id == mainBody
                ? tr("Click a body to move it · Esc: done")
                : tr("Drag an arrow to move, or an arc to turn · Shift: finely · Ctrl: move the pivot · "
                     "Arrow keys: nudge · Esc: done");
        if (transaction_)
            shown.label = change_.text;
        return shown;
    }

private:
    QString stepName() const override {
        if (movesPivot_)
            return tr("Move pivot");
        return change_.turn == glm::dmat3(1) ? tr("Move body") : tr("Turn body");
    }

    const Ship& ship() const { return document().committedShip(); }
    const Body& body() const { return ship().bodies()[document().activeBody()]; }
    const Placement& parentFrame() const { return ship().bodies().node(body().parent).frame; }

    Body turned(const glm::dmat3& rotation) const {
        return turnedAbout(body(), rotation,
                           body().inParent(0)(handleOfBody(ship(), body().id) * body().scale));
    }

    /// A body moves along its parent's axes, and a pivot along the body's.
    void place(PoseGizmo& gizmo) const {
        const BodyTree::Node& node = ship().bodies().node(body().id);
        const glm::dvec3 handle = ship().bodies().ownCells(body().id)(handleOfBody(ship(), body().id));
        gizmo.setTurns(!movesPivot_);
        gizmo.setFrame(
            body().id == mainBody || !node.visible
                ? std::nullopt
                : std::optional(Placement{handle, (movesPivot_ ? node.frame : parentFrame()).basis}));
    }

    CellsPerPixel cellsPerPixel_;
    bool pointerInside_ = false;
    bool movesPivot_ = false;
    PoseGizmo::Change change_;
};

} // namespace

ToolInfo moveBodyTool(CellsPerPixel cellsPerPixel) {
    return {.id = moveBodyToolId,
            .name = MoveBodyTool::tr("Move and Turn"),
            .description =
                MoveBodyTool::tr("Move and turn a body with a gizmo. Hold Ctrl to move its pivot."),
            .shortcut = "V",
            .group = UnlistedTools,
            .create =
                [cellsPerPixel = std::move(cellsPerPixel)](const ToolContext& context) {
                    return std::make_unique<MoveBodyTool>(context, cellsPerPixel);
                },
            .worksInShip = true};
}

} // namespace hw
