#include "editor/features/loft/loft_tool.h"

#include "core/model/bodies/posed.h"
#include "core/operations/drafting.h"
#include "editor/document/edit_job.h"
#include "editor/features/loft/loft_edits.h"
#include "editor/features/loft/loft_handles.h"
#include "editor/tools/aim.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/live_preview.h"
#include "editor/tools/tool_box.h"

namespace hw {
namespace {

struct LoftToFit {
    GridProperties grid;
    Loft loft;
    Block material;

    static Octree blocksOf(const LoftToFit& spec, Progress progress) {
        return loftedBlocks(spec.grid, spec.loft, spec.material, progress);
    }
    friend bool operator==(const LoftToFit&, const LoftToFit&) = default;
};

/// The box of a new loft. A drag gives two of its sizes, and the third is in proportion.
Bounds boxOfDrag(const PlanePoint& first, const glm::dvec3& last, const Symmetry& symmetry,
                 const ToolInput& input) {
    const int depth = axisOf(nearestDirection(first.normal));
    Bounds box;
    box.add(first.point);
    box.add(last);
    for (const int axis : {(depth + 1) % 3, (depth + 2) % 3, depth}) {
        const double plane = symmetry[axis].halfCells / 2.0;
        const glm::dvec3 size = box.high - box.low;
        const double usual = axis == 0   ? size.y * 1.3
                             : axis == 1 ? size.x * 0.75
                                         : 4 * std::max(size.x, size.y);
        double length = axis == depth ? std::round(usual) : size[axis];
        double low = box.low[axis];
        if (symmetry[axis].enabled && axis < 2 && box.low[axis] <= plane && box.high[axis] >= plane) {
            const double half = axis == depth ? std::round(plane + length / 2) - plane
                                              : std::max(box.high[axis] - plane, plane - low);
            length = std::abs(input.typed[axis].value_or(2 * half));
            low = plane - length / 2;
        } else {
            length = std::abs(input.typed[axis].value_or(length));
            const bool isCentered = axis == depth && input.view.workPlane;
            const bool goesBack = axis == depth ? first.normal[axis] < 0 : last[axis] < first.point[axis];
            low = isCentered ? std::round(first.point[axis] - length / 2)
                             : first.point[axis] - (goesBack ? length : 0);
        }
        box.low[axis] = low;
        box.high[axis] = low + length;
    }
    return box;
}

/// Draws a new loft, or drags the handles of the active body's.
class LoftTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::LoftTool)

public:
    /// It follows the four presets.
    static constexpr int curvedChoice = 4;

    explicit LoftTool(const ToolContext& context)
        : Tool(context), ghost_(context.jobs, LoftToFit::blocksOf, [this] { toolBox().refresh(); }),
          live_(context, LoftToFit::blocksOf) {}

    void hover(const ToolInput& input) override {
        hot_ = handleUnder(input);
        aim_ = hot_ ? std::nullopt : planePointAt(document(), input);
    }

    void leave() override {
        hot_.reset();
        aim_.reset();
    }

    void press(const ToolInput& input) override {
        if (hot_ && loft()) {
            document().requireEditable();
            LoftDrag& drag = drag_.emplace(*loft(), *hot_, grid().symmetry, input);
            chosen_ = {document().activeBody(), drag.station()};
            material_ = ownMaterial();
            draft_ = drag.follow(input);
        } else {
            // A new loft is as the buttons show.
            for (int preset = 0; preset < curvedChoice; ++preset)
                preset_ = isChosen(preset) ? static_cast<SectionPreset>(preset) : preset_;
            curved_ = isChosen(curvedChoice);
            chosen_.reset();
            first_ = aim_;
        }
    }

    void drag(const ToolInput& input) override {
        if (drag_) {
            draft_ = drag_->follow(input);
        } else if (const auto last =
                       first_ ? pointOnPlane(input.ray, first_->point, first_->normal) : std::nullopt;
                   first_ && last) {
            const glm::dvec3 within = 1.0 - glm::abs(first_->normal);
            const Bounds box = boxOfDrag(
                *first_, glm::mix(first_->point, snappedInView(*last, input.view, grid().symmetry), within),
                grid().symmetry, input);
            const Loft drawn = firstLoft(box, preset_, curved_);
            draft_ = drawn.isValid() && box.halfSize().x > 0 && box.halfSize().y > 0 ? std::optional(drawn)
                                                                                     : std::nullopt;
            material_ = materialFor(*grid().catalog, settings().options().block);
        }
        if (!draft_ || cellsAround(draft_->bounds()).volume() > maxGhostCells)
            ghost_.clear();
        else if (drag_)
            live_.request(
                {gridForLoft(document().committedShip(), document().activeBody()), *draft_, material_});
        else
            ghost_.request({grid(), *draft_, material_});
    }

