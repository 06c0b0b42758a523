#include "editor/features/engineering/ui/spotlight.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/features/engineering/air_tool.h"
#include "editor/features/engineering/air_trace.h"
#include "editor/features/engineering/sketches.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_input.h"

namespace hw {
namespace {

/// Cells shown around a finding, so that one can tell where it is.
constexpr int surroundings = 3;

} // namespace

Spotlight::Spotlight(Workbench& workbench) : workbench_(workbench) {
    ToolBox& tools = workbench.tools();
    const ToolInfo tool = airTool([this](const AirSpot& spot) {
        clear();
        trace([spot](const Ship& ship, Progress progress) { return traceAirAt(ship, spot, progress); },
              false);
    });
    tools.add(tool);
    QAction* const toggle = workbench.actions().addToggle(
        {"tool.air", tool.name, Menu::Ship, 40, {}, "tool-air", tool.description}, false,
        [&tools](bool on) { on ? tools.activate("air") : tools.activatePrevious(); });
    connect(&tools, &ToolBox::currentChanged, this,
            [&tools, toggle] { toggle->setChecked(tools.currentInfo().id == "air"); });

    // A tool aims at the ship as it is, so the pose of a collision goes when the pointer gets to work.
    connect(&workbench.viewport().input(), &ViewportInput::aboutToPress, this, [this] {
        if (pose_)
            clear();
    });
    connect(&workbench.document(), &Document::activeBodyChanged, this, [this] {
        if (pose_)
            clear();
    });
    connect(&workbench.document(), &Document::wasReset, this, &Spotlight::clear);
    connect(&workbench.document(), &Document::committed, this,
            [this] { tracer_ ? trace(tracer_, false) : clear(); });
}

void Spotlight::clear() {
    if (!std::exchange(shown_, false))
        return;
    workbench_.jobs().cancel(job_);
    tracer_ = {};
    pose_.reset();
    workbench_.viewport().setLayer("problem", {});
    workbench_.viewport().setLayer("problem.air", {});
    emit messageChanged({});
}

void Spotlight::showProblem(const Problem& problem, const Report& report) {
    clear();
    if (problem.kind == ProblemKind::JointCollision) {
        showCollision(problem, report);
        return;
    }
    ViewportLayer layer;
    Box view = cellsAround(boundsOf(report.ship));
    if (!problem.cells.empty()) {
        const Octree blocks = report.blocksOf(problem);
        const Placement& placement = report.grids[problem.grid].placement;
        layer.overlays.push_back(
            {blocks, Overlay::Style::Tint, troubleColor, 0.6F, Cell(0), true, placement});
        Sketch outline;
        outline.addOutline(problem.cells, {troubleColor, 1, 2, true});
        layer.sketch.add(outline, placement);
        view = cellsAround(placement(Bounds::of(blocks.bounds().grown(surroundings))));
    }
    if (problem.obstacle) {
        const auto isIt = [&](const ClearLine& line) {
            return line.grid == problem.grid && line.cells == problem.cells;
        };
        layer.sketch.add(sketchClearLines({*std::ranges::find_if(report.clearLines, isIt)}, report.grids));
    }
    if (problem.kind == ProblemKind::OffCenterThrust)
        layer.sketch = sketchBalance(report.ship, report.figures, problem.direction.value());
    shown_ = true;
    workbench_.viewport().setLayer("problem", std::move(layer));
    workbench_.viewport().frame(view);
    if (problem.kind == ProblemKind::UnsealedCockpit || problem.kind == ProblemKind::UnsealedVent)
        trace(
            [host = report.grids[problem.grid].host, cells = problem.cells](
                const Ship& ship, Progress progress) { return traceAirBeside(ship, host, cells, progress); },
            true);
}

void Spotlight::showCollision(const Problem& problem, const Report& report) {
    Ship posed = workbench_.document().committedShip();
    Body body = posed.bodies()[report.grids[problem.grid].host];
    if (body.joint)
        body.joint->value = problem.amount;
    posed.setBody(body);
    pose_.emplace(workbench_.document()).restructure(posed);

    const RigidGrid& moved = report.grids[problem.movedGrid];
    ViewportLayer layer;
    layer.overlays.push_back({moved.grid.blocks, Overlay::Style::Tint, troubleColor, 0.45F, Cell(0), true,
                              posed.bodies().node(moved.host).placement});
    layer.sketch.addOutline(Box::of(problem.cell), {troubleColor, 1, 3, true});
    shown_ = true;
    workbench_.viewport().setLayer("problem", std::move(layer));
    workbench_.viewport().frame(cellsAround(boundsOfBranch(posed, body.id)).grown(surroundings));
}

void Spotlight::showRoom(const Room& room, const Report& report) {
    clear();
    ViewportLayer layer;
    const Placement& placement = report.grids[room.grid].placement;
    Sketch outline;
    outline.addOutline(room.bounds, {airColor, 1, 2, true});
    layer.sketch.add(outline, placement);
    shown_ = true;
    workbench_.viewport().setLayer("problem", std::move(layer));
    workbench_.viewport().frame(cellsAround(placement(Bounds::of(room.bounds.grown(surroundings)))));
}

void Spotlight::trace(const Tracer& tracer, bool moveCamera) {
    shown_ = true;
    tracer_ = tracer;
    workbench_.jobs().cancel(job_);
    const auto show = [this, moveCamera](const AirTrace& found) {
        if (!found.leaks)
            tracer_ = {};
        if (moveCamera)
            workbench_.viewport().frame(found.view.grown(surroundings));
        else
            workbench_.viewport().setLayer("problem", {});
        workbench_.viewport().setLayer("problem.air", {{}, found.sketch});
        emit messageChanged(found.message);
    };
    job_ = workbench_.jobs().start(
        Jobs::Kind::Quiet, {}, this,
        [tracer, ship = workbench_.document().committedShip()](Progress progress) {
            return tracer(ship, progress);
        },
        show,
        [this](const QString& failure) {
            if (!failure.isEmpty())
                emit messageChanged(failure);
        });
}

} // namespace hw
