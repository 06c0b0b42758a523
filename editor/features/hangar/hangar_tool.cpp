#include "editor/features/hangar/hangar_tool.h"

#include "editor/document/document.h"
#include "editor/features/hangar/hangar.h"
#include "editor/features/hangar/hangar_geometry.h"
#include "editor/tools/property_drag_tool.h"

#include <QCoreApplication>
#include <QPointer>

#include <glm/common.hpp>

namespace hw {
namespace {

class HangarTool : public PropertyDragTool {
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
            moved_ = glm::dvec3(0);
            transaction_.emplace(document());
        } else if (hangar_) {
            hangar_->select(objectAt(input.ray));
        }
    }

    void drag(const ToolInput& input) override {
        if (!transaction_ || !hangar_)
            return;
        gizmo_.drag(input);
        const double steps = input.modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1;
        moved_ = glm::round(gizmo_.offset() * steps) / steps;
        transaction_->setProperties(hangar_->propertiesWith(movedBy(start_, moved_)));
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
        MoveGizmo gizmo = gizmo_;
        placeOnSelected(gizmo);
        if (!pointerInside_) {
            ToolInput away;
            away.view.project = [](const glm::dvec3&) { return std::optional<glm::dvec2>(); };
            away.view.cellsPerPixel = view_.cellsPerPixel;
            gizmo.hover(away);
        }
        shown.sketch = gizmo.sketch();
        shown.hint =
            selected() ? tr("Drag an arrow to move by whole blocks · Shift: by tenths · Arrow keys: nudge · "
                            "Delete: remove · Esc: done")
                       : tr("Click an object of the hangar to select it · Esc: done");
        if (transaction_)
            shown.label = QStringLiteral("%L1").arg(moved_.x + moved_.y + moved_.z + 0.0);
        return shown;
    }

private:
    QString stepName() const override { return tr("Move object"); }
    const HangarObject* selected() const { return hangar_ ? hangar_->selected() : nullptr; }

    static HangarObject movedBy(HangarObject object, const glm::dvec3& offset) {
        object.position =
            glm::clamp(object.position + offset, -HangarObject::maxDistance, HangarObject::maxDistance);
        return object;
    }

    /// Zero for none, and for one behind the ship.
    int objectAt(const Ray& ray) const {
        const std::optional<ObjectHit> object = view_.pickObject(ray);
        const std::optional<Hit> block = pick(document().ship().blocks, ray, document().section().shown());
        return object && (!block || object->distance <= block->distance) ? Hangar::objectIdOf(object->id) : 0;
    }

    void placeOnSelected(MoveGizmo& gizmo) const {
        const HangarObject* const object = selected();
        gizmo.setOrigin(object && object->visible ? std::optional(object->position) : std::nullopt);
    }

    QPointer<Hangar> hangar_;
    HangarView view_;
    bool pointerInside_ = false;
    HangarObject start_;
    glm::dvec3 moved_{0};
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
            .takesDeleteKey = true};
}

} // namespace hw
