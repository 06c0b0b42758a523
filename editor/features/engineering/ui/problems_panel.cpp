#include "editor/features/engineering/ui/problems_panel.h"

#include "core/edit/bodies/layer_edits.h"
#include "core/report/sentences.h"
#include "editor/document/document.h"
#include "editor/features/engineering/live_checks.h"
#include "editor/features/engineering/selecting.h"
#include "editor/features/engineering/ui/spotlight.h"
#include "editor/shell/action_button.h"
#include "editor/shell/icons.h"
#include "editor/shell/messages.h"
#include "editor/shell/plain_label.h"
#include "editor/shell/workbench.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QScrollBar>
#include <QShortcut>

namespace hw {
namespace {

/// The first two hold a place in the report's list of those. A row that folds others holds their kind.
enum FindingRole { ProblemRole = Qt::UserRole, RoomRole, FoldRole };

constexpr std::size_t rowsOfAKind = 100;

QToolButton* remedyButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    return button;
}

} // namespace

ProblemsPanel::ProblemsPanel(Workbench& workbench, const LiveChecks& checks, Spotlight& spotlight)
    : workbench_(workbench), checks_(checks), spotlight_(spotlight), summary_(plainLabel("problemSummary")),
      airMessage_(plainLabel("airMessage")), list_(new QListWidget),
      select_(remedyButton("selectProblem", tr("Select"), tr("Select the blocks of this problem."))),
      delete_(remedyButton("deletePiece", tr("Delete"), tr("Delete this loose piece."))),
      deleteAll_(actionButton(workbench.actions().find("loose.delete"), Qt::ToolButtonTextOnly)) {
    list_->setObjectName("problemList");
    list_->setAccessibleName(tr("Problems and sealed rooms"));
    list_->setWordWrap(true);
    list_->setAlternatingRowColors(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setIconSize({16, 16});
    list_->setMinimumHeight(7 * fontMetrics().height());
    airMessage_->hide();

    auto* heading = new QHBoxLayout;
    heading->addWidget(summary_, 1);
    heading->addWidget(actionButton(workbench.actions().find("tool.air"), Qt::ToolButtonTextBesideIcon));
    auto* remedies = new QHBoxLayout;
    for (QToolButton* const button : {select_, delete_, deleteAll_})
        remedies->addWidget(button);
    remedies->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(list_, 1);
    layout->addWidget(airMessage_);
    layout->addLayout(remedies);

    connect(&checks, &LiveChecks::finished, this, &ProblemsPanel::showReport);
    connect(&checks, &LiveChecks::outdated, this, [this] {
        if (!checks_.report())
            list_->clear();
        summary_->setText(tr("Checking…"));
        offerRemedies();
    });
    // Not on the current row's change: that also comes with the focus, and must not move the camera.
    connect(list_, &QListWidget::itemSelectionChanged, this, &ProblemsPanel::showChosen);
    connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::showChosen);
    connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::toggleFold);
    // Not on `itemActivated`, which a click sends too under some desktops.
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space})
        new QShortcut(
            key, list_, this,
            [this] {
                showChosen();
                toggleFold(list_->currentItem());
            },
            Qt::WidgetShortcut);
    connect(select_, &QToolButton::clicked, this, &ProblemsPanel::selectChosen);
    connect(delete_, &QToolButton::clicked, this, &ProblemsPanel::deleteChosen);
    connect(&spotlight, &Spotlight::messageChanged, this, [this](const QString& message) {
        airMessage_->setText(message);
        airMessage_->setVisible(!message.isEmpty());
        // The message takes its room from the list.
        list_->setMinimumHeight((message.isEmpty() ? 7 : 4) * fontMetrics().height());
        this->layout()->activate();
        if (!message.isEmpty() && !list_->selectedItems().empty())
            list_->scrollToItem(list_->selectedItems().front());
    });
    summary_->setText(tr("Checking…"));
    offerRemedies();
}

void ProblemsPanel::showReport() {
    const QSignalBlocker quiet(list_);
    const int scrolled = list_->verticalScrollBar()->value();
    list_->clear();
    const Report* const report = checks_.report().get();
    if (!report) {
        summary_->setText(checks_.failure());
    } else if (!report->ship.hasBlocks()) {
        summary_->setText(tr("There is no ship to check yet."));
    } else {
        summary_->setText(describeOutcome(*report));
        listProblems(*report);
        listRooms(*report);
        list_->doItemsLayout();
        list_->verticalScrollBar()->setValue(scrolled);
    }
    offerRemedies();
}

