#include "editor/features/outline/outline_tool.h"

#include "core/edit/selection.h"
#include "core/fit/fit_solid.h"
#include "core/fit/forms/outline_form.h"
#include "core/model/bodies/posed.h"
#include "core/operations/drafting.h"
#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/features/feature.h"
#include "editor/features/outline/outline_draft.h"
#include "editor/tools/aim.h"
#include "editor/tools/drawn_edit.h"
#include "editor/tools/fitted_preview.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/handles.h"
#include "editor/tools/tool_box.h"

namespace hw {
namespace {

struct OutlineToFit {
    OutlineDraft draft;
    GridProperties grid;
    Block block;
    DrawMode mode = DrawMode::Add;

    static Octree blocksOf(const OutlineToFit& spec, Progress progress) {
        return fittedForm(spec.draft.form().joinedWithImages(spec.grid.symmetry),
                          materialFor(*spec.grid.catalog, spec.block), spec.grid.shapeSet, progress);
    }
    /// Paint goes by whole blocks: those that lie mostly inside.
    Edit recoloring(const Grid& ship, const Octree& solid) const {
        return drawnEdit(ship, blocksWhere(solid, [](Block own) { return own.solid().volume() >= 0.5; }),
                         mode, block);
    }
    std::vector<Edit> editsOf(const Grid& ship, const Octree& solid) const {
        if (mode == DrawMode::Add || mode == DrawMode::Erase)
            return mode == DrawMode::Add ? editsAdding(ship, solid) : editsCutting(ship, solid);
        return {recoloring(ship, solid)};
    }
    friend bool operator==(const OutlineToFit&, const OutlineToFit&) = default;
};

/// Clicks give the corners. Once the outline is closed, the pointer gives the depth, and a click ends it.
class OutlineTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::OutlineTool)

public:
    enum Choice { Extrude, Revolve, BothWays };

    explicit OutlineTool(const ToolContext& context)
        : Tool(context), fitted_(context.jobs, OutlineToFit::blocksOf, [this] { toolBox().refresh(); }) {}

    void hover(const ToolInput& input) override {
        if (closed_) {
            followDepth(input);
            showSolid();
        } else {
            aimCorner(input);
        }
    }

    void leave() override { next_.reset(); }

    void press(const ToolInput& input) override { closed_ ? finish() : addCorner(input); }

    bool key(int key, const ToolInput& input) override {
        if (draft_.corners.empty())
            return false;
        if (key == Qt::Key_Backspace || key == Qt::Key_Delete)
            return interrupt();
        if (!isReturnKey(key))
            return closed_ && nudge(key);
        if (closed_)
            finish();
        else if (input.typed[0] || input.typed[1])
            addCorner(input);
        else
            close();
        return true;
    }

    QStringList numberNames() const override {
        if (!closed_)
            return draft_.corners.empty() ? QStringList() : QStringList{tr("Length"), tr("Angle")};
        return draft_.revolves ? QStringList{tr("Angle")} : QStringList{tr("Depth"), tr("Far end in %")};
    }

    void choose(int choice) override {
        if (choice == BothWays)
            draft_.bothWays = bothWays_ = !isChosen(BothWays);
        draft_.revolves = choice == Revolve;
        showSolid();
    }

    void resetChoices() override { draft_.revolves = draft_.bothWays = bothWays_ = false; }

    bool isChosen(int choice) const override {
        return choice == BothWays ? draft_.bothWays && !draft_.revolves
                                  : draft_.revolves == (choice == Revolve);
    }

    bool cancel() override {
        const bool wasBusy = !draft_.corners.empty();
        draft_ = {.corners = {}, .revolves = draft_.revolves, .bothWays = bothWays_};
        reopen();
        return wasBusy;
    }

    /// Takes back one click.
    bool interrupt() override {
        // The corners are in the cells of the body that they were drawn in.
        if (body_ != document().activeBody())
            return cancel();
        if (closed_)
            reopen();
        else if (draft_.corners.size() > 1)
            draft_.corners.pop_back();
        else
            return cancel();
        return true;
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        shown.ghosts = ghosts_;
        shown.hint = hint();
        Ring corners = draft_.corners;
        if (!closed_ && next_)
            corners.push_back(next_->point);
        for (std::size_t i = 1; i < corners.size(); ++i)
            shown.sketch.addLine(corners[i - 1], corners[i], {highlightTint, 1, 2, true});
        if (corners.size() > 2)
            shown.sketch.addLine(corners.back(), corners.front(),
                                 draft_.revolves ? Ink{hotHandleColor, 1, 2, true}
                                                 : Ink{highlightTint, closed_ ? 1 : 0.4F, 2, true});
        for (const glm::dvec3& corner : corners)
            shown.sketch.dots.push_back(
                {corner, !closed_ && next_ && corner == next_->point ? hotHandleInk : handleInk});
        if (closed_) {
            const std::vector<Ring> ends = draft_.ends();
            for (const Ring& end : {ends.front(), ends.back()})
                shown.sketch.addLoop(end, {highlightTint, 0.6F, 1, true});
            shown.label = draft_.revolves
                              ? figureText(draft_.degrees) + "°"
                              : tr("%1 deep, far end %2%")
                                    .arg(figureText(std::abs(draft_.depth)), figureText(100 * draft_.taper));
        } else if (next_) {
            shown.label = edgeLabel_;
            shown.cell = glm::floor(next_->point);
        }
        return shown;
    }

private:
    const Grid& grid() const { return document().committedGrid(); }

