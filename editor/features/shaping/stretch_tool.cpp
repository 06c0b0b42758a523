#include "editor/features/shaping/stretch_tool.h"

#include "core/edit/stretch.h"
#include "core/model/octree_algebra.h"
#include "core/operations/whole_ship.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/tools/aim.h"
#include "editor/tools/axis_drag.h"
#include "editor/tools/ghosts.h"

#include <QCoreApplication>

#include <glm/geometric.hpp>

namespace hw {
namespace {

/// The direction along the face whose picture on the screen is most like `movement`.
Direction directionLike(const glm::dvec2& movement, const Aim& aim, const ToolView& view) {
    const glm::dvec3 origin = glm::dvec3(aim.cell) + 0.5;
    const auto likeness = [&](Direction direction) {
        const auto from = view.project(origin);
        const auto to = view.project(origin + glm::dvec3(vectorOf(direction)));
        if (axisOf(direction) == axisOf(aim.side) || !from || !to || *from == *to)
            return -2.0;
        return glm::dot(glm::normalize(*to - *from), glm::normalize(movement));
    };
    return std::ranges::max(allDirections, {}, likeness);
}

class StretchTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::StretchTool)

public:
    using Tool::Tool;

    void hover(const ToolInput& input) override {
        aim_ = aimAt(document(), input);
        if (aim_ && !aim_->block)
            aim_.reset();
    }

    void press(const ToolInput& input) override {
        if (aim_)
            start_ = input;
    }

    void drag(const ToolInput& input) override {
        if (!start_ || !aim_)
            return;
        // Until the first slice, the drag may still change its mind about the axis.
        const glm::dvec2 movement = input.pixel - start_->pixel;
        if (glm::length(movement) < 6) {
            stretch_.count = 0;
            return;
        }
        if (stretch_.count == 0)
            stretch_.side = directionLike(movement, *aim_, input.view);
        const int axis = axisOf(stretch_.side);
        const int cells = AxisDrag(glm::dvec3(aim_->cell) + 0.5, stretch_.side, *start_).cells(input);
        stretch_.slice = aim_->cell[axis];
        stretch_.count = (input.typed[0] ? cells : std::max(cells, 0)) *
                         (start_->modifiers.testFlag(Qt::ShiftModifier) ? -1 : 1);
    }

    void release(const ToolInput& /*input*/) override {
        const Stretch stretch = stretch_;
        cancel();
        if (stretch.count == 0)
            return;
        commitInJob(document(), jobs(), stretch.count > 0 ? tr("Stretch") : tr("Shorten"),
                    [stretch](const EditTarget& target, Progress progress) {
                        return stretchShip(target, stretch, progress);
                    });
    }

    QStringList numberNames() const override { return start_ ? QStringList{tr("Slices")} : QStringList(); }

    void leave() override { aim_.reset(); }

    bool cancel() override {
        stretch_ = {};
        return std::exchange(start_, {}).has_value();
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        shown.hint = tr(
            "Drag from a block along the ship to repeat its slice · Shift: remove the slices dragged over");
        if (!aim_)
            return shown;
        shown.cell = aim_->cell;
        if (stretch_.count == 0)
            shown.sketch.addOutline(Box::of(aim_->cell), outlineInk);
        else
            showStretch(shown);
        return shown;
    }

private:
    void showStretch(ToolFeedback& shown) const {
        const Grid& grid = document().committedGrid();
        const int axis = axisOf(stretch_.side);
        const int slices = std::abs(stretch_.count);
        const std::vector<Stretch> halves = underSymmetry(stretch_, grid.symmetry);
        Box after = grid.blocks.bounds();
        for (const Stretch& half : halves) {
            (isPositive(half.side) ? after.max : after.min) += vectorOf(half.side) * half.count;
            Box slice = grid.blocks.bounds();
            slice.min[axis] = slice.max[axis] = half.slice;
            const glm::ivec3 step = vectorOf(half.side);
            const Box slab = slice.translated(step).united(slice.translated(step * slices));
            shown.sketch.addOutline(slab, outlineInk);
            if (slab.volume() > maxGhostCells || !Box::world().contains(slab))
                continue;
            if (half.count > 0)
                shown.ghosts.push_back({insertedSlices(grid, half), Cell(0), highlightTint});
            else
                shown.ghosts.push_back({within(grid.blocks, slab), Cell(0), eraseTint});
        }
        shown.sketch.addOutline(after, {highlightTint, 0.6F, 1});
        shown.label = stretch_.count > 0
                          ? tr("Add %n slice(s), making %1", nullptr, slices).arg(sizeText(after.size()))
                          : tr("Remove %n slice(s)", nullptr, slices);
    }

    std::optional<Aim> aim_;
    std::optional<ToolInput> start_;
    Stretch stretch_;
};

} // namespace

ToolInfo stretchTool() {
    return {"stretch",
            StretchTool::tr("Stretch"),
            StretchTool::tr("Make the whole ship longer, wider or taller at one slice."),
            "X",
            0,
            ArrangingTools,
            makeTool<StretchTool>};
}

} // namespace hw