    void release(const ToolInput& input) override {
        const bool wasNew = first_.has_value();
        if (draft_ && wasNew) {
            document().requireEditable();
            restructureInJob(document(), jobs(), tr("Loft"),
                             [id = document().activeBody(), loft = *draft_, material = material_,
                              name = tr("Loft").toStdString()](const Ship& ship, Progress progress) {
                                 return addLoft(ship, id, loft, material, name, progress);
                             });
        } else if (draft_) {
            change(*draft_);
        } else if (wasNew) {
            enterLoftAt(input);
        }
        cancel();
    }

    QStringList numberNames() const override {
        if (first_)
            return {tr("Width"), tr("Height"), tr("Length")};
        return drag_ ? drag_->numberNames() : QStringList();
    }

    bool key(int key, const ToolInput& /*input*/) override {
        const std::optional<std::size_t> station = chosen();
        if ((key != Qt::Key_Delete && key != Qt::Key_Backspace) || !station || draft_)
            return false;
        Loft changed = *loft();
        changed.stations.erase(changed.stations.begin() + static_cast<std::ptrdiff_t>(*station));
        if (changed.isValid()) {
            chosen_.reset();
            change(changed);
        } else {
            emit toolBox().notice(tr("A loft needs two stations."));
        }
        return true;
    }

    void choose(int choice) override {
        const bool curves = !isChosen(curvedChoice);
        if (choice == curvedChoice)
            curved_ = curves;
        else
            preset_ = static_cast<SectionPreset>(choice);
        if (!loft() || draft_)
            return;
        Loft changed = *loft();
        for (std::size_t i = 0; i < changed.stations.size(); ++i) {
            if (choice == curvedChoice && (!chosen() || i == runOfChosen()))
                changed.stations[i].curved = curves;
            else if (choice != curvedChoice && i == chosen().value_or(i))
                changed.stations[i] = withPreset(changed.stations[i], preset_);
        }
        change(changed);
    }

    void resetChoices() override {
        preset_ = SectionPreset::Chamfered;
        curved_ = false;
        chosen_.reset();
    }

    bool isChosen(int choice) const override {
        if (!loft())
            return choice == curvedChoice ? curved_ : choice == static_cast<int>(preset_);
        if (choice == curvedChoice)
            return loft()->stations[runOfChosen()].curved;
        return hasPreset(loft()->stations[chosen().value_or(0)], static_cast<SectionPreset>(choice));
    }

    bool cancel() override {
        const bool wasBusy = drag_ || first_;
        drag_.reset();
        first_.reset();
        draft_.reset();
        ghost_.clear();
        live_.clear();
        return wasBusy;
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        shown.hint = hint();
        if (!ghost_.result().empty())
            shown.ghosts = {{ghost_.result(), Cell(0), {}}};
        if (const Loft* const seen = draft_ ? &*draft_ : loft()) {
            shown.sketch = sketchOf(*seen, chosen());
            for (const LoftHandle& handle : handlesOf(*seen, chosen()))
                shown.sketch.dots.insert(shown.sketch.dots.begin(), handle.dot);
            const std::optional<std::size_t> station = drag_ ? drag_->station()
                                                       : hot_ && hot_->kind != LoftHandle::Kind::Run
                                                           ? std::optional(hot_->station)
                                                           : std::nullopt;
            if (station && *station < seen->stations.size())
                shown.label = labelOf(*seen, *station);
            else if (draft_)
                shown.label = sizeText(2.0 * seen->bounds().halfSize());
        }
        if (hot_ && !draft_)
            shown.sketch.dots.push_back({hot_->dot.point, hotHandleInk, hot_->dot.normal, hot_->dot.clearOf});
        else if (aim_ && !draft_)
            shown.sketch.dots.push_back({aim_->point, {hotHandleColor, 1, 1.5F}});
        return shown;
    }

private:
    const Grid& grid() const { return document().committedGrid(); }
    const Loft* loft() const { return document().committedShip().loftOf(document().activeBody()); }

