#pragma once

#include "core/operations/edit_outcome.h"
#include "editor/tools/tool.h"
#include "editor/tools/tool_settings.h"
#include "editor/tools/typed_numbers.h"

namespace hw {

/// Holds the tools, and passes the viewport's input to the current one.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(Document& document, Jobs& jobs, QObject* parent = nullptr);
    ~ToolBox() override;

    /// The first that has a place in the toolbar becomes the current tool.
    void add(ToolInfo info);
    std::vector<ToolInfo> infos() const;
    const ToolInfo& currentInfo() const;
    /// Throws where there is no such tool.
    Tool& tool(const QString& id) const;
    void activate(const QString& id);
    /// Back to the last tool that has a place in the toolbar.
    void activatePrevious();
    /// The first tool that selects blocks, or else the previous one.
    void activateSelecting();

    ToolSettings& settings() { return settings_; }
    const ToolFeedback& feedback() const { return feedback_; }

    /// From the cells that the current tool works in to the ship's.
    Placement placement() const;

    // Input is in ship's cells.
    void move(const ToolInput& input);
    void press(const ToolInput& input);
    void release(const ToolInput& input);
    void leave();
    /// `text` is what the key types.
    bool key(int key, const ToolInput& input, const QString& text = {});
    /// Whether the key goes into a number for the tool, and so is no shortcut.
    bool takesAsNumber(int key, const QString& text, Qt::KeyboardModifiers modifiers = {}) const;
    /// Of the current tool.
    void choose(int choice);
    /// Turns what the tool holds, or else the chosen block.
    void turn(const AxisMap& map);
    /// Returns whether anything was under way.
    bool cancel();
    /// The same, and cancels the jobs that would change the ship.
    void cancelWork();
    /// Before an undo or a redo: see `Tool::interrupt`.
    bool interrupt();
    /// Runs a menu command as a job and one undo step. Where it changes nothing, `excuse` becomes a notice.
    void run(const QString& name, Operation operation, const QString& excuse = {});

    /// Hovers again where the pointer is, after a change that the tool may want to show.
    void refresh();

signals:
    void currentChanged();
    void feedbackChanged();
    /// Something that the user should read in passing, such as why a click did nothing.
    void notice(const QString& text);

private:
    struct Entry {
        ToolInfo info;
        std::unique_ptr<Tool> tool;
    };
    std::size_t indexOf(const QString& id) const;
    ToolInput inputForTool(const ToolInput& input) const;
    void showFeedback(const Tool& tool);
    void dispatch(const std::function<void(Tool&)>& call);
    bool stopWith(bool (Tool::*stop)());
    void startWithNewShip();
    void keepChoiceInShapeSet();
    void enterActiveBody();

    Document& document_;
    Jobs& jobs_;
    ToolSettings settings_;
    std::vector<Entry> entries_;
    std::size_t current_ = 0;
    std::size_t previous_ = 0;
    ToolFeedback feedback_;
    std::optional<ToolInput> pointer_;
    TypedNumbers typed_;
    bool pressed_ = false;
    bool dispatching_ = false;
};

} // namespace hw
