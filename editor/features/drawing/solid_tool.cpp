#include "core/fit/fit_solid.h"
#include "editor/document/document.h"
#include "editor/features/drawing/drawing_tool.h"
#include "editor/features/drawing/drawing_tools.h"
#include "editor/tools/axis_drag.h"
#include "editor/tools/fitted_preview.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/tool_box.h"

namespace hw {
namespace {

struct SolidToFit {
    SolidSpec spec;
    Block block;
    ShapeSet set = ShapeSet::All;

    static Octree blocksOf(const SolidToFit& solid, Progress progress) {
        return fittedSolid(solid.spec, solid.block, solid.set, progress);
    }
    friend bool operator==(const SolidToFit&, const SolidToFit&) = default;
};

/// The sloping face of a wedge, with an arrow down it.
Sketch sketchOfRamp(const SolidSpec& spec) {
    const glm::dvec3 half = glm::dvec3(spec.box.size()) / 2.0;
    const glm::dvec3 down = glm::dvec3(vectorOf(spec.thinEnd) - vectorOf(spec.up)) * half;
    const glm::dvec3 aside =
        glm::cross(glm::dvec3(vectorOf(spec.thinEnd)), glm::dvec3(vectorOf(spec.up))) * half;
    const glm::dvec3 top = spec.box.center() - down;
    const glm::dvec3 foot = spec.box.center() + down;
    const glm::dvec3 drop = 2.0 * glm::dvec3(vectorOf(spec.up)) * half;
    Sketch sketch;
    sketch.addLoop({top - aside, top + aside, foot + aside, foot - aside}, outlineInk);
    for (const glm::dvec3& side : {aside, -aside})
        sketch.addLoop({top + side, foot + side, top + side - drop}, outlineInk);
    sketch.addArrow(top, foot, std::min(glm::length(down) / 2, 2.0), {highlightTint, 1, 2, true});
    return sketch;
}

/// A drag gives the base. Then, with the button up, the pointer gives the height, and a click ends it.
class SolidTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(hw::SolidTool)

public:
    SolidTool(const ToolContext& context, SolidKind kind, QString name)
        : DrawingTool(context), kind_(kind), name_(std::move(name)),
          fitted_(context.jobs, SolidToFit::blocksOf, [this] {
              if (draft_)
                  showDraft(*draft_);
              toolBox().refresh();
          }) {}

    void hover(const ToolInput& input) override {
        if (!draft_) {
            DrawingTool::hover(input);
            return;
        }
        // Moving the camera to look at the draft must not change it.
        if (draft_->lift && input.view.cameraMark() != draft_->cameraMark)
            restartLift(*draft_, input);
        if (draft_->lift && input.typed[0])
            setHeight(*draft_, input.typed[0]);
        else if (draft_->lift)
            draft_->height = draft_->heightAtLift + draft_->lift->cells(input);
        showDraft(*draft_);
    }

    void press(const ToolInput& input) override { draft_ ? finish() : DrawingTool::press(input); }

    void drag(const ToolInput& input) override {
        if (!draft_)
            return;
        const Aim& face = draft_->face;
        const glm::ivec3 outwards = vectorOf(face.side);
        const std::optional<Aim> aim = aimAt(document(), input);
        const int layer = aim ? ((aim->cell - face.cell) * outwards)[axisOf(face.side)] : 0;
        // Over the edge of the face, the base stops at that edge. To change blocks it follows the hull.
        const bool snaps = face.block && aim && aim->block && (layer == 0 || mode() != DrawMode::Add);
        draft_->height = snaps ? layer : 0;
        draft_->farCell =
            snaps ? aim->cell - outwards * layer : face.slide(input.ray).value_or(draft_->farCell);
        const std::array axes = baseAxesOf(*draft_);
        for (int i = 0; i < 2; ++i)
            if (input.typed[i])
                draft_->farCell[axes[i]] =
                    face.cell[axes[i]] + typedReach(*draft_, axes[i], input.typed[i],
                                                    draft_->farCell[axes[i]] - face.cell[axes[i]]);
        if (input.typed[2])
            setHeight(*draft_, input.typed[2]);
        showDraft(*draft_);
    }

