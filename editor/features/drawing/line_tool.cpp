#include "core/edit/solids.h"
#include "editor/features/drawing/drawing_tool.h"
#include "editor/features/drawing/drawing_tools.h"
#include "editor/tools/axis_drag.h"

namespace hw {
namespace {

class LineTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(hw::LineTool)

public:
    using DrawingTool::DrawingTool;

    void drag(const ToolInput& input) override {
        if (!start_)
            return;
        const Cell from = targetOf(*start_);
        if (const std::optional<Aim> aim = aimAt(document(), input); aim && aim->block)
            end_ = targetOf(*aim);
        else if (const std::optional<Cell> cell = start_->slide(input.ray))
            end_ = *cell + from - start_->cell;
        if (input.modifiers.testFlag(Qt::ControlModifier)) {
            const int axis = axisOf(nearestDirection(end_ - from));
            const int reached = std::exchange(end_, from)[axis];
            end_[axis] = reached;
        }
        if (input.typed[0]) {
            const glm::ivec3 way = end_ == from ? vectorOf(nearestDirection(input.view.right)) : end_ - from;
            const double longest = std::abs(way[axisOf(nearestDirection(way))]);
            end_ = from + Cell(glm::round(glm::dvec3(way) * (reachOfTyped(input.typed[0], 1) / longest)));
        }
        showEdit(drawnEdit(grid(), lineCells(from, end_), mode(), chosenBlock()));
        shown_.cell = end_;
        shown_.label = sizeText(Box::spanning(from, end_).size());
    }

    void release(const ToolInput& /*input*/) override {
        if (const std::optional<Aim> start = std::exchange(start_, {}))
            commitCells(tr("Line"), mode(), [from = targetOf(*start), to = end_](const Grid&, Progress) {
                return lineCells(from, to);
            });
    }

    QStringList numberNames() const override { return start_ ? QStringList{tr("Length")} : QStringList(); }

    bool cancel() override { return std::exchange(start_, {}).has_value(); }

private:
    void preview(const Aim& aim, const ToolInput& /*input*/) override {
        showEdit(drawnEdit(grid(), singleCell(targetOf(aim)), mode(), chosenBlock()));
    }
    void begin(const Aim& aim, const ToolInput& /*input*/) override {
        start_ = aim;
        end_ = targetOf(aim);
    }
    QString hint() const override {
        return start_ ? tr("Release to draw the line · Ctrl: keep to an axis · Esc: cancel")
                      : tr("Drag from one end to the other · Shift: erase · Alt: pick");
    }

    std::optional<Aim> start_;
    Cell end_{0};
};

} // namespace

ToolInfo lineTool() {
    return {"line",
            LineTool::tr("Line"),
            LineTool::tr("Draw a strut or a stripe between two cells."),
            "L",
            ToolInfo::Mode,
            SolidTools,
            makeTool<LineTool>};
}

} // namespace hw
