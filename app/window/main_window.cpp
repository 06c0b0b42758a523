#include "app/window/main_window.h"

#include "app/window/bars.h"
#include "app/window/ship_windows.h"
#include "editor/document/document.h"
#include "editor/features/feature_table.h"
#include "editor/shell/icons.h"
#include "editor/shell/preferences.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/status_bar.h"
#include "editor/shell/warning_banner.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QToolBar>

namespace hw {

MainWindow::MainWindow() : workbench_(std::make_unique<Workbench>(*this)) {
    setWindowIcon(icon("hullwright"));
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    installFeatures(*workbench_);
    new ShipWindows(*this);
    ActionRegistry& actions = workbench_->actions();
    actions.add({"window.reset", tr("&Reset Layout"), Menu::Window, 10}, [this] {
        setWelcoming(false);
        restoreState(defaultLayout_);
    });
    actions.add({"help.welcome", tr("&Welcome Page"), Menu::Help, 10},
                [this] { setWelcoming(welcome_->isHidden()); });

    layOutCenter();
    leaveWelcomeOnUse();
    addMenus(*this, actions);
    addToolBars(*this, *workbench_);
    setStatusBar(new StatusBar(*workbench_));
    actions.updateEnabled();

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1600, 960).boundedTo(screen()->availableSize() - QSize(0, 32)));
    layOutPanels();
    defaultLayout_ = saveState();
    restoreState(settings.value("window/layout").toByteArray());
    connect(workbench_.get(), &Workbench::closing, this, &MainWindow::saveLayout);
}

MainWindow::~MainWindow() {
    // These refer to the workbench, which would otherwise go before them.
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete statusBar();
    delete welcome_;
}

void MainWindow::start(const QString& file) {
    workbench_->viewport().setFocus();
    show();
    setWelcoming(file.isEmpty() && workbench_->preferences().values().showsWelcome);
    if (!file.isEmpty())
        workbench_->files().open(file);
    emit workbench_->started();
}

void MainWindow::startBeside(const QString& file) {
    workbench_->viewport().setFocus();
    show();
    activateWindow();
    if (!file.isEmpty())
        workbench_->files().open(file);
}

void MainWindow::layOutCenter() {
    welcome_ = workbench_->makeWelcomePage();
    hasWelcomePage_ = welcome_ != nullptr;
    if (!hasWelcomePage_)
        welcome_ = new QWidget;
    welcome_->hide();
    auto* center = new QWidget;
    auto* layout = new QVBoxLayout(center);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    for (const auto about : {Messages::About::Program, Messages::About::Ship})
        layout->addWidget(new WarningBanner(*workbench_, about));
    layout->addWidget(welcome_, 1);
    layout->addWidget(&workbench_->viewport(), 1);
    auto* split = new QSplitter;
    split->setChildrenCollapsible(false);
    split->addWidget(center);
    split->setStretchFactor(0, 1);
    if (QWidget* const page = workbench_->sidePage())
        split->addWidget(page);
    setCentralWidget(split);
}

void MainWindow::leaveWelcomeOnUse() {
    const auto edit = [this] { setWelcoming(false); };
    new QShortcut(Qt::Key_Escape, welcome_, this, edit);
    connect(&workbench_->document(), &Document::wasReset, this, edit);
    connect(&workbench_->document(), &Document::changed, this, edit);
    connect(&workbench_->tools(), &ToolBox::currentChanged, this, edit);
    for (const Workbench::Panel& panel : workbench_->panels()) {
        connect(workbench_->actions().find("panel." + panel.spec.id), &QAction::triggered, this,
                [this, panel] {
                    if (editingLayout_.isEmpty())
                        return;
                    setWelcoming(false);
                    revealPanel(*panel.dock);
                });
    }
}

void MainWindow::layOutPanels() {
    std::map<PanelPlace, std::vector<const Workbench::Panel*>> groups;
    for (const Workbench::Panel& panel : workbench_->panels())
        groups[panel.spec.place].push_back(&panel);
    for (const auto& [place, panels] : groups) {
        const bool right = place == PanelPlace::UpperRight || place == PanelPlace::LowerRight;
        QDockWidget* const first = panels.front()->dock;
        addDockWidget(right ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea, first, Qt::Vertical);
        for (const Workbench::Panel* panel : panels) {
            if (panel->dock != first)
                tabifyDockWidget(first, panel->dock);
            panel->dock->setVisible(panel->spec.shownAtFirst);
        }
        first->raise();
    }
    QList<QDockWidget*> docks;
    QList<int> heights;
    for (const auto& [place, panels] : groups) {
        docks << panels.front()->dock;
        const bool upper = place == PanelPlace::UpperRight || place == PanelPlace::UpperLeft;
        heights << height() * (upper ? 54 : 28) / 100;
    }
    resizeDocks(docks, QList<int>(docks.size(), 296), Qt::Horizontal);
    resizeDocks(docks, heights, Qt::Vertical);
}

void MainWindow::setWelcoming(bool welcoming) {
    if (!hasWelcomePage_ || welcoming != welcome_->isHidden())
        return;
    // Hiding comes first: the window would grow to hold both pages at once.
    if (!welcoming) {
        welcome_->hide();
        workbench_->viewport().show();
        restoreState(std::exchange(editingLayout_, {}));
        workbench_->viewport().setFocus();
        return;
    }
    editingLayout_ = saveState();
    for (const Workbench::Panel& panel : workbench_->panels())
        panel.dock->hide();
    for (QToolBar* bar : findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        bar->hide();
    workbench_->viewport().hide();
    welcome_->show();
}

void MainWindow::saveLayout() {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", editingLayout_.isEmpty() ? saveState() : editingLayout_);
}

} // namespace hw