    std::optional<std::size_t> chosen() const {
        const Loft* const seen = draft_ ? &*draft_ : loft();
        const bool holds = chosen_ && seen && chosen_->first == document().activeBody() &&
                           chosen_->second < seen->stations.size();
        return holds ? std::optional(chosen_->second) : std::nullopt;
    }

    /// The run aft of the chosen station, or the last one.
    std::size_t runOfChosen() const { return std::min(chosen().value_or(0), loft()->stations.size() - 2); }

    /// A loft is all of one block.
    Block ownMaterial() const {
        const std::vector<PlacedBrick> bricks = grid().blocks.bricks();
        return materialFor(*grid().catalog,
                           bricks.empty() ? settings().options().block : bricks[0].brick->palette()[0]);
    }

    std::optional<LoftHandle> handleUnder(const ToolInput& input) const {
        const std::vector<LoftHandle> handles =
            loft() ? handlesOf(*loft(), chosen()) : std::vector<LoftHandle>();
        std::vector<Sketch::Dot> dots(handles.size());
        std::ranges::transform(handles, dots.begin(), &LoftHandle::dot);
        const std::optional<std::size_t> found = handleAt(dots, input);
        return found ? std::optional(handles[*found]) : std::nullopt;
    }

    void enterLoftAt(const ToolInput& input) {
        const Ship& ship = document().committedShip();
        if (const auto found =
                pickBody(ship, document().placement()(input.ray), document().section().shown());
            found && ship.loftOf(found->body))
            document().setActiveBody(found->body);
    }

    void change(const Loft& changed) {
        if (!loft() || changed == *loft())
            return;
        document().requireEditable();
        restructureInJob(document(), jobs(), tr("Edit loft"),
                         [id = document().activeBody(), changed,
                          material = ownMaterial()](const Ship& ship, Progress progress) {
                             return reloft(ship, id, changed, material, progress);
                         });
    }

    static QString labelOf(const Loft& loft, std::size_t station) {
        const Bounds box = loft.stations[station].bounds();
        return tr("%1 wide, %2 high, %3 from the nose")
            .arg(figureText(2 * box.halfSize().x), figureText(2 * box.halfSize().y),
                 figureText(box.low.z - loft.stations[0].z));
    }

    QString hint() const {
        if (draft_ || first_)
            return drag_ ? tr("Shift: both sides · Esc: cancel")
                         : tr("Release to make the loft · Esc: cancel");
        if (!loft())
            return tr("Drag out the hull's plan or side. Its length runs fore and aft");
        return chosen() ? tr("Drag a dot · The buttons above change this station · Delete: remove it")
                        : tr("Drag a white dot to shape a station, or a blue one to add one · Drag "
                             "elsewhere: new loft");
    }

    SectionPreset preset_ = SectionPreset::Chamfered;
    bool curved_ = false;
    std::optional<std::pair<BodyId, std::size_t>> chosen_;
    std::optional<LoftHandle> hot_;
    std::optional<PlanePoint> aim_;
    /// Where the drag for a new loft began.
    std::optional<PlanePoint> first_;
    std::optional<LoftDrag> drag_;
    std::optional<Loft> draft_;
    Block material_;
    FittedPreview<LoftToFit> ghost_;
    LivePreview<LoftToFit> live_;
};

} // namespace

ToolInfo loftTool() {
    return {.id = "loft",
            .name = LoftTool::tr("Loft"),
            .description =
                LoftTool::tr("Draw a hull from cross-sections along its length, and drag them into shape."),
            .shortcut = "Shift+L",
            .group = SolidTools,
            .create = makeTool<LoftTool>,
            .takesDeleteKey = true,
            .choices = {{"box", LoftTool::tr("Box Section"),
                         LoftTool::tr("Give the chosen station of the loft, or all, four square corners.")},
                        {"chamfered", LoftTool::tr("Chamfered"),
                         LoftTool::tr("Give the chosen station of the loft, or all, eight corners.")},
                        {"round", LoftTool::tr("Round"),
                         LoftTool::tr("Make the chosen station of the loft, or all, an ellipse.")},
                        {"diamond", LoftTool::tr("Diamond"),
                         LoftTool::tr("Stand the chosen station of the loft, or all, on a corner.")},
                        {"curved", LoftTool::tr("Curved"),
                         LoftTool::tr("Curve the loft's run aft of the chosen station, or all runs.")}}};
}

} // namespace hw
