#include "editor/shell/workbench.h"

#include "core/catalog/catalog_file.h"
#include "editor/document/jobs.h"
#include "editor/shell/keyboard_return.h"
#include "editor/shell/messages.h"
#include "editor/shell/panel_title.h"
#include "editor/shell/preferences.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/theme.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_input.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>

namespace hw {
namespace {

/// So that what is typed replaces the number. Later, as a click would otherwise place the caret.
void selectNumberOnFocus(QWidget* /*from*/, QWidget* to) {
    if (auto* const field = qobject_cast<QAbstractSpinBox*>(to))
        QTimer::singleShot(0, field, &QAbstractSpinBox::selectAll);
}

} // namespace

void revealPanel(QWidget& dock) {
    dock.show();
    dock.raise();
}

Workbench::Workbench(QMainWindow& window)
    : window_(window), preferences_(std::make_unique<Preferences>()),
      messages_(std::make_unique<Messages>(window)), actions_(std::make_unique<ActionRegistry>(window)),
      jobs_(std::make_unique<Jobs>()) {
    const auto followTheme = [this] { applyTheme(preferences_->values().theme); };
    followTheme();
    connect(preferences_.get(), &Preferences::changed, this, followTheme);

    QStringList warnings;
    const CatalogPtr catalog = userCatalog(&warnings);
    connect(this, &Workbench::started, this, [this, warnings] {
        messages_->warn(tr("Block catalogues"), warnings, Messages::About::Program);
    });
    document_ = std::make_unique<Document>(Ship(catalog));
    tools_ = std::make_unique<ToolBox>(*document_, *jobs_);
    files_ = std::make_unique<ShipFiles>(window, *document_, *jobs_, *messages_, catalog);
    viewport_ = std::make_unique<Viewport>(*document_, *tools_);
    const auto passToViewport = [this] {
        ViewOptions options = viewport_->options();
        options.theme = preferences_->values().theme;
        viewport_->setOptions(options);
        viewport_->input().setCameraPreset(preferences_->values().camera);
    };
    passToViewport();
    connect(preferences_.get(), &Preferences::changed, this, passToViewport);

    install<KeyboardReturn>(*this);
    connect(qApp, &QApplication::focusChanged, this, selectNumberOnFocus);
    connect(jobs_.get(), &Jobs::failed, messages_.get(), &Messages::error);
    connect(actions_.get(), &ActionRegistry::failed, messages_.get(), &Messages::error);
    connect(tools_.get(), &ToolBox::notice, messages_.get(), &Messages::status);

    const auto updateActions = [this] { actions_->setBusy(jobs_->isEditingBlocked()); };
    connect(jobs_.get(), &Jobs::activityChanged, this, updateActions);
    connect(document_.get(), &Document::statusChanged, this, updateActions);
    connect(document_.get(), &Document::selectionChanged, this, updateActions);
    connect(document_.get(), &Document::sectionChanged, this, updateActions);
    connect(tools_.get(), &ToolBox::currentChanged, this, updateActions);
}

Workbench::~Workbench() {
    // The window is half gone by now, so nothing may tell it of a change.
    for (QObject* source : std::initializer_list<QObject*>{document_.get(), jobs_.get(), tools_.get()})
        source->blockSignals(true);
    for (const Panel& panel : panels_)
        panel.dock->blockSignals(true);
    tools_->cancel();
    while (!features_.empty())
        features_.pop_back();
    for (const Panel& panel : panels_)
        delete panel.dock;
}

QWidget& Workbench::window() const {
    return window_;
}

void Workbench::fillOptionsBar(QToolBar& bar) const {
    for (const auto& fill : optionsBarFillers_)
        fill(bar);
}

QDockWidget* Workbench::addPanel(PanelSpec spec, QWidget* content) {
    auto* dock = new QDockWidget(spec.title, &window_);
    dock->setObjectName(spec.id);
    dock->setWidget(content);
    dropTitleUnderTab(*dock, window_);
    content->setAccessibleName(spec.title);

    // Unlike the dock's own toggle, this brings a panel that is behind another tab to the front.
    QAction* const toggle = actions_->addToggle({.id = "panel." + spec.id,
                                                 .text = spec.title,
                                                 .menu = Menu::Window,
                                                 .shortcut = spec.shortcut,
                                                 .icon = spec.icon,
                                                 .whileBusy = true},
                                                false, [dock](bool shown) {
                                                    dock->setVisible(shown);
                                                    dock->raise();
                                                });
    connect(dock, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    panels_.push_back({std::move(spec), dock});
    return dock;
}

} // namespace hw
