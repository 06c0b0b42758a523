#include "editor/features/selection/select_tool.h"

#include "core/edit/selection.h"
#include "core/model/octree_algebra.h"
#include "editor/document/jobs.h"
#include "editor/features/selection/selection_mover.h"
#include "editor/tools/aim.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/move_gizmo.h"
#include "editor/tools/tool_settings.h"

#include <glm/geometric.hpp>

namespace hw {
namespace {

/// All that is seen through a rectangle on the screen, at any depth.
std::vector<HalfSpace> frustumBehind(const ToolView& view, const glm::dvec2& a, const glm::dvec2& b) {
    const std::array<glm::dvec2, 4> corners{a, {b.x, a.y}, b, {a.x, b.y}};
    const Ray middle = view.rayAt((a + b) / 2.0);
    std::vector<HalfSpace> frustum;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Ray edge = view.rayAt(corners[i]);
        glm::dvec3 normal = glm::cross(edge.direction, view.rayAt(corners[(i + 1) % 4]).at(1) - edge.origin);
        if (glm::dot(normal, middle.at(1) - edge.origin) > 0)
            normal = -normal;
        frustum.push_back({normal, glm::dot(normal, edge.origin)});
    }
    return frustum;
}

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::SelectTool)

public:
    explicit SelectTool(const ToolContext& context) : Tool(context), mover_(context) {}

    void hover(const ToolInput& input) override {
        gizmo_.setOrigin(selectionCenter());
        aim_ = gizmo_.hover(input) ? std::nullopt : aimAt(document(), input);
    }

    void press(const ToolInput& input) override {
        if (input.modifiers == Qt::NoModifier && gizmo_.press(input))
            return;
        aim_ = aimAt(document(), input);
        const bool onBlock = aim_ && aim_->block;
        // A drag from empty space has no block to start a box from.
        const bool isRectangle = method() == SelectBy::Rectangle || !onBlock;
        sweep_ = Sweep{input.pixel, input.pixel, onBlock ? aim_ : std::nullopt,
                       onBlock ? aim_->cell : Cell(0), isRectangle};
    }

    void drag(const ToolInput& input) override {
        if (gizmo_.isDragging()) {
            gizmo_.drag(input);
            if (load_.blocks.empty() && gizmo_.wholeOffset() != Cell(0))
                load_ = mover_.loadFor(gizmo_.wholeOffset());
            ghosts_ = carried_.at(document(), load_.blocks, gizmo_.wholeOffset(), load_.symmetry);
        } else if (sweep_) {
            sweep_->to = input.pixel;
            aim_ = aimAt(document(), input);
            if (aim_ && aim_->block)
                sweep_->farCell = aim_->cell;
            else if (sweep_->start)
                sweep_->farCell = sweep_->start->slide(input.ray).value_or(sweep_->farCell);
            for (int axis = 0; axis < 3 && sweep_->start; ++axis) {
                // Across the face that it starts on, the box goes into the ship.
                const Aim& start = *sweep_->start;
                const int reach = sweep_->farCell[axis] - start.cell[axis];
                sweep_->farCell[axis] =
                    start.cell[axis] + reachOfTyped(input.typed[axis], reach, -vectorOf(start.side)[axis]);
            }
        }
    }

    void release(const ToolInput& input) override {
        const glm::ivec3 offset = gizmo_.wholeOffset();
        const std::optional<Sweep> sweep = sweep_;
        cancel();
        if (sweep)
            select(finderFor(*sweep, input.view), input.modifiers);
        else
            mover_.move(offset);
    }

    void leave() override { aim_.reset(); }

    bool key(int key, const ToolInput& input) override {
        const std::optional<Direction> direction = directionOfKey(key, input);
        if (!direction || document().selection().empty() || gizmo_.isDragging())
            return false;
        mover_.move(vectorOf(*direction));
        return true;
    }

    QStringList numberNames() const override {
        if (sweep_ && !sweep_->isRectangle && method() == SelectBy::Box)
            return {tr("Width"), tr("Height"), tr("Length")};
        return gizmo_.numberNames();
    }

    bool turn(const AxisMap& map) override {
        if (document().selection().empty())
            return false;
        cancel();
        mover_.turn(map);
        return true;
    }

    bool cancel() override {
        const bool wasBusy = gizmo_.isDragging() || sweep_;
        gizmo_.release();
        sweep_.reset();
        load_ = {};
        ghosts_.clear();
        carried_ = {};
        return wasBusy;
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        MoveGizmo gizmo = gizmo_;
        gizmo.setOrigin(selectionCenter());
        shown.sketch = gizmo.sketch();
        shown.ghosts = ghosts_;
        shown.hint = hint();
        if (gizmo_.isDragging()) {
            const glm::ivec3 offset = gizmo_.wholeOffset();
            shown.label = tr("%n cell(s)", nullptr, std::abs(offset.x + offset.y + offset.z));
        } else if (sweep_ && sweep_->isRectangle) {
            shown.rubberBand =
                QRectF(QPointF(sweep_->from.x, sweep_->from.y), QPointF(sweep_->to.x, sweep_->to.y));
        } else if (sweep_ && sweep_->start && method() == SelectBy::Box) {
            const Box box = Box::spanning(sweep_->start->cell, sweep_->farCell);
            shown.sketch.addOutline(box, outlineInk);
            shown.label = sizeText(box.size());
        } else if (aim_ && aim_->block) {
            shown.sketch.addOutline(document().grid().catalog->cellsOf(aim_->cell, aim_->block), outlineInk);
            shown.cell = aim_->cell;
        }
        return shown;
    }

