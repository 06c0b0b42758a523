#include "core/edit/halves.h"
#include "editor/document/document.h"
#include "editor/features/feature.h"
#include "editor/features/symmetry/mirror_plane_tool.h"
#include "editor/features/symmetry/ui/mirror_half_dialog.h"
#include "editor/features/symmetry/ui/symmetry_panel.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"

#include <QCoreApplication>

namespace hw {
namespace {

void sketchPlane(Sketch& sketch, int axis, const MirrorPlane& plane, const Box& around) {
    std::array<glm::dvec3, 4> corners{};
    for (int i = 0; i < 4; ++i) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        corners[i][axis] = plane.halfCells / 2.0;
        corners[i][u] = i == 1 || i == 2 ? around.max[u] + 1 : around.min[u];
        corners[i][v] = i >= 2 ? around.max[v] + 1 : around.min[v];
    }
    sketch.addQuad(corners, {axisColors[axis], 0.04F});
    for (int i = 0; i < 4; ++i)
        sketch.addLine(corners[i], corners[(i + 1) % 4], {axisColors[axis], 0.8F});
}

/// The mirror planes: their commands, their panel and their picture.
class SymmetryFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SymmetryFeature)

public:
    explicit SymmetryFeature(Workbench& workbench) : workbench_(workbench), document_(workbench.document()) {
        const std::array names{tr("Mirror Port and Starboard"), tr("Mirror Up and Down"),
                               tr("Mirror Fore and Aft")};
        for (int axis = 0; axis < 3; ++axis) {
            const QString letter(QChar('x' + axis));
            toggles_[axis] = workbench.actions().addToggle(
                {"symmetry." + letter, names[axis], Menu::Ship, 0, "Shift+" + letter.toUpper(),
                 "symmetry-" + letter, tr("Every tool also works on the other side of this plane.")},
                false, [this, axis](bool on) { enable(axis, on); });
        }
        workbench.actions().add({"symmetry.center",
                                 tr("Centre the Planes on the Ship"),
                                 Menu::Ship,
                                 0,
                                 {},
                                 "symmetry-center",
                                 {},
                                 [this] { return !document_.grid().blocks.empty(); }},
                                [this] { center(); });
        workbench.actions().add(
            {"symmetry.move", tr("Mo&ve Mirror Planes"), Menu::Ship, 1, "Shift+M", "move-plane",
             tr("Drag a mirror plane through the middle of a cell or between two."),
             [this] {
                 return std::ranges::any_of(workbench_.document().grid().symmetry, &MirrorPlane::enabled);
             }},
            [this] {
                workbench_.tools().activate("mirror-plane");
                workbench_.viewport().setFocus();
            });
        workbench.actions().add({"symmetry.mirrorHalf",
                                 tr("&Mirror One Half…"),
                                 Menu::Ship,
                                 1,
                                 {},
                                 "mirror-half",
                                 tr("Replace one half of the ship by the other's mirror image."),
                                 [this] { return !document_.committedGrid().blocks.empty(); }},
                                [this] { askToMirrorHalf(workbench_); });
        workbench.addPanel({.id = "symmetry", .title = tr("Symmetry"), .place = PanelPlace::LowerRight},
                           new SymmetryPanel(workbench, {"symmetry.center", "symmetry.move",
                                                         "symmetry.mirrorHalf", "symmetry.differences"}));
        connect(&document_, &Document::changed, this, &SymmetryFeature::showPlanes);
        connect(&document_, &Document::activeBodyChanged, this, &SymmetryFeature::showPlanes);
        connect(&document_, &Document::wasReset, this, &SymmetryFeature::showPlanes);
    }

private:
    void enable(int axis, bool on) {
        Grid grid = document_.committedGrid();
        MirrorPlane& plane = grid.symmetry[axis];
        plane = on ? switchedOnPlane(grid, axis) : MirrorPlane{false, plane.halfCells, true};
        document_.setProperties(on ? tr("Symmetry on") : tr("Symmetry off"), grid.properties());
    }

    void center() {
        Grid grid = document_.committedGrid();
        for (int axis = 0; axis < 3; ++axis)
            grid.symmetry[axis].moveTo(middlePlane(grid.blocks.bounds(), axis).halfCells);
        document_.setProperties(tr("Centre mirror planes"), grid.properties());
    }

    void showPlanes() {
        const Grid& grid = document_.grid();
        const Box around = grid.blocks.empty() ? Box{{-8, 0, -8}, {8, 5, 8}} : grid.blocks.bounds().grown(2);
        Sketch sketch;
        for (int axis = 0; axis < 3; ++axis) {
            toggles_[axis]->setChecked(grid.symmetry[axis].enabled);
            if (grid.symmetry[axis].enabled)
                sketchPlane(sketch, axis, grid.symmetry[axis], around);
        }
        workbench_.viewport().setLayer("symmetry", {{}, std::move(sketch), true});
    }

    Workbench& workbench_;
    Document& document_;
    std::array<QAction*, 3> toggles_{};
};

} // namespace

Feature symmetryFeature() {
    return {Workbench::install<SymmetryFeature>, {mirrorPlaneTool()}};
}

} // namespace hw
