#include "editor/features/feature.h"
#include "editor/features/tool_controls/ui/tool_option_widgets.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"

#include <QCoreApplication>
#include <QMenu>

namespace hw {
namespace {

/// An action for each tool, and for each of the tools' options.
class ToolControlsFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ToolControlsFeature)

public:
    explicit ToolControlsFeature(Workbench& workbench)
        : workbench_(workbench), settings_(workbench.tools().settings()) {
        for (const ToolInfo& info : workbench.tools().infos())
            if (info.group != UnlistedTools)
                addTool(info);
        options_ = new QMenu(&workbench.window());
        workbench.actions().adopt({"tools.options", tr("Tool &Options"), Menu::Tools, 60},
                                  options_->menuAction());
        addModes();
        addSelectMethods();
        addBrush();
        for (const ToolInfo& info : workbench.tools().infos())
            addOwnChoices(info);
        workbench.addToOptionsBar([&workbench](QToolBar& bar) { addToolOptionWidgets(bar, workbench); });
    }

private:
    void addTool(const ToolInfo& info) {
        ToolBox& tools = workbench_.tools();
        QAction* const action =
            workbench_.actions().addToggle({"tool." + info.id, info.name, Menu::Tools, info.group,
                                            info.shortcut, "tool-" + info.id, info.description},
                                           false, [this, id = info.id](bool) {
                                               workbench_.tools().activate(id);
                                               workbench_.viewport().setFocus();
                                           });
        const auto follow = [action, &tools, id = info.id] {
            action->setChecked(tools.currentInfo().id == id);
        };
        connect(&tools, &ToolBox::currentChanged, this, follow);
        connect(action, &QAction::triggered, this, follow);
        follow();
    }

    void addOwnChoices(const ToolInfo& info) {
        ToolBox& tools = workbench_.tools();
        QMenu* const menu = info.choices.empty() ? nullptr : options_->addMenu(info.name);
        for (int place = 0; place < std::ssize(info.choices); ++place) {
            const ToolChoice& choice = info.choices[place];
            QAction* const action = workbench_.actions().addToggle(
                {.id = info.id + '.' + choice.id, .text = choice.name, .description = choice.description},
                false, [&tools, id = info.id, place](bool) {
                    tools.activate(id);
                    tools.choose(place);
                });
            const auto follow = [action, &tool = tools.tool(info.id), place] {
                action->setChecked(tool.isChosen(place));
            };
            connect(&tools, &ToolBox::feedbackChanged, action, follow);
            follow();
            menu->addAction(action);
        }
    }

    /// An action that sets one of the options to one value, and is checked while it has that value.
    template <class Value>
    void addChoice(const QString& id, const QString& text, const QString& description,
                   Value ToolOptions::*option, Value value) {
        QAction* const action = workbench_.actions().addToggle(
            {.id = id, .text = text, .description = description}, false,
            [=, this](bool) { settings_.update([&](ToolOptions& options) { options.*option = value; }); });
        const auto follow = [=, this] { action->setChecked(settings_.options().*option == value); };
        connect(&settings_, &ToolSettings::changed, this, follow);
        connect(action, &QAction::triggered, this, follow);
        follow();
        options_->addAction(action);
    }

    void addModes() {
        const auto mode = &ToolOptions::mode;
        addChoice("mode.add", tr("Add"), tr("Draw into empty cells."), mode, DrawMode::Add);
        addChoice("mode.erase", tr("Erase"), tr("Remove the blocks that are drawn over."), mode,
                  DrawMode::Erase);
        addChoice("mode.paint", tr("Paint"), tr("Colour the blocks that are drawn over."), mode,
                  DrawMode::Paint);
        addChoice("mode.replace", tr("Replace"),
                  tr("Exchange the blocks that are drawn over for the chosen one."), mode, DrawMode::Replace);
        options_->addAction(workbench_.actions().add(
            {.id = "option.nextMode", .text = tr("Next Drawing Mode"), .shortcut = "M"}, [this] {
                settings_.update([](ToolOptions& options) {
                    options.mode = static_cast<DrawMode>((static_cast<int>(options.mode) + 1) % 4);
                });
            }));
        options_->addSeparator();
    }

    void addSelectMethods() {
        const auto by = &ToolOptions::selectBy;
        addChoice("selectBy.box", tr("By Box"), tr("Select by dragging a box across the ship."), by,
                  SelectBy::Box);
        addChoice("selectBy.rectangle", tr("By Rectangle"),
                  tr("Select all that lies behind a rectangle on the screen."), by, SelectBy::Rectangle);
        addChoice("selectBy.connection", tr("By Connection"), tr("Select a whole connected piece."), by,
                  SelectBy::Connection);
        addChoice("selectBy.color", tr("By Colour"), tr("Select every block of one colour."), by,
                  SelectBy::Color);
        addChoice("selectBy.type", tr("By Type"), tr("Select every block of one type."), by, SelectBy::Type);
        options_->addSeparator();
    }

    /// An action that switches one of the options on and off.
    void addSwitch(const ActionSpec& spec, bool ToolOptions::*option) {
        QAction* const action = workbench_.actions().addToggle(spec, false, [=, this](bool on) {
            settings_.update([&](ToolOptions& options) { options.*option = on; });
        });
        connect(&settings_, &ToolSettings::changed, this,
                [=, this] { action->setChecked(settings_.options().*option); });
        options_->addAction(action);
    }

    void addBrush() {
        ActionRegistry& actions = workbench_.actions();
        addSwitch({.id = "option.hollow",
                   .text = tr("Shell Only"),
                   .description = tr("Draw the walls, and leave the inside.")},
                  &ToolOptions::hollow);
        addSwitch({.id = "option.plainCubes",
                   .text = tr("Plain Cubes"),
                   .description = tr("Draw in cubes, and fit no slopes to the surface.")},
                  &ToolOptions::plainCubes);
        const auto resize = [this](int step) {
            return [this, step] {
                settings_.update([&](ToolOptions& options) {
                    options.brushRadius = std::clamp(options.brushRadius + step, 1, maxBrushRadius);
                });
            };
        };
        options_->addActions(
            {actions.add({.id = "option.largerBrush", .text = tr("Larger Brush"), .shortcut = "]"},
                         resize(1)),
             actions.add({.id = "option.smallerBrush", .text = tr("Smaller Brush"), .shortcut = "["},
                         resize(-1))});
    }

    Workbench& workbench_;
    ToolSettings& settings_;
    QMenu* options_ = nullptr;
};

} // namespace

Feature toolControlsFeature() {
    return {Workbench::install<ToolControlsFeature>};
}

} // namespace hw
