#pragma once

#include "editor/document/document.h"
#include "editor/document/jobs.h"
#include "editor/tools/tool_box.h"
#include "tests/support/ships.h"

#include <QStringList>

namespace hw::test {

/// A real document and its tools, seen through a parallel view from fore, starboard and above.
/// Places are points in space: the pointer goes to their picture.
class ToolRig {
public:
    explicit ToolRig(Octree start = {}, const QString& tool = "place");

    void lookAlong(const glm::dvec3& forward);
    /// Along an axis, with a work plane through that point.
    void draftFrom(Direction side, const glm::dvec3& workPlane = {});
    void choose(Block block, DrawMode mode = DrawMode::Add);
    void mirrorIn(int axis, int halfCells);

    void hover(const glm::dvec3& point, Qt::KeyboardModifiers modifiers = {});
    void press(const glm::dvec3& point, Qt::KeyboardModifiers modifiers = {});
    void release(const glm::dvec3& point, Qt::KeyboardModifiers modifiers = {});
    void click(const glm::dvec3& point, Qt::KeyboardModifiers modifiers = {});
    void drag(const glm::dvec3& from, const glm::dvec3& to, Qt::KeyboardModifiers modifiers = {});
    void key(int key, Qt::KeyboardModifiers modifiers = {});

    /// Key by key, where the pointer is. A tab and a line feed are Tab and Return.
    void type(const QString& text);

    /// Once all jobs have ended.
    const Octree& blocks();
    const Octree& selection();
    int steps() const;
    void undo();
    /// All the ghosts, where they are shown.
    Octree ghosts() const;

    static constexpr double pixelsPerCell = 20;

    Document document;
    Jobs jobs;
    ToolBox tools;
    QStringList notices;

private:
    ToolInput inputAt(const glm::dvec3& point, Qt::KeyboardModifiers modifiers) const;

    ToolView view_;
    glm::dvec3 pointer_{0};
};

/// The editor's tools that work on blocks.
std::vector<ToolInfo> standardTools();

/// The middle of a cell's side.
glm::dvec3 faceOf(const Cell& cell, Direction side = Direction::Up);
/// The middle of the grid under the cell (x, 0, z).
glm::dvec3 gridAt(int x, int z);
Octree boxOf(const Cell& min, const Cell& max, Block block = blockOf("hull"));

} // namespace hw::test
