#include "editor/shell/status_bar.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/document/jobs.h"
#include "editor/shell/action_button.h"
#include "editor/shell/elided_label.h"
#include "editor/shell/messages.h"
#include "editor/shell/preferences.h"
#include "editor/shell/theme.h"
#include "editor/shell/workbench.h"
#include "editor/tools/aim.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_input.h"

#include <QEvent>
#include <QProgressBar>
#include <QRegularExpression>

namespace hw {
namespace {

QString withShortcuts(QString hint, const ActionRegistry& actions) {
    static const QRegularExpression placeholder(R"(\{([\w.]+)\})");
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(hint))
        if (const QAction* const action = actions.find(match.captured(1)))
            hint.replace(match.captured(), action->shortcut().toString(QKeySequence::NativeText));
    return hint;
}

QAction* addCancelAction(ActionRegistry& actions, Jobs& jobs) {
    return actions.add({.id = "job.cancel",
                        .text = StatusBar::tr("Cancel"),
                        .shortcut = "Ctrl+.",
                        .description = StatusBar::tr("Stop the work that is running."),
                        .enabledWhen = [&jobs] { return jobs.activity().has_value(); },
                        .whileBusy = true},
                       [&jobs] { jobs.cancel(jobs.activity()->id); });
}

} // namespace

StatusBar::StatusBar(Workbench& workbench)
    : workbench_(workbench), hint_(new ElidedLabel), cell_(new QLabel), selection_(new QLabel),
      ship_(new QLabel), progress_(new QProgressBar),
      cancel_(actionButton(addCancelAction(workbench.actions(), workbench.jobs()), Qt::ToolButtonTextOnly)) {
    hint_->setObjectName("statusHint");
    cell_->setObjectName("statusCell");
    selection_->setObjectName("statusSelection");
    selection_->setContentsMargins(12, 0, 0, 0);
    ship_->setObjectName("statusShip");
    progress_->setObjectName("statusProgress");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setFixedWidth(280);
    // Else the bar would grow with them, and resize the viewport whenever a job starts.
    for (QWidget* tall : std::initializer_list<QWidget*>{progress_, cancel_, ship_})
        tall->setFixedHeight(fontMetrics().height() + 6);
    hint_->setContentsMargins(4, 0, 0, 0);
    ship_->setContentsMargins(12, 0, 6, 0);
    setSizeGripEnabled(false);
    addWidget(hint_, 1);
    auto* const caution = new QLabel;
    caution->setObjectName("statusCaution");
    caution->setStyleSheet(QStringLiteral("QLabel { background: %1; padding: 0 6px; }").arg(warningFill));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{caution, progress_, cancel_, cell_, selection_, ship_})
        addPermanentWidget(widget);
    caution->hide();

    workbench.viewport().installEventFilter(this);
    polling_.setInterval(100);
    connect(&polling_, &QTimer::timeout, this, &StatusBar::showActivity);
    connect(&workbench.jobs(), &Jobs::activityChanged, this, &StatusBar::showActivity);
    connect(&workbench.viewport(), &Viewport::frameDrawn, this, [this](const FrameStats& stats) {
        if (std::exchange(meshed_, stats.meshingProgress) != stats.meshingProgress)
            showActivity();
    });
    connect(&workbench.messages(), &Messages::statusPosted, this,
            [this](const QString& text) { showMessage(text, 4000); });
    connect(&workbench.messages(), &Messages::cautionPosted, caution,
            [caution](const QString& text, const QString& explanation) {
                caution->setText(text);
                caution->setToolTip(explanation);
                caution->setVisible(!text.isEmpty());
            });
    connect(&workbench.tools(), &ToolBox::currentChanged, this, &StatusBar::clearMessage);
    connect(&workbench.tools(), &ToolBox::feedbackChanged, this, &StatusBar::showPointer);
    connect(&workbench.preferences(), &Preferences::changed, this, &StatusBar::showPointer);
    connect(&workbench.viewport().input(), &ViewportInput::flyingChanged, this, &StatusBar::showPointer);
    connect(&workbench.document(), &Document::changed, this, &StatusBar::showShip);
    connect(&workbench.document(), &Document::wasReset, this, &StatusBar::showShip);
    connect(&workbench.document(), &Document::selectionChanged, this, &StatusBar::showShip);
    showPointer();
    showShip();
    showActivity();
}

bool StatusBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        showPointer();
    return false;
}

void StatusBar::showPointer() {
    ship_->setVisible(!workbench_.viewport().isHidden());
    if (ship_->isHidden()) {
        hint_->setText(tr("Click a ship to open it, or drop a file on the window"));
        cell_->clear();
        return;
    }
    const ToolFeedback& feedback = workbench_.tools().feedback();
    const ViewportInput& input = workbench_.viewport().input();
    QStringList hints{withShortcuts(feedback.hint, workbench_.actions()), input.cameraHint()};
    if (input.isFlying())
        hints.swapItemsAt(0, 1);
    hint_->setText(hints.join("   |   "));
    const std::optional<Cell>& cell = feedback.cell;
    cell_->setText(cell ? QStringLiteral("x %1  y %2  z %3").arg(cell->x).arg(cell->y).arg(cell->z)
                        : QString());
}

void StatusBar::showShip() {
    const Ship& ship = workbench_.document().ship();
    const glm::ivec3 size = cellsAround(boundsOf(ship)).size();
    ship_->setText(tr("%Ln block(s)", nullptr, static_cast<int>(ship.totals().blocks)) +
                   QStringLiteral(" · ") + sizeText(size));
    ship_->setToolTip(tr("Width × height × length, in cells"));
    const glm::ivec3 selected = workbench_.document().selection().bounds().size();
    const double metres = workbench_.document().grid().blockSizeM;
    selection_->setVisible(selected.x > 0);
    selection_->setText(
        tr("Selected: %1").arg(sizeText(selected)) +
        (metres == 1 ? QString() : " (" + tr("%1 m").arg(sizeText(glm::dvec3(selected) * metres)) + ")"));
}

void StatusBar::showActivity() {
    const std::optional<Jobs::Activity> job = workbench_.jobs().activity();
    progress_->setVisible(job || meshed_ < 1);
    cancel_->setVisible(job.has_value());
    // A word joiner keeps a file's name from being read as one of the bar's own %p, %v and %m.
    progress_->setFormat(job ? QString(job->title).replace('%', QStringLiteral("%\u2060"))
                             : tr("Drawing the ship"));
    // Or the bar would repaint at once, and with it the whole window, which can cost a frame.
    progress_->setUpdatesEnabled(false);
    progress_->setValue(static_cast<int>(100 * (job ? job->fraction : meshed_)));
    progress_->setUpdatesEnabled(true);
    job ? polling_.start() : polling_.stop();
}

} // namespace hw
