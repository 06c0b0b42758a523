#include "app/window/ship_windows.h"

#include "app/window/main_window.h"
#include "core/formats/format_table.h"
#include "editor/document/document.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/messages.h"
#include "editor/shell/preferences.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/workbench.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenu>
#include <QPointer>
#include <QScreen>

namespace hw {
namespace {

void bringUp(QWidget& window) {
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

int nextWindowNumber() {
    static int last = 0;
    return ++last;
}

} // namespace

ShipWindows::ShipWindows(MainWindow& window)
    : QObject(&window), window_(window), number_(nextWindowNumber()) {
    setObjectName("shipWindows");
    ActionRegistry& actions = window.workbench().actions();
    actions.add({"file.newWindow",
                 tr("New &Window"),
                 Menu::File,
                 1,
                 "Ctrl+Shift+N",
                 {},
                 tr("Start another ship, and keep this one open."),
                 {},
                 true},
                [this] { openWindow({}); });
    actions.add({"file.openInWindow",
                 tr("Open in New Win&dow…"),
                 Menu::File,
                 1,
                 "Ctrl+Shift+O",
                 {},
                 tr("Open another ship, and keep this one open."),
                 {},
                 true},
                [this] { chooseFile(); });
    actions.add({"file.close", tr("&Close Window"), Menu::File, 99, "Ctrl+W", {}, {}, {}, true},
                [this] { window_.close(); });
    actions.add({"file.quit", tr("&Quit"), Menu::File, 99, "Ctrl+Q", {}, {}, {}, true}, &ShipWindows::quit);
    auto* ships = new QMenu(&window);
    actions.adopt({"window.ships", tr("Open &Ships"), Menu::Window, 20, {}, {}, {}, {}, true},
                  ships->menuAction());
    connect(ships, &QMenu::aboutToShow, this, [this, ships] { list(*ships); });
    actions.add({"window.next",
                 tr("&Next Ship"),
                 Menu::Window,
                 20,
                 "Ctrl+Tab",
                 {},
                 tr("Go to the window of the next open ship."),
                 {},
                 true},
                [this] { showNext(); });
    connect(&window.workbench().preferences(), &Preferences::changed, this, &ShipWindows::shareSettings);
    connect(&actions, &ActionRegistry::shortcutsChanged, this, &ShipWindows::shareSettings);
    window.workbench().setWindowOpener([this]() -> Workbench& { return openWindow({}).workbench(); });
    window.workbench().files().setOpenElsewhere(
        [this](const QString& path) { return showIfOpenElsewhere(path); });
}

std::vector<MainWindow*> ShipWindows::all() {
    std::map<int, MainWindow*> numbered;
    for (QWidget* const widget : QApplication::topLevelWidgets())
        if (auto* const window = qobject_cast<MainWindow*>(widget); window && window->isVisible())
            numbered.emplace(static_cast<ShipWindows*>(window->findChild<QObject*>("shipWindows"))->number_,
                             window);
    std::vector<MainWindow*> windows;
    windows.reserve(numbered.size());
    for (const auto& [number, window] : numbered)
        windows.push_back(window);
    return windows;
}

MainWindow& ShipWindows::openWindow(const QString& file) {
    auto* const window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    const QRect beside =
        window_.geometry().translated(32, 32).intersected(window_.screen()->availableGeometry());
    if (!beside.isEmpty())
        window->setGeometry(beside);
    window->startBeside(file);
    return *window;
}

void ShipWindows::shareSettings() {
    for (MainWindow* const other : all()) {
        if (other != &window_) {
            other->workbench().preferences().reload();
            other->workbench().actions().reloadShortcuts();
        }
    }
}

void ShipWindows::chooseFile() {
    const FileChooser chooser{
        "ships", tr("Open in New Window"),
        filtersOf(formatsWhere([](const Format&) { return true; }), tr("All supported files"))};
    const QString path = chooser.chooseExisting(&window_);
    const QString own = window_.workbench().document().origin().savePath;
    if (!path.isEmpty() && !own.isEmpty() && QFileInfo(path) == QFileInfo(own))
        window_.workbench().messages().status(tr("That ship is open in this window."));
    else if (!path.isEmpty() && !showIfOpenElsewhere(path))
        openWindow(path);
}

bool ShipWindows::showIfOpenElsewhere(const QString& path) {
    for (MainWindow* const other : all()) {
        const QString open = other->workbench().document().origin().savePath;
        if (other != &window_ && !open.isEmpty() && QFileInfo::exists(path) &&
            QFileInfo(open) == QFileInfo(path)) {
            bringUp(*other);
            other->workbench().messages().status(tr("That ship is open in this window."));
            return true;
        }
    }
    return false;
}

void ShipWindows::list(QMenu& menu) {
    menu.clear();
    for (MainWindow* const window : all()) {
        const Document& document = window->workbench().document();
        QAction* const action =
            menu.addAction(document.displayName().replace('&', "&&") + (document.isModified() ? "*" : ""),
                           window, [window] { bringUp(*window); });
        action->setCheckable(true);
        action->setChecked(window == &window_);
    }
}

void ShipWindows::showNext() {
    const std::vector<MainWindow*> windows = all();
    const auto place = static_cast<std::size_t>(std::ranges::find(windows, &window_) - windows.begin());
    bringUp(*windows[(place + 1) % windows.size()]);
}

void ShipWindows::quit() {
    const std::vector<MainWindow*> open = all();
    for (const QPointer<MainWindow>& window : std::vector<QPointer<MainWindow>>(open.begin(), open.end())) {
        if (window && window->isWindowModified())
            bringUp(*window);
        if (window && !window->close())
            return;
    }
}

} // namespace hw
