#pragma once

#include "core/edit/edit.h"
#include "editor/tools/tool_input.h"
#include "render/scene/sketch.h"

#include <QCoreApplication>
#include <QRectF>
#include <QString>
#include <QStringList>

namespace hw {

class Document;
class Jobs;
class ToolBox;
class ToolSettings;

/// Blocks drawn over the ship. Keep the same tree and change `offset` to move many of them cheaply.
struct Ghost {
    Octree blocks;
    glm::ivec3 offset{0};
    /// Nothing for the blocks' own colours.
    std::optional<Color> tint;
    /// For blocks that are not on the tool's lattice.
    Placement placement = {};
};

/// What a tool shows.
struct ToolFeedback {
    std::vector<Ghost> ghosts;
    Sketch sketch;
    /// In logical pixels.
    std::optional<QRectF> rubberBand;
    /// Beside the cursor, such as a box's dimensions.
    QString label;
    /// For the status bar: what the mouse and the modifiers will do now.
    /// "{id}" stands for the shortcut of that action, which the user may have changed.
    QString hint;
    /// The cell under the cursor.
    std::optional<Cell> cell;
    /// What a click would do, before symmetry, so that the engineering figures can preview it.
    std::vector<Edit> pending;
};

struct ToolContext {
    Document& document;
    Jobs& jobs;
    ToolSettings& settings;
    ToolBox& toolBox;
};

/// A state machine that is fed with rays. The ToolBox asks for `feedback` after each call, and turns an
/// exception into a message and a `cancel`.
class Tool {
public:
    explicit Tool(const ToolContext& context) : context_(context) {}
    virtual ~Tool() = default;

    /// The pointer or the modifiers changed with the button up. It is repeated when the ship, the camera
    /// or the settings change.
    virtual void hover(const ToolInput& input) = 0;
    virtual void press(const ToolInput& input) = 0;
    virtual void drag(const ToolInput& /*input*/) {}
    virtual void release(const ToolInput& /*input*/) {}
    /// The pointer left the viewport.
    virtual void leave() {}
    /// A key that no action took, such as Return or an arrow. Returns whether it was used.
    virtual bool key(int /*key*/, const ToolInput& /*input*/) { return false; }
    /// The numbers that may be typed now, three at most. They reach the tool in `ToolInput::typed`.
    virtual QStringList numberNames() const { return {}; }
    /// `choice` is a place in `ToolInfo::choices`.
    virtual void choose(int /*choice*/) {}
    virtual bool isChosen(int /*choice*/) const { return false; }
    /// For a new ship.
    virtual void resetChoices() {}
    /// Turns what the tool holds, such as a floating paste. False leaves it to turn the chosen block.
    virtual bool turn(const AxisMap& /*map*/) { return false; }
    /// Esc, another tool or another ship: drop what is under way. Returns whether anything was.
    virtual bool cancel() { return false; }
    /// Undo or Redo: the same, but a tool that is merely in hand, as a part to stamp is, stays there.
    virtual bool interrupt() { return cancel(); }

    virtual ToolFeedback feedback() const = 0;

protected:
    Document& document() const { return context_.document; }
    Jobs& jobs() const { return context_.jobs; }
    ToolSettings& settings() const { return context_.settings; }
    ToolBox& toolBox() const { return context_.toolBox; }

private:
    ToolContext context_;
};

/// Tools of one group stand together in the toolbar. Unlisted ones are started by other actions only.
enum ToolGroup { UnlistedTools = -1, BlockTools, SolidTools, SurfaceTools, ArrangingTools };

/// An option that one tool alone has. It is a button in the options bar, and the action "TOOL.ID".
struct ToolChoice {
    QString id;
    QString name;
    QString description;
};

/// All that the toolbar, the Tools menu and the options bar know of a tool.
struct ToolInfo {
    /// Which of the ToolOptions the options bar offers.
    enum Option { Mode = 1, Hollow = 2, BrushRadius = 4, SelectMethod = 8, PlainCubes = 16 };

    /// Its action is "tool.ID", and its icon "tool-ID".
    QString id;
    QString name;
    /// One sentence, for the tooltip.
    QString description;
    QString shortcut;
    int options = 0;
    ToolGroup group = BlockTools;
    std::function<std::unique_ptr<Tool>(const ToolContext&)> create = {};
    /// The Delete key goes to the tool, and leaves the selected blocks alone.
    bool takesDeleteKey = false;
    /// Its input and feedback are in ship's cells. Those of other tools are in the cells of the active body.
    bool worksInShip = false;
    /// The id of another tool, in whose button of the toolbar this one is offered.
    QString sharesButtonWith = {};
    std::vector<ToolChoice> choices = {};
};

template <class Made>
std::unique_ptr<Tool> makeTool(const ToolContext& context) {
    return std::make_unique<Made>(context);
}

} // namespace hw
