#include "editor/features/bodies/ui/outliner_panel.h"

#include "editor/features/bodies/body_editor.h"
#include "editor/features/bodies/body_summary.h"
#include "editor/features/bodies/ui/body_pages.h"
#include "editor/features/bodies/ui/outliner_tree.h"
#include "editor/shell/action_button.h"
#include "editor/shell/plain_label.h"
#include "editor/shell/workbench.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/tool_input.h"
#include "editor/viewport/viewport.h"

#include <QKeyEvent>
#include <QMenu>
#include <QTabWidget>
#include <QVBoxLayout>

namespace hw {

OutlinerPanel::OutlinerPanel(Workbench& workbench, BodyEditor& editor, QMenu& menu)
    : workbench_(workbench), tree_(new OutlinerTree(editor)),
      summary_(plainLabel("bodySummary")), pages_{makePlacePage(editor), makeJointPage(editor),
                                                  makeSocketsPage(editor,
                                                                  workbench.actions().find("body.socket"))} {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (const char* id : {"body.new", "body.fromSelection", "body.linkedCopy", "body.mirroredCopy",
                           "body.move", "body.pose", "body.isolate", "body.delete"}) {
        QToolButton* const button = actionButton(workbench.actions().find(id));
        button->setAutoRaise(true);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* tabs = new QTabWidget;
    tabs->setObjectName("bodyPages");
    tabs->setDocumentMode(true);
    tabs->setAccessibleName(tr("Settings of the active body"));
    for (QToolButton* const arrow : tabs->findChildren<QToolButton*>())
        arrow->setToolTip(tr("Scroll the tabs"));
    tabs->addTab(pages_[0], tr("Place"));
    tabs->addTab(pages_[1], tr("Joint"));
    tabs->addTab(pages_[2], tr("Sockets"));
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(tree_, 1);
    layout->addWidget(summary_);
    layout->addWidget(tabs);

    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this, &menu](const QPoint& point) { menu.popup(tree_->viewport()->mapToGlobal(point)); });
    pause_.setSingleShot(true);
    pause_.setInterval(100);
    connect(&pause_, &QTimer::timeout, this, &OutlinerPanel::showSummary);
    const Document& document = workbench.document();
    connect(&document, &Document::changed, this, [this](const ShipChange& change) {
        if (change.changesProperties())
            refresh();
        else if (active_)
            pause_.start();
    });
    connect(&document, &Document::committed, this, [this](const ShipChange& change) {
        if (change.changesProperties())
            refresh();
    });
    connect(&document, &Document::activeBodyChanged, this, &OutlinerPanel::refresh);
    connect(&document, &Document::wasReset, this, [this] {
        // The old marks have the TypeIds of another ship.
        workbench_.viewport().setLayer("bodies.overlaps", {});
        refresh();
    });
}

void OutlinerPanel::setActive(bool active) {
    active_ = active;
    refresh();
    if (active)
        return;
    pause_.stop();
    overlaps_ = Overlaps();
    workbench_.viewport().setLayer("bodies.overlaps", {});
}

/// A field passes Return on once it has its value. The next key is then a tool's again.
void OutlinerPanel::keyPressEvent(QKeyEvent* event) {
    if (isReturnKey(event->key()))
        workbench_.viewport().setFocus();
    else
        QWidget::keyPressEvent(event);
}

void OutlinerPanel::refresh() {
    if (!active_)
        return;
    tree_->refresh();
    for (BodyPage* const page : pages_)
        page->refresh();
    pause_.start();
}

void OutlinerPanel::showSummary() {
    const Document& document = workbench_.document();
    overlaps_.update(document.ship());
    const BodySummary summary = summarizeBody(document.ship(), overlaps_, document.activeBody());
    summary_->setText(summary.sentences.join(' '));
    ViewportLayer layer{{}, {}, true};
    for (const auto& [cells, color] :
         {std::pair(summary.lost, eraseTint), std::pair(summary.covering, highlightTint)})
        if (!cells.empty() && document.ship().bodies().node(document.activeBody()).visible)
            layer.overlays.push_back({cells, Overlay::Style::Tint, color, 0.45F, Cell(0), true});
    workbench_.viewport().setLayer("bodies.overlaps", std::move(layer));
}

} // namespace hw