    void reopen() {
        closed_ = false;
        lift_.reset();
        next_.reset();
        fitted_.clear();
        ghosts_.clear();
        shownFit_ = {};
    }

    std::optional<PlanePoint> firstCorner(const ToolInput& input) const {
        if (!input.modifiers.testFlag(Qt::ControlModifier))
            return planePointAt(document(), input);
        const std::optional<Hit> hit = pick(grid().blocks, input.ray, document().shown());
        return hit ? PlanePoint{input.ray.at(hit->distance), glm::normalize(glm::dvec3(hit->normal))}
                   : planePointAt(document(), input);
    }

    void aimCorner(const ToolInput& input) {
        edgeLabel_.clear();
        const Ring& corners = draft_.corners;
        if (corners.empty()) {
            next_ = firstCorner(input);
            return;
        }
        next_.reset();
        const std::optional<glm::dvec3> point = pointOnPlane(input.ray, corners[0], draft_.normal);
        if (!point)
            return;
        const bool closes =
            corners.size() > 2 && !input.typed[0] && !input.typed[1] && handleAt({{corners[0], {}}}, input);
        next_ = {closes ? corners[0]
                        : draft_.nextCorner(snappedInView(*point, input.view, grid().symmetry), input)};
        const glm::dvec3 step = next_->point - corners.back();
        edgeLabel_ =
            tr("%1 long, at %2°")
                .arg(figureText(glm::length(step)), figureText(draft_.angleTo(next_->point, input.view))) +
            "  (" + sizeText(glm::abs(step)) + ")";
    }

    void addCorner(const ToolInput& input) {
        if (!next_)
            return;
        Ring& corners = draft_.corners;
        if (corners.empty()) {
            document().requireEditable();
            body_ = document().activeBody();
            draft_.normal = next_->normal;
            isOnWorkPlane_ = input.view.workPlane.has_value();
            erases_ = input.modifiers.testFlag(Qt::ShiftModifier);
        }
        if (corners.empty() || (next_->point != corners.front() && next_->point != corners.back()))
            corners.push_back(next_->point);
        else if (corners.size() > 2)
            close();
    }

    DrawMode mode() const { return erases_ ? DrawMode::Erase : settings().options().mode; }

    void close() {
        if (!spansArea(draft_.corners)) {
            emit toolBox().notice(tr("An outline needs three corners that are not in a line."));
            return;
        }
        closed_ = true;
        // What changes blocks goes into a face, and right through the ship from a work plane.
        depth_ = mode() == DrawMode::Add ? 1 : -1;
        if (mode() != DrawMode::Add && isOnWorkPlane_ && !grid().blocks.empty()) {
            const Bounds ship = Bounds::of(grid().blocks.bounds());
            draft_.bothWays = true;
            depth_ = 2 * std::ceil(std::abs(glm::dot(ship.center() - draft_.corners[0], draft_.normal)) +
                                   glm::dot(ship.halfSize(), glm::abs(draft_.normal)));
        }
        draft_.depth = depth_;
        draft_.taper = taper_ = 1;
        draft_.degrees = degrees_ = 360;
        showSolid();
    }

    bool nudge(int key) {
        const int rise = key == Qt::Key_Up ? 1 : key == Qt::Key_Down ? -1 : 0;
        const int spread = key == Qt::Key_Right ? 1 : key == Qt::Key_Left ? -1 : 0;
        if (draft_.revolves)
            degrees_ = std::clamp(degrees_ + 15.0 * rise, 15.0, 360.0);
        else
            depth_ = draft_.depth + std::copysign(0.5, draft_.depth) * rise;
        taper_ = std::max(tidied(draft_.taper + 0.1 * spread), 0.0);
        lift_.reset();
        return rise != 0 || spread != 0;
    }