private:
    struct Sweep {
        glm::dvec2 from;
        glm::dvec2 to;
        /// Only a block.
        std::optional<Aim> start;
        Cell farCell;
        bool isRectangle;
    };
    /// Gets the shown blocks.
    using Finder = std::function<Octree(const Octree&, Progress)>;

    SelectBy method() const { return settings().options().selectBy; }

    std::optional<glm::dvec3> selectionCenter() const {
        const Box shown = document().selection().bounds().intersected(document().shown());
        return shown.empty() ? std::nullopt : std::optional(shown.center());
    }

    Finder finderFor(const Sweep& sweep, const ToolView& view) const {
        const glm::dvec2 size = sweep.to - sweep.from;
        if (sweep.isRectangle && std::min(std::abs(size.x), std::abs(size.y)) >= 2)
            return [frustum = frustumBehind(view, sweep.from, sweep.to)](const Octree& blocks,
                                                                         Progress progress) {
                return blocksWithin(blocks, frustum, progress);
            };
        return [sweep, method = method(), catalog = document().grid().catalog](const Octree& blocks,
                                                                               Progress progress) {
            if (!sweep.start)
                return Octree();
            const Block clicked = sweep.start->block;
            if (method == SelectBy::Connection)
                return connectedBlocks(
                    blocks, sweep.start->cell, [](Block) { return true; }, progress);
            if (method == SelectBy::Color)
                return blocksWhere(
                    blocks, [&](Block block) { return block.paint() == clicked.paint(); }, progress);
            if (method == SelectBy::Type)
                return blocksWhere(
                    blocks,
                    [&](Block block) {
                        return catalog->plainOf(block.type()) == catalog->plainOf(clicked.type());
                    },
                    progress);
            return within(blocks, Box::spanning(sweep.start->cell, sweep.farCell));
        };
    }

    void select(const Finder& find, Qt::KeyboardModifiers modifiers) {
        const auto work = [find, modifiers, grid = document().committedGrid(), old = document().selection(),
                           shown = document().shown()](Progress progress) {
            Octree found = selectedBlocks(grid, find(within(grid.blocks, shown), progress));
            if (modifiers.testFlag(Qt::ControlModifier))
                return without(old, found);
            return modifiers.testFlag(Qt::ShiftModifier) ? overlaid(old, found) : found;
        };
        jobs().start(Jobs::Kind::Exclusive, tr("Select"), &document(), work,
                     [this](const Octree& cells) { document().setSelection(cells); });
    }

    QString hint() const {
        if (!document().selection().empty())
            return tr("Drag an arrow or press the arrow keys to move (Shift+Up, Shift+Down: away, closer) · "
                      "Shift: add · Ctrl: subtract");
        if (method() == SelectBy::Box)
            return tr("Drag from a block to the opposite corner, or from empty space for a rectangle");
        if (method() == SelectBy::Rectangle)
            return tr("Drag a rectangle to select all that lies behind it");
        return tr("Click a block · Shift: add · Ctrl: subtract");
    }

    SelectionMover mover_;
    MoveGizmo gizmo_;
    std::optional<Aim> aim_;
    std::optional<Sweep> sweep_;
    SelectionMover::Load load_;
    CarriedGhosts carried_;
    std::vector<Ghost> ghosts_;
};

} // namespace

ToolInfo selectTool() {
    return {"select",
            SelectTool::tr("Select"),
            SelectTool::tr("Select blocks, and move or turn them."),
            "S",
            ToolInfo::SelectMethod,
            ArrangingTools,
            makeTool<SelectTool>};
}

} // namespace hw
