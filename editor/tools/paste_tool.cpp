#include "editor/tools/paste_tool.h"

#include "core/edit/replace.h"
#include "core/model/transform.h"
#include "core/operations/whole_ship.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/document/jobs.h"
#include "editor/tools/aim.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/move_gizmo.h"
#include "editor/tools/place_body_tool.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>

namespace hw {
namespace {

class PasteTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::PasteTool)

public:
    using Tool::Tool;

    void hold(FloatingBlocks floating) {
        held_ = std::move(floating);
        const ShapeSet shapes = document().grid().shapeSet;
        if (const auto others = static_cast<int>(countShapesOutside(shapes, held_.blocks)); others > 0) {
            held_.blocks = withShapesOf(shapes, held_.blocks);
            emit toolBox().notice(tr(
                "This ship's shapes are limited, so %Ln block(s) took the nearest shape.", nullptr, others));
        }
        offset_ = Cell(0);
        pinned_ = held_.inPlace;
        update();
    }

    void hover(const ToolInput& input) override {
        const std::optional<Aim> aim = aimAt(document(), input);
        isOnBlock_ = aim && aim->block && !pinned_;
        if (aim && !pinned_)
            offset_ = aim->cornerFor(held_.blocks.bounds().size()) - held_.blocks.bounds().min;
        update();
        gizmo_.hover(input);
    }

    void press(const ToolInput& input) override {
        if (!gizmo_.press(input))
            putDown();
    }

    void drag(const ToolInput& input) override {
        gizmo_.drag(input);
        update();
    }

    void release(const ToolInput& /*input*/) override {
        offset_ += gizmo_.wholeOffset();
        gizmo_.release();
        update();
    }

    bool key(int key, const ToolInput& input) override {
        if (const std::optional<Direction> direction = directionOfKey(key, input)) {
            pinned_ = true;
            offset_ += vectorOf(*direction);
        } else if (key == Qt::Key_Space) {
            pinned_ = !pinned_;
        } else if (isReturnKey(key)) {
            putDown();
        } else {
            return false;
        }
        update();
        return true;
    }

    QStringList numberNames() const override { return gizmo_.numberNames(); }

    bool turn(const AxisMap& map) override {
        jobs().start(
            Jobs::Kind::Exclusive, tr("Turning"), &document(),
            [blocks = held_.blocks, catalog = document().grid().catalog, map](Progress progress) {
                return turnedInPlace(blocks, *catalog, map, progress);
            },
            [this, before = held_.blocks](Octree turned) {
                if (!held_.blocks.isSameTree(before))
                    return;
                held_.blocks = std::move(turned);
                update();
                toolBox().refresh();
            });
        return true;
    }

    bool cancel() override {
        const bool wasHolding = !held_.blocks.empty();
        gizmo_.release();
        carried_ = {};
        hold({});
        if (wasHolding && toolBox().currentInfo().id == "paste")
            toolBox().activatePrevious();
        return wasHolding;
    }

    bool interrupt() override { return !held_.stamp && cancel(); }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        shown.ghosts = ghosts_;
        shown.sketch = gizmo_.sketch();
        if (!held_.blocks.empty()) {
            shown.sketch.addOutline(bounds(), outlineInk);
            shown.cell = bounds().min;
            if (ghosts_.size() == 1 && ghosts_[0].offset == Cell(0))
                shown.pending = {{EditMode::Set, ghosts_[0].blocks}};
            shown.label = sizeText(bounds().size());
            if (isOnBlock_ && !shown.pending.empty())
                warnIfLoose(shown, document(), shown.pending[0].cells);
        }
        shown.hint = pinned_
                         ? tr("Drag an arrow or press the arrow keys · Return or click: put down · Space: "
                              "follow the pointer · Esc: drop")
                         : tr("Click to put down · %1: turn · Arrow keys or Space: hold still and "
                              "adjust · Esc: drop")
                               .arg("{block.turn}, {block.tip}, {block.roll}");
        return shown;
    }

private:
    glm::ivec3 offset() const { return offset_ + gizmo_.wholeOffset(); }
    Box bounds() const { return held_.blocks.bounds().translated(offset()); }

    void update() {
        gizmo_.setOrigin(pinned_ ? std::optional(bounds().center()) : std::nullopt);
        ghosts_ = carried_.at(document(), held_.blocks, offset(), document().committedGrid().symmetry);
    }

    void putDown() {
        const auto work = [held = held_, offset = offset()](const EditTarget& target, Progress progress) {
            const Octree blocks = translated(held.blocks, offset, progress.step(0, 2));
            EditOutcome outcome(target, {{EditMode::Set, blocks}}, progress.step(1, 2));
            if (!held.stamp)
                outcome.selection = blocks;
            return outcome;
        };
        commitInJob(document(), jobs(), held_.name, work, [this](bool changed) {
            if (!changed)
                emit toolBox().notice(
                    tr("Nothing changed: those cells are hidden, or hold the same blocks already."));
            else if (held_.stamp)
                pinned_ = false;
            else if (!held_.blocks.empty())
                toolBox().activateSelecting();
        });
    }

    FloatingBlocks held_;
    glm::ivec3 offset_{0};
    bool pinned_ = false;
    bool isOnBlock_ = false;
    MoveGizmo gizmo_;
    CarriedGhosts carried_;
    std::vector<Ghost> ghosts_;
};

} // namespace

void floatBlocks(ToolBox& tools, FloatingBlocks floating) {
    if (floating.blocks.empty())
        return;
    static_cast<PasteTool&>(tools.tool("paste")).hold(std::move(floating));
    tools.activate("paste");
}

void floatShip(Document& document, ToolBox& tools, const Ship& piece, FloatingBlocks how) {
    const Ship adopted = document.adopt(piece);
    if (!adopted.hasBodies()) {
        how.blocks = adopted.blocks;
        floatBlocks(tools, std::move(how));
        return;
    }
    FloatingBody branch =
        branchOfPiece(limitShapes(adopted, document.ship().shapeSet, {}), PasteTool::tr("Body"));
    branch.name = how.name;
    if (how.inPlace)
        document.restructure(how.name,
                             placeBranch(document.committedShip(), branch.source, branch.top, mainBody,
                                         branch.source.bodies()[branch.top].inParent(0), Link::None));
    else
        floatBody(tools, std::move(branch));
}

ToolInfo pasteTool() {
    return {"paste",       PasteTool::tr("Paste"), PasteTool::tr("Put floating blocks down."), {}, 0,
            UnlistedTools, makeTool<PasteTool>};
}

} // namespace hw