    void release(const ToolInput& input) override {
        if (draft_ && input.typed[2])
            finish();
        else if (draft_)
            restartLift(*draft_, input);
    }

    QStringList numberNames() const override {
        if (!draft_)
            return {};
        const QStringList names{tr("Width"), tr("Height"), tr("Length")};
        const QString& last = names[axisOf(draft_->face.side)];
        const std::array axes = baseAxesOf(*draft_);
        return draft_->lift ? QStringList{last} : QStringList{names[axes[0]], names[axes[1]], last};
    }

    void leave() override {
        if (!draft_)
            DrawingTool::leave();
    }

    bool key(int key, const ToolInput& input) override {
        if (!draft_ || !draft_->lift)
            return false;
        if (isReturnKey(key)) {
            finish();
        } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
            draft_->height += key == Qt::Key_Up ? growthOf(*draft_) : -growthOf(*draft_);
            restartLift(*draft_, input);
            showDraft(*draft_);
        } else {
            return false;
        }
        return true;
    }

    bool turn(const AxisMap& /*map*/) override {
        if (!draft_ || kind_ != SolidKind::Wedge)
            return false;
        ++draft_->quarterTurns;
        showDraft(*draft_);
        return true;
    }

    bool cancel() override {
        shown_ = {};
        fitted_.clear();
        return std::exchange(draft_, {}).has_value();
    }

private:
    struct Draft {
        Aim face;
        /// In the face's layer.
        Cell farCell{0};
        /// From the face's layer to the solid's first.
        glm::ivec3 rise{0};
        /// Layers beyond the first; negative into the face.
        int height = 0;
        int quarterTurns = 0;
        std::optional<AxisDrag> lift = {};
        int heightAtLift = 0;
        glm::dvec3 cameraMark{0};
    };

    static void restartLift(Draft& draft, const ToolInput& input) {
        const Cell top = draft.farCell + vectorOf(draft.face.side) * draft.height;
        draft.lift.emplace(glm::dvec3(top) + 0.5, draft.face.side, input);
        draft.heightAtLift = draft.height;
        draft.cameraMark = input.view.cameraMark();
    }

    /// The solid gives the shapes, unless it is a box.
    Block chosenBlock() const override {
        const Block block = DrawingTool::chosenBlock();
        return kind_ != SolidKind::Box && grid().typeOf(block).allShapes ? block.withPose({}) : block;
    }

    static std::array<int, 2> baseAxesOf(const Draft& draft) {
        const int axis = axisOf(draft.face.side);
        return {axis == 0 ? 1 : 0, axis == 2 ? 1 : 2};
    }

    /// The way that it grows: out of the face, but into the blocks that it is to change.
    int growthOf(const Draft& draft) const { return mode() != DrawMode::Add && draft.face.block ? -1 : 1; }

    /// A solid that starts at a mirror plane is joined with its image, and the typed size is that of both.
    int typedReach(const Draft& draft, int axis, std::optional<double> size, int dragged) const {
        const MirrorPlane& plane = grid().symmetry[axis];
        const int first = draft.face.cell[axis] + draft.rise[axis];
        const int toImage = plane.mirror(first) - first;
        if (!size || !plane.enabled || std::abs(toImage) > 1 || tapersAlong(draft, axis))
            return reachOfTyped(size, dragged);
        // Its own half lies on the side where it started. The height is counted from the face.
        const int away =
            axis == axisOf(draft.face.side) ? -toImage * vectorOf(draft.face.side)[axis] : -toImage;
        return reachOfTyped(std::abs(*size) / 2, away == 0 ? dragged : away);
    }