    void followDepth(const ToolInput& input) {
        // Moving the camera, or going to another pane, must not change the draft.
        const glm::dvec3 mark = input.view.cameraMark();
        if (!lift_ || mark != cameraMark_) {
            depth_ = lift_ ? pulled_ : depth_;
            lift_.emplace(draft_.corners.back(), nearestDirection(draft_.normal), input);
            cameraMark_ = mark;
        }
        const double moved = lift_->pointerDistance(input) * (draft_.bothWays ? 2 : 1);
        pulled_ = depth_ + std::round(moved * 2) / 2;
        pulled_ = pulled_ == 0 ? std::copysign(0.5, depth_) : pulled_;
        draft_.depth = input.typed[0] ? *input.typed[0] * (mode() == DrawMode::Add ? 1 : -1) : pulled_;
        draft_.taper = std::clamp(input.typed[1].value_or(100 * taper_) / 100, 0.0, 100.0);
        draft_.degrees = std::clamp(input.typed[0].value_or(degrees_), -360.0, 360.0);
    }

    OutlineToFit spec() const {
        return {draft_, grid(), grid().catalog->normalized(settings().options().block), mode()};
    }

    void showSolid() {
        if (!closed_)
            return;
        const OutlineToFit wanted = spec();
        if (requested_ != wanted || fitted_.result().empty()) {
            requested_ = wanted;
            const glm::dvec3 size = 2.0 * draft_.form().bounds().halfSize() + 1.0;
            if (size.x * size.y * size.z <= maxGhostCells)
                fitted_.request(wanted);
            else
                fitted_.clear();
        }
        const Octree& solid = fitted_.result();
        if (solid.isSameTree(shownFit_))
            return;
        shownFit_ = solid;
        const bool recolors = mode() == DrawMode::Paint || mode() == DrawMode::Replace;
        ghosts_ = ghostsOf(document(),
                           recolors ? wanted.recoloring(grid(), solid)
                                    : Edit{mode() == DrawMode::Add ? EditMode::Add : EditMode::Erase, solid});
    }

    void finish() {
        const OutlineToFit solid = spec();
        // A refusal must not cost the corners.
        try {
            document().requireEditable();
            requireRoomToFit(cellsAround(draft_.form().bounds()));
        } catch (const std::exception&) {
            emit toolBox().notice(describeFailure(std::current_exception()));
            return;
        }
        cancel();
        const auto draw = [solid](const EditTarget& target, Progress progress) {
            const Octree blocks = OutlineToFit::blocksOf(solid, progress.stage(0, 0.9));
            return EditOutcome(target, solid.editsOf(target.grid, blocks), progress.stage(0.9, 1));
        };
        toolBox().run(solid.draft.revolves ? tr("Revolve") : tr("Extrude"), draw,
                      tr("No block there was changed."));
    }

    QString hint() const {
        if (closed_)
            return draft_.revolves
                       ? tr("Click or press Return to revolve it about the yellow edge · Esc: cancel")
                       : tr("Move the pointer for the depth, then click · Left, Right: taper · Esc: cancel");
        if (draft_.corners.empty())
            return tr(
                "Click the first corner, on a face or the work plane · Shift: cut · Ctrl: on a slanted face");
        return tr(
            "Click each corner, then the first or Return · Ctrl: clean slopes · Backspace: take one back");
    }

    OutlineDraft draft_;
    BodyId body_ = mainBody;
    bool bothWays_ = false;
    bool erases_ = false;
    bool isOnWorkPlane_ = false;
    std::optional<PlanePoint> next_;
    QString edgeLabel_;

    bool closed_ = false;
    /// What holds while nothing is typed. The pointer adds to the depth, which gives `pulled_`.
    double depth_ = 1;
    double taper_ = 1;
    double degrees_ = 360;
    double pulled_ = 1;
    std::optional<AxisDrag> lift_;
    glm::dvec3 cameraMark_{0};

    FittedPreview<OutlineToFit> fitted_;
    std::optional<OutlineToFit> requested_;
    /// The fit that the ghosts show.
    Octree shownFit_;
    std::vector<Ghost> ghosts_;
};

} // namespace

ToolInfo outlineTool() {
    return {
        .id = "outline",
        .name = OutlineTool::tr("Outline"),
        .description =
            OutlineTool::tr("Click out a polygon, and extrude or revolve it: a wing, a fin or a nacelle."),
        .shortcut = "Shift+O",
        .options = ToolInfo::Mode,
        .group = SolidTools,
        .create = makeTool<OutlineTool>,
        .takesDeleteKey = true,
        .choices = {
            {"extrude", OutlineTool::tr("Extrude"), OutlineTool::tr("Pull the outline out of its plane.")},
            {"revolve", OutlineTool::tr("Revolve"),
             OutlineTool::tr("Turn the outline about the line from its first corner to its last.")},
            {"bothWays", OutlineTool::tr("Both Ways"),
             OutlineTool::tr("Extrude the outline to both sides of its plane.")}}};
}

Feature outlineFeature() {
    return {.tools = {outlineTool()}};
}

} // namespace hw
