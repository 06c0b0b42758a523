#include "tests/editor/tools/tool_rig.h"

#include "core/model/octree_algebra.h"
#include "core/model/transform.h"
#include "editor/features/bevel/bevel_tool.h"
#include "editor/features/drawing/drawing_tools.h"
#include "editor/features/fitting/fit_tool.h"
#include "editor/features/loft/loft_tool.h"
#include "editor/features/outline/outline_tool.h"
#include "editor/features/reshape/reshape_tool.h"
#include "editor/features/ruler/ruler_tool.h"
#include "editor/features/selection/select_tool.h"
#include "editor/features/shaping/stretch_tool.h"
#include "editor/features/symmetry/mirror_plane_tool.h"
#include "editor/tools/paste_tool.h"

#include <QTest>

#include <glm/geometric.hpp>

namespace hw::test {

ToolRig::ToolRig(Octree start, const QString& tool)
    : document(shipOf(std::move(start))), tools(document, jobs) {
    for (const ToolInfo& info : standardTools())
        if (info.id != "paste")
            tools.add(info);
    lookAlong({-1, -1.1, 1.2});
    tools.activate(tool);
    QObject::connect(&tools, &ToolBox::notice, [this](const QString& text) { notices << text; });
    QObject::connect(&jobs, &Jobs::failed, [this](const QString&, const QString& text) { notices << text; });
}

void ToolRig::lookAlong(const glm::dvec3& forward) {
    const glm::dvec3 ahead = glm::normalize(forward);
    const glm::dvec3 right = glm::normalize(
        glm::cross(ahead, ahead.x == 0 && ahead.z == 0 ? glm::dvec3(0, 0, -1) : glm::dvec3(0, 1, 0)));
    const glm::dvec3 up = glm::cross(right, ahead);
    view_ = {[=](const glm::dvec3& point) {
                 return glm::dvec2(glm::dot(point, right), -glm::dot(point, up)) * pixelsPerCell;
             },
             [=](const glm::dvec2& pixel) {
                 return Ray{(right * pixel.x - up * pixel.y) / pixelsPerCell - ahead * 1e5, ahead};
             },
             [](const glm::dvec3&) { return 1 / pixelsPerCell; },
             ahead,
             right,
             up};
}

void ToolRig::draftFrom(Direction side, const glm::dvec3& workPlane) {
    lookAlong(-vectorOf(side));
    view_.workPlane = workPlane;
}

void ToolRig::choose(Block block, DrawMode mode) {
    tools.settings().update([&](ToolOptions& options) {
        options.block = block;
        options.mode = mode;
    });
}

void ToolRig::mirrorIn(int axis, int halfCells) {
    Ship ship = document.ship();
    ship.symmetry[axis] = {true, halfCells};
    document.setProperties("Symmetry", ship.properties());
    document.history().clear();
}

ToolInput ToolRig::inputAt(const glm::dvec3& point, Qt::KeyboardModifiers modifiers) const {
    const glm::dvec2 pixel = view_.project(point).value_or(glm::dvec2(0));
    return {view_.rayAt(pixel), pixel, modifiers, view_};
}

void ToolRig::hover(const glm::dvec3& point, Qt::KeyboardModifiers modifiers) {
    pointer_ = point;
    tools.move(inputAt(point, modifiers));
}

void ToolRig::press(const glm::dvec3& point, Qt::KeyboardModifiers modifiers) {
    pointer_ = point;
    tools.press(inputAt(point, modifiers));
}

void ToolRig::release(const glm::dvec3& point, Qt::KeyboardModifiers modifiers) {
    pointer_ = point;
    tools.release(inputAt(point, modifiers));
    jobs.finishAll();
}

void ToolRig::click(const glm::dvec3& point, Qt::KeyboardModifiers modifiers) {
    press(point, modifiers);
    release(point, modifiers);
}

void ToolRig::drag(const glm::dvec3& from, const glm::dvec3& to, Qt::KeyboardModifiers modifiers) {
    press(from, modifiers);
    hover(to, modifiers);
    release(to, modifiers);
}

void ToolRig::key(int key, Qt::KeyboardModifiers modifiers) {
    tools.key(key, inputAt(pointer_, modifiers));
    jobs.finishAll();
}

void ToolRig::type(const QString& text) {
    for (const QChar letter : text)
        tools.key(letter == '\n' ? Qt::Key_Return : QTest::asciiToKey(letter.toLatin1()),
                  inputAt(pointer_, {}), letter);
    jobs.finishAll();
}

const Octree& ToolRig::blocks() {
    jobs.finishAll();
    return document.ship().blocks;
}

const Octree& ToolRig::selection() {
    jobs.finishAll();
    return document.selection();
}

int ToolRig::steps() const {
    return document.history().index();
}

void ToolRig::undo() {
    jobs.finishAll();
    document.history().undo();
}

Octree ToolRig::ghosts() const {
    Octree all;
    for (const Ghost& ghost : tools.feedback().ghosts)
        all = overlaid(all, translated(ghost.blocks, ghost.offset));
    return all;
}

std::vector<ToolInfo> standardTools() {
    std::vector<ToolInfo> infos = drawingTools();
    infos.insert(infos.end(), {fitTool(), selectTool(), stretchTool(), mirrorPlaneTool(), loftTool(),
                               outlineTool(), bevelTool(), reshapeTool(), rulerTool(), pasteTool()});
    return infos;
}

glm::dvec3 faceOf(const Cell& cell, Direction side) {
    return glm::dvec3(cell) + 0.5 + glm::dvec3(vectorOf(side)) / 2.0;
}

glm::dvec3 gridAt(int x, int z) {
    return faceOf({x, -1, z});
}

Octree boxOf(const Cell& min, const Cell& max, Block block) {
    return filledBox({min, max}, block);
}

} // namespace hw::test
