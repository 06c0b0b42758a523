#pragma once

#include "editor/tools/aim.h"
#include "editor/tools/drawn_edit.h"
#include "editor/tools/tool.h"
#include "editor/tools/tool_settings.h"

#include <QCoreApplication>

namespace hw {

/// What the tools that draw have in common: they follow the face under the pointer, Shift erases, and
/// Alt picks a block up. A subclass hears of the other presses, and keeps `shown_` up to date.
class DrawingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::DrawingTool)

public:
    using Tool::Tool;

    void hover(const ToolInput& input) override;
    void press(const ToolInput& input) override;
    void leave() override;
    ToolFeedback feedback() const override;

protected:
    virtual void preview(const Aim& aim, const ToolInput& input) = 0;
    virtual void begin(const Aim& aim, const ToolInput& input) = 0;
    virtual QString hint() const = 0;
    virtual bool picks() const { return modifiers_.testFlag(Qt::AltModifier); }

    const Grid& grid() const;
    /// As the modifiers were at the last hover, so it stays the same through a drag.
    DrawMode mode() const;
    Qt::KeyboardModifiers modifiers() const { return modifiers_; }
    virtual Block chosenBlock() const;
    /// The cell that the mode works on: beside the face to add, and behind it otherwise.
    Cell targetOf(const Aim& aim) const;
    /// Puts the edit's ghosts in `shown_`.
    void showEdit(const Edit& edit);
    /// Draws `cells` in a job, as one step.
    void commitCells(const QString& name, DrawMode mode, std::function<Octree(const Grid&, Progress)> cells);
    void commitEdits(const QString& name, DrawMode mode,
                     std::function<std::vector<Edit>(const Grid&, Progress)> edits);
    void notify(const QString& text) const;

    ToolFeedback shown_;

private:
    Qt::KeyboardModifiers modifiers_;
};

} // namespace hw