    void setHeight(Draft& draft, const std::optional<double>& size) const {
        draft.height = typedReach(draft, axisOf(draft.face.side), size, growthOf(draft));
    }

    static Direction thinEndOf(const Draft& draft) {
        const int axis = axisOf(draft.face.side);
        const glm::ivec3 dragged = draft.farCell - draft.face.cell;
        return AxisMap::quarterTurns(axis, draft.quarterTurns)(
            dragged == Cell(0) ? directionAlong((axis + 1) % 3, false) : nearestDirection(dragged));
    }

    bool tapersAlong(const Draft& draft, int axis) const {
        return (axis == axisOf(draft.face.side) && (kind_ == SolidKind::Cone || kind_ == SolidKind::Wedge)) ||
               (axis == axisOf(thinEndOf(draft)) && kind_ == SolidKind::Wedge);
    }

    SolidSpec specOf(const Draft& draft) const {
        const Direction side = draft.face.side;
        SolidSpec spec{kind_, Box::spanning(draft.face.cell, draft.farCell + vectorOf(side) * draft.height)
                                  .translated(draft.rise)};
        spec.up = draft.height < 0 ? opposite(side) : side;
        spec.thinEnd = thinEndOf(draft);
        spec.wall = settings().options().hollow ? 1 : 0;
        // A solid that reaches a mirror plane is one solid across it, not two that overlap.
        for (int axis = 0; axis < 3; ++axis) {
            const MirrorPlane& plane = grid().symmetry[axis];
            Box image = spec.box;
            image.min[axis] = plane.mirror(spec.box.max[axis]);
            image.max[axis] = plane.mirror(spec.box.min[axis]);
            if (plane.enabled && !tapersAlong(draft, axis) && image.grown(1).intersects(spec.box))
                spec.box = spec.box.united(image);
        }
        return spec;
    }

    /// Nothing where the solid is drawn in whole cells. Erasing needs no block in particular.
    std::optional<SolidToFit> solidToFit(const SolidSpec& spec) const {
        const Block block = chosenBlock();
        const bool hasShapes = grid().typeOf(block).allShapes;
        if (kind_ == SolidKind::Box || settings().options().plainCubes || !Box::world().contains(spec.box) ||
            !(mode() == DrawMode::Erase || (mode() == DrawMode::Add && hasShapes)))
            return std::nullopt;
        return SolidToFit{spec, block.withPose({}), grid().shapeSet};
    }

    void showDraft(const Draft& draft) {
        const SolidSpec spec = specOf(draft);
        const std::optional<SolidToFit> solid = solidToFit(spec);
        // Large blocks are checked one by one, so far fewer can be shown in a moment.
        const bool hasGhost =
            spec.box.volume() <= maxGhostCells / (grid().typeOf(chosenBlock()).hasSeveralCells() ? 100 : 1);
        if (solid && hasGhost)
            fitted_.request(*solid);
        else
            fitted_.clear();
        const PreviewKey previewKey{
            spec, chosenBlock(), mode(), document().revision(), document().section(), solid.has_value()};
        if (!shown_.label.isEmpty() && previewKey == previewKey_ && fitted_.result().isSameTree(shownFit_))
            return;
        previewKey_ = previewKey;
        shownFit_ = fitted_.result();
        shown_ = {};
        if (!shownFit_.empty())
            showEdit({mode() == DrawMode::Erase ? EditMode::Erase : EditMode::Add, shownFit_});
        else if (hasGhost)
            showEdit(drawnEdit(grid(), solidCells(spec), mode(), chosenBlock()));
        shown_.sketch.addOutline(spec.box, outlineInk);
        if (kind_ == SolidKind::Wedge)
            shown_.sketch.add(sketchOfRamp(spec));
        shown_.label = sizeText(spec.box.size());
        if (!document().shown().contains(spec.box))
            shown_.label = tr("%1, cut by the section").arg(shown_.label);
        shown_.cell = draft.farCell + draft.rise + vectorOf(draft.face.side) * draft.height;
    }