void ProblemsPanel::listProblems(const Report& report) {
    const QIcon error = icon("problem-error");
    const QIcon warning = icon("problem-warning");
    QPixmap blank(list_->iconSize());
    blank.fill(Qt::transparent);
    const QIcon indent(blank);
    const std::vector<Problem>& problems = report.problems;
    for (std::size_t first = 0, end = 0; first < problems.size(); first = end) {
        const ProblemKind kind = problems[first].kind;
        while (end < problems.size() && problems[end].kind == kind)
            ++end;
        const bool isError = severityOf(kind) == Severity::Error;
        const auto addRow = [&](const QIcon& picture, const QString& text, FindingRole role,
                                std::size_t value) {
            auto* item = new QListWidgetItem(picture, text, list_);
            item->setData(role, qulonglong{value});
            item->setData(Qt::AccessibleDescriptionRole, isError ? tr("Error") : tr("Warning"));
        };
        const QIcon& severity = isError ? error : warning;
        const std::size_t count = end - first;
        const bool isOpen = count == 1 || unfolded_.contains(kind);
        if (count > 1)
            addRow(severity, describeProblems(kind, count) + (isOpen ? "  ▾" : "  ▸"), FoldRole,
                   static_cast<std::size_t>(kind));
        for (std::size_t i = first; isOpen && i < std::min(end, first + rowsOfAKind); ++i)
            addRow(count == 1 ? severity : indent, describeProblem(problems[i], report), ProblemRole, i);
        if (isOpen && count > rowsOfAKind)
            list_->addItem(tr("More of this kind, not listed: %1").arg(count - rowsOfAKind));
    }
    for (const ProblemKind check : report.notJudged)
        list_->addItem(new QListWidgetItem(icon("help"), describeNotJudged(check, report)));
}

void ProblemsPanel::toggleFold(const QListWidgetItem* item) {
    if (!item || !item->data(FoldRole).isValid())
        return;
    if (const auto kind = static_cast<ProblemKind>(item->data(FoldRole).toInt()); unfolded_.erase(kind) == 0)
        unfolded_.insert(kind);
    // Later, as the list is still at work on its row.
    QMetaObject::invokeMethod(
        this,
        [this, row = list_->row(item)] {
            showReport();
            list_->setCurrentRow(row);
        },
        Qt::QueuedConnection);
}

void ProblemsPanel::listRooms(const Report& report) {
    const QIcon room = icon("room");
    for (std::size_t i = 0; i < std::min(report.rooms.size(), rowsOfAKind); ++i) {
        auto* item = new QListWidgetItem(room, describeRoom(report.rooms[i], report), list_);
        item->setData(RoomRole, qulonglong{i});
    }
    if (report.rooms.size() > rowsOfAKind)
        list_->addItem(tr("Smaller rooms, not listed: %1").arg(report.rooms.size() - rowsOfAKind));
}

const Problem* ProblemsPanel::chosenProblem() const {
    const QListWidgetItem* const item = list_->selectedItems().value(0);
    if (!item || !checks_.isCurrent() || !item->data(ProblemRole).isValid())
        return nullptr;
    return &checks_.report()->problems[item->data(ProblemRole).toULongLong()];
}

void ProblemsPanel::showChosen() {
    offerRemedies();
    const QListWidgetItem* const item = list_->selectedItems().value(0);
    if (const Problem* const problem = chosenProblem()) {
        spotlight_.showProblem(*problem, *checks_.report());
        if (problem->kind == ProblemKind::OffCenterThrust)
            emit travelChosen(problem->direction.value());
    } else if (item && checks_.isCurrent() && item->data(RoomRole).isValid()) {
        spotlight_.showRoom(checks_.report()->rooms[item->data(RoomRole).toULongLong()], *checks_.report());
    } else {
        spotlight_.clear();
    }
}

void ProblemsPanel::offerRemedies() {
    const Problem* const problem = chosenProblem();
    const bool isLoose = problem && problem->kind == ProblemKind::LoosePiece;
    const QListWidgetItem* const item = list_->selectedItems().value(0);
    const bool isAllLoose = item && item->data(FoldRole) == static_cast<qulonglong>(ProblemKind::LoosePiece);
    select_->setVisible(problem && !problem->cells.empty());
    delete_->setVisible(isLoose);
    deleteAll_->setVisible(isLoose || isAllLoose);
}

void ProblemsPanel::selectChosen() {
    if (const Problem* const problem = chosenProblem(); problem && !workbench_.jobs().isEditingBlocked()) {
        spotlight_.clear();
        const Report& report = *checks_.report();
        selectInRigidGrid(workbench_.document(), report.grids[problem->grid].host, report.blocksOf(*problem));
    }
}

void ProblemsPanel::deleteChosen() {
    const Problem* const problem = chosenProblem();
    if (!problem || workbench_.jobs().isEditingBlocked())
        return;
    Document& document = workbench_.document();
    const Report& report = *checks_.report();
    const Ship after = withoutRigidGridCells(document.committedShip(), report.grids[problem->grid].host,
                                             report.blocksOf(*problem));
    list_->setFocus();
    if (!document.restructure(tr("Delete loose piece"), {after}))
        workbench_.messages().status(keptLoosePieceText());
}

} // namespace hw
