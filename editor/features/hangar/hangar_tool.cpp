#include "editor/features/hangar/hangar_tool.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/features/hangar/hangar.h"
#include "editor/features/hangar/hangar_geometry.h"
#include "editor/tools/pose_gizmo.h"
#include "editor/tools/property_drag_tool.h"

#include <QCoreApplication>
#include <QPointer>

#include <glm/common.hpp>

namespace hw {
namespace {

class HangarTool : public PropertyDragTool<PoseGizmo> {
    Q_DECLARE_TR_FUNCTIONS(hw::HangarTool)

public:
    HangarTool(const ToolContext& context, Hangar& hangar, HangarView view)
        : PropertyDragTool(context), hangar_(&hangar), view_(std::move(view)) {}

    void hover(const ToolInput& input) override {
        placeOnSelected(gizmo_);
        gizmo_.hover(input);
        pointerInside_ = true;
    }

    void leave() override { pointerInside_ = false; }

    void press(const ToolInput& input) override {
        if (const HangarObject* const object = selected(); object && gizmo_.press(input)) {
            start_ = *object;
            change_ = {};
            transaction_.emplace(document());
        } else if (hangar_) {
            hangar_->select(objectAt(input.ray));
        }
    }

    void drag(const ToolInput& input) override {
        if (!transaction_ || !hangar_)
            return;
        change_ = gizmo_.drag(input, 1);
        HangarObject object = movedBy(start_, change_.shift);
        if (isTurning())
            object.turn = turnOf(change_.turn * rotationOf(object.turn));
        transaction_->setAttachments(hangar_->attachmentsWith(object));
    }

    bool key(int key, const ToolInput& input) override {
        const HangarObject* const object = selected();
        if (!object || transaction_)
            return false;
        const std::optional<Direction> direction = directionOfKey(key, input);
        if (direction)
            hangar_->change(stepName(), movedBy(*object, vectorOf(*direction)), "position");
        else if (key == Qt::Key_Delete)
            hangar_->remove(object->id);
        return direction || key == Qt::Key_Delete;
    }

    bool turn(const AxisMap& map) override {
        if (const HangarObject* const object = selected(); object && !transaction_ && !map.isReflection()) {
            HangarObject turned = *object;
            turned.turn = turnedBy(turned.turn, map);
            hangar_->change(tr("Turn object"), turned);
        }
        return true;
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        PoseGizmo gizmo = gizmo_;
        placeOnSelected(gizmo);
        shown.sketch = pointerInside_ ? gizmo.sketch() : gizmo.sketchAway(view_.cellsPerPixel);
        shown.hint = selected() ? tr("Drag an arrow to move by whole blocks, or an arc to turn · Shift: "
                                     "finely · Arrow keys: nudge · Delete: remove · Esc: done")
                                : tr("Click an object of the hangar to select it · Esc: done");
        if (transaction_)
            shown.label = change_.text;
        return shown;
    }

private:
    bool isTurning() const { return transaction_ && change_.turn != glm::dmat3(1); }
    QString stepName() const override { return isTurning() ? tr("Turn object") : tr("Move object"); }
    const HangarObject* selected() const { return hangar_ ? hangar_->selected() : nullptr; }

    static HangarObject movedBy(HangarObject object, const glm::dvec3& offset) {
        object.position =
            glm::clamp(object.position + offset, -HangarObject::maxDistance, HangarObject::maxDistance);
        return object;
    }

    /// Zero for none, and for one behind the ship.
    int objectAt(const Ray& ray) const {
        const std::optional<ObjectHit> object = view_.pickObject(ray);
        const std::optional<BodyHit> block = pickBody(document().ship(), ray, document().section().shown());
        return object && (!block || object->distance <= block->hit.distance) ? Hangar::objectIdOf(object->id)
                                                                             : 0;
    }

    void placeOnSelected(PoseGizmo& gizmo) const {
        const HangarObject* const object = selected();
        gizmo.setFrame(object && object->visible ? std::optional(Placement{object->position}) : std::nullopt);
    }

    QPointer<Hangar> hangar_;
    HangarView view_;
    bool pointerInside_ = false;
    HangarObject start_;
    PoseGizmo::Change change_;
};

} // namespace

ToolInfo hangarTool(Hangar& hangar, HangarView view) {
    return {.id = hangarToolId,
            .name = HangarTool::tr("Arrange the hangar"),
            .description = {},
            .shortcut = {},
            .group = UnlistedTools,
            .create =
                [&hangar, view = std::move(view)](const ToolContext& context) {
                    return std::make_unique<HangarTool>(context, hangar, view);
                },
            .takesDeleteKey = true,
            .worksInShip = true};
}

} // namespace hw