    void finish() {
        const SolidSpec spec = specOf(*draft_);
        cancel();
        const std::optional<SolidToFit> solid = solidToFit(spec);
        if (!solid) {
            commitCells(name_, mode(),
                        [spec](const Grid&, Progress progress) { return solidCells(spec, progress); });
            return;
        }
        commitEdits(name_, mode(),
                    [solid = *solid, cuts = mode() == DrawMode::Erase](const Grid& grid, Progress progress) {
                        const Octree blocks = SolidToFit::blocksOf(solid, progress);
                        return cuts ? editsCutting(grid, blocks) : editsAdding(grid, blocks);
                    });
    }

    void preview(const Aim& aim, const ToolInput& input) override {
        showEdit(drawnEdit(grid(), singleCell(targetOf(aim)), mode(), chosenBlock()));
        if (kind_ != SolidKind::Wedge)
            return;
        // The drag will choose the way, so this shows one that is clear of the label.
        const Direction across =
            nearestDirection(-input.view.right * (1.0 - glm::abs(glm::dvec3(vectorOf(aim.side)))));
        const Cell first = targetOf(aim);
        if (axisOf(across) != axisOf(aim.side))
            shown_.sketch =
                sketchOfRamp({kind_, Box::spanning(first, first + 3 * vectorOf(across) + vectorOf(aim.side)),
                              aim.side, across});
        shown_.label = tr("Thick end here: drag to the thin one");
    }

    void begin(const Aim& aim, const ToolInput& /*input*/) override {
        showDraft(draft_.emplace(Draft{aim, aim.cell, targetOf(aim) - aim.cell}));
    }

    QString hint() const override {
        if (!draft_)
            return tr("Drag out the base · Shift: erase · Alt: pick");
        return draft_->lift
                   ? tr("Move the pointer or press Up and Down to set the height, then click · Esc: cancel")
                   : tr("Release to set the height next · Esc: cancel");
    }

    /// All that a draft's ghost depends on: most pointer moves change none of it.
    using PreviewKey = std::tuple<SolidSpec, Block, DrawMode, Document::Revision, Section, bool>;

    SolidKind kind_;
    QString name_;
    std::optional<Draft> draft_;
    PreviewKey previewKey_;
    FittedPreview<SolidToFit> fitted_;
    Octree shownFit_;
};

} // namespace

ToolInfo solidTool(SolidKind kind) {
    const std::array<ToolInfo, 5> infos{{
        {"box", SolidTool::tr("Box"), SolidTool::tr("Draw a box: drag its base, then set its height."), "B"},
        {"ellipsoid", SolidTool::tr("Ellipsoid"),
         SolidTool::tr("Draw a ball or an egg: drag its outline, then set its height."), "Shift+B"},
        {"cylinder", SolidTool::tr("Cylinder"),
         SolidTool::tr("Draw a cylinder: drag its round end, then set its length."), "C"},
        {"cone", SolidTool::tr("Cone"), SolidTool::tr("Draw a cone: drag its base, then pull out its tip."),
         "Shift+C"},
        {"wedge", SolidTool::tr("Wedge"),
         SolidTool::tr("Draw a ramp: drag from its thick end to its thin one, then set its height."), "W"},
    }};
    ToolInfo info = infos.at(static_cast<std::size_t>(kind));
    info.options = ToolInfo::Mode | ToolInfo::Hollow | (kind == SolidKind::Box ? 0 : ToolInfo::PlainCubes);
    info.group = SolidTools;
    info.sharesButtonWith = kind == SolidKind::Box ? "" : "box";
    info.create = [kind, name = info.name](const ToolContext& context) {
        return std::make_unique<SolidTool>(context, kind, name);
    };
    return info;
}

} // namespace hw
