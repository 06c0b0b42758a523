#include "app/window/bars.h"

#include "app/window/main_window.h"
#include "editor/shell/spring.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace hw {
namespace {

/// By group, with a separator between groups.
template <class Bar>
void addGrouped(Bar& bar, const ActionRegistry& actions,
                const std::function<bool(const ActionSpec&)>& wanted) {
    std::map<int, QList<QAction*>> groups;
    for (const ActionRegistry::Entry& entry : actions.entries())
        if (wanted(entry.spec))
            groups[entry.spec.group] << entry.action;
    for (const auto& [group, members] : groups) {
        if (!bar.actions().isEmpty())
            bar.addSeparator();
        bar.addActions(members);
    }
}

QToolBar* makeToolBar(const QString& id, const QString& title) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(id);
    return bar;
}

/// An empty id is a separator.
void addById(QToolBar& bar, const ActionRegistry& actions, const QStringList& ids) {
    for (const QString& id : ids) {
        QAction* const action = id.isEmpty() ? bar.addSeparator() : actions.find(id);
        if (!action || action->isSeparator())
            continue;
        bar.addAction(action);
        if (QMenu::menuInAction(action))
            static_cast<QToolButton*>(bar.widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
    }
}

/// The button shows whichever of its tools was used last, and lists them all while it is held.
void shareButton(QToolBar& bar, QAction* host, QAction* guest) {
    auto* const button = static_cast<QToolButton*>(bar.widgetForAction(host));
    button->setPopupMode(QToolButton::DelayedPopup);
    button->addAction(guest);
    for (QAction* const action : {host, guest})
        QObject::connect(action, &QAction::toggled, button, [button, action](bool on) {
            if (on)
                button->setDefaultAction(action);
        });
}

} // namespace

void addMenus(QMainWindow& window, const ActionRegistry& actions) {
    const std::array<std::pair<Menu, QString>, 8> menus{{{Menu::File, MainWindow::tr("&File")},
                                                         {Menu::Edit, MainWindow::tr("&Edit")},
                                                         {Menu::Select, MainWindow::tr("&Select")},
                                                         {Menu::Tools, MainWindow::tr("&Tools")},
                                                         {Menu::Ship, MainWindow::tr("Sh&ip")},
                                                         {Menu::View, MainWindow::tr("&View")},
                                                         {Menu::Window, MainWindow::tr("&Window")},
                                                         {Menu::Help, MainWindow::tr("&Help")}}};
    for (const auto& [menu, title] : menus)
        addGrouped(*window.menuBar()->addMenu(title), actions,
                   [wanted = menu](const ActionSpec& spec) { return spec.menu == wanted; });
}

void addToolBars(QMainWindow& window, Workbench& workbench) {
    const ActionRegistry& actions = workbench.actions();
    QToolBar* const main = makeToolBar("mainBar", MainWindow::tr("Main Toolbar"));
    addById(
        *main, actions,
        {"file.new",    "file.open", "file.save",  "file.import", "file.exportMesh",   "",        "edit.undo",
         "edit.redo",   "",          "symmetry.x", "symmetry.y",  "symmetry.z",        "",        "ship.fit",
         "ship.hollow", "",          "view.frame", "view.sides",  "view.orthographic", "view.fly"});
    main->addWidget(makeSpring());
    addById(*main, actions, {"panel.engineering", "panel.problems", "help.commands"});
    for (const char* id : {"panel.engineering", "panel.problems"})
        if (auto* button = qobject_cast<QToolButton*>(main->widgetForAction(actions.find(id))))
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    QToolBar* const options = makeToolBar("toolOptions", MainWindow::tr("Tool Options"));
    workbench.fillOptionsBar(*options);

    QToolBar* const tools = makeToolBar("toolBar", MainWindow::tr("Tools"));
    const std::vector<ToolInfo> infos = workbench.tools().infos();
    addGrouped(*tools, actions, [&](const ActionSpec& spec) {
        const auto isGuest = [&](const ToolInfo& info) {
            return "tool." + info.id == spec.id && !info.sharesButtonWith.isEmpty();
        };
        return spec.id.startsWith("tool.") && std::ranges::none_of(infos, isGuest);
    });
    for (const ToolInfo& info : infos)
        if (QAction* const host = actions.find("tool." + info.sharesButtonWith))
            shareButton(*tools, host, actions.find("tool." + info.id));

    window.setIconSize({22, 22});
    window.addToolBar(main);
    window.addToolBarBreak();
    window.addToolBar(options);
    window.addToolBar(Qt::LeftToolBarArea, tools);
    for (QToolBar* bar : std::initializer_list<QToolBar*>{main, options, tools})
        bar->setMovable(false);
}

} // namespace hw
