#include "core/edit/selection.h"
#include "core/edit/stretch.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/features/drawing/drawing_tool.h"
#include "editor/features/drawing/drawing_tools.h"
#include "editor/tools/axis_drag.h"
#include "editor/tools/ghosts.h"

namespace hw {
namespace {

struct FacePull {
    Octree face;
    Direction side = Direction::Up;
    /// Negative into the ship.
    int layers = 0;
    DrawMode mode = DrawMode::Add;
    Block block = {};

    Edit editOf(const Grid& grid, Progress progress) const {
        const Catalog& catalog = *grid.catalog;
        if (layers > 0)
            return {EditMode::Add, extruded(face, catalog, grid.shapeSet, side, layers, progress)};
        const Octree cubes = filledWith(face, catalog.block("hull"), catalog);
        const Octree cells =
            overlaid(cubes, extruded(cubes, catalog, grid.shapeSet, opposite(side), -layers - 1, progress));
        return drawnEdit(grid, layers == 0 ? Octree() : cells, mode == DrawMode::Add ? DrawMode::Erase : mode,
                         block);
    }
};

class PushPullTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(hw::PushPullTool)

public:
    using DrawingTool::DrawingTool;

    void drag(const ToolInput& input) override {
        if (!drag_)
            return;
        const int cells = drag_->cells(input);
        moved_ = moved_ || cells != 0;
        const int layers =
            mode() == DrawMode::Add ? cells : std::min(input.typed[0] ? -std::abs(cells) : cells, -1);
        if (moved_ && layers != pull_.layers)
            showLayers(layers);
    }

    void release(const ToolInput& /*input*/) override {
        if (!std::exchange(drag_, {}))
            return;
        editInJob(document(), jobs(), pull_.layers > 0 ? tr("Pull face") : tr("Push face"),
                  [pull = pull_](const Grid& grid, Progress progress) {
                      return std::vector{pull.editOf(grid, progress)};
                  });
    }

    QStringList numberNames() const override { return drag_ ? QStringList{tr("Layers")} : QStringList(); }

    bool cancel() override {
        pull_ = {};
        return std::exchange(drag_, {}).has_value();
    }

private:
    void preview(const Aim& aim, const ToolInput& /*input*/) override {
        if (!aim.block)
            return;
        const std::pair state{document().revision(), document().section()};
        if (state != faceState_ || aim.side != pull_.side || !pull_.face.get(aim.cell)) {
            faceState_ = state;
            pull_ = {connectedFace(grid().blocks, aim.cell, aim.side, document().shown()), aim.side};
            highlight_ = withMirroredCells(pull_.face, grid().symmetry);
            highlight_ = within(grid().blocks, highlight_);
        }
        shown_.ghosts = {{highlight_, Cell(0), highlightTint}};
    }

    void begin(const Aim& aim, const ToolInput& input) override {
        if (!aim.block)
            return;
        if (pull_.face.empty()) {
            notify(tr("Only a flat side can be pushed or pulled, not a slope."));
            return;
        }
        drag_.emplace(glm::dvec3(aim.cell) + 0.5, aim.side, input);
        moved_ = false;
        pull_.mode = mode();
        pull_.block = chosenBlock();
        showLayers(mode() == DrawMode::Add ? 1 : -1);
    }

    void showLayers(int layers) {
        pull_.layers = layers;
        const Box face = pull_.face.bounds();
        const Box swept =
            face.united(face.translated(vectorOf(pull_.side) * (layers < 0 ? layers + 1 : layers)));
        shown_ = {};
        if (pull_.face.cellCount() * std::abs(layers) <= maxGhostCells && Box::world().contains(swept))
            showEdit(pull_.editOf(grid(), {}));
        shown_.sketch.addOutline(swept, outlineInk);
        shown_.label =
            layers < 0 ? tr("%n layer(s) in", nullptr, -layers) : tr("%n layer(s) out", nullptr, layers);
    }

    QString hint() const override {
        if (mode() == DrawMode::Add)
            return tr("Drag a face out or in, or click to add one layer · Shift: erase");
        return tr("Click a face, or drag into it to go deeper");
    }

    FacePull pull_;
    Octree highlight_;
    std::pair<Document::Revision, Section> faceState_;
    std::optional<AxisDrag> drag_;
    bool moved_ = false;
};

} // namespace

ToolInfo pushPullTool() {
    return {"push-pull",
            PushPullTool::tr("Push/Pull"),
            PushPullTool::tr("Drag a whole flat face out or in."),
            "U",
            ToolInfo::Mode,
            SurfaceTools,
            makeTool<PushPullTool>};
}

} // namespace hw
