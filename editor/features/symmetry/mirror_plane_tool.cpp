#include "editor/features/symmetry/mirror_plane_tool.h"

#include "editor/document/document.h"
#include "editor/tools/move_gizmo.h"
#include "editor/tools/property_drag_tool.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>

#include <cmath>

namespace hw {
namespace {

class MirrorPlaneTool : public PropertyDragTool<MoveGizmo> {
    Q_DECLARE_TR_FUNCTIONS(hw::MirrorPlaneTool)

public:
    using PropertyDragTool::PropertyDragTool;

    void hover(const ToolInput& input) override {
        placeOnPlanes(gizmo_);
        gizmo_.hover(input);
    }

    void press(const ToolInput& input) override {
        if (gizmo_.press(input))
            transaction_.emplace(document());
    }

    void drag(const ToolInput& input) override {
        gizmo_.drag(input);
        if (transaction_)
            transaction_->setProperties(withPlanesMoved(gizmo_.offset()));
    }

    bool key(int key, const ToolInput& input) override {
        const std::optional<Direction> direction = directionOfKey(key, input);
        if (!direction || transaction_)
            return false;
        document().setProperties(stepName(), withPlanesMoved(glm::dvec3(vectorOf(*direction)) / 2.0),
                                 "mirror-plane");
        return true;
    }

    ToolFeedback feedback() const override {
        const Symmetry& planes = document().grid().symmetry;
        ToolFeedback shown;
        MoveGizmo gizmo = gizmo_;
        placeOnPlanes(gizmo);
        shown.sketch = gizmo.sketch();
        shown.hint =
            std::ranges::any_of(planes, &MirrorPlane::enabled)
                ? tr("Drag an arrow or press the arrow keys to move a mirror plane by half cells · Esc: done")
                : tr("Switch a mirror plane on first");
        for (int axis = 0; axis < 3; ++axis) {
            const int halves = planes[axis].halfCells;
            if (gizmo_.offset()[axis] != 0)
                shown.label = halves % 2 == 0
                                  ? tr("Between cells %1 and %2").arg(halves / 2 - 1).arg(halves / 2)
                                  : tr("Through cell %1").arg(halves >> 1);
        }
        return shown;
    }

private:
    QString stepName() const override { return tr("Move mirror plane"); }

    void placeOnPlanes(MoveGizmo& gizmo) const {
        const Grid& grid = document().committedGrid();
        glm::dvec3 origin = grid.blocks.bounds().center();
        for (int axis = 0; axis < 3; ++axis)
            if (grid.symmetry[axis].enabled)
                origin[axis] = grid.symmetry[axis].halfCells / 2.0;
        gizmo.setOrigin(origin);
        gizmo.setAxes({grid.symmetry[0].enabled, grid.symmetry[1].enabled, grid.symmetry[2].enabled});
    }

    GridProperties withPlanesMoved(const glm::dvec3& offset) const {
        GridProperties properties = document().committedGrid().properties();
        for (int axis = 0; axis < 3; ++axis)
            if (MirrorPlane& plane = properties.symmetry[axis]; plane.enabled)
                plane.halfCells =
                    std::clamp(plane.halfCells + static_cast<int>(std::lround(offset[axis] * 2)),
                               2 * limits::minCoordinate, 2 * limits::maxCoordinate + 1);
        return properties;
    }
};

} // namespace

ToolInfo mirrorPlaneTool() {
    return {"mirror-plane",           MirrorPlaneTool::tr("Move mirror planes"), {}, {}, 0, UnlistedTools,
            makeTool<MirrorPlaneTool>};
}

} // namespace hw
