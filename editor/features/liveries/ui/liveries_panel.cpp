#include "editor/features/liveries/ui/liveries_panel.h"

#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/shell/action_button.h"
#include "editor/shell/messages.h"
#include "editor/shell/paint_editor.h"
#include "editor/shell/plain_label.h"
#include "editor/shell/workbench.h"

#include <QBoxLayout>
#include <QEvent>
#include <QListWidget>
#include <QPainter>

namespace hw {
namespace {

const QSize stripSize(60, 18);

/// Colours side by side.
QIcon stripIcon(const std::vector<Paint>& paints) {
    QPixmap strip(stripSize * 2);
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    const double width = strip.width() / static_cast<double>(std::max<std::size_t>(paints.size(), 1));
    for (std::size_t i = 0; i < paints.size(); ++i)
        painter.fillRect(QRectF(static_cast<double>(i) * width, 0, width, strip.height()),
                         QColor(paints[i].color));
    QIcon icon(strip);
    icon.addPixmap(strip, QIcon::Selected);
    return icon;
}

/// The rows that stay keep their items, so that a list may change while it is being clicked.
void setRowCount(QListWidget& list, std::size_t count) {
    while (static_cast<std::size_t>(list.count()) > count)
        delete list.takeItem(list.count() - 1);
    while (static_cast<std::size_t>(list.count()) < count)
        list.addItem(QString());
}

} // namespace

LiveriesPanel::LiveriesPanel(Workbench& workbench)
    : workbench_(workbench), liveries_(workbench.document()), list_(new QListWidget),
      paintList_(new QListWidget), editor_(new PaintEditor),
      hint_(plainLabel("liveryHint", tr("A livery shows the ship in other paint, and leaves its blocks as "
                                        "they are. Make one, and then change any of its paints."))) {
    list_->setObjectName("liveryList");
    list_->setAccessibleName(tr("Liveries"));
    list_->setMinimumHeight(48);
    list_->setMouseTracking(true);
    list_->viewport()->installEventFilter(this);
    paintList_->setObjectName("liveryPaints");
    paintList_->setAccessibleName(tr("The ship's paints, and what the livery makes of them"));
    for (QListWidget* list : {list_, paintList_})
        list->setIconSize(stripSize);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        actionButton(addCommand("livery.new", tr("New Livery"), "new", false, [this] { liveries_.add(); }),
                     Qt::ToolButtonTextBesideIcon),
        1);
    buttons->addWidget(actionButton(
        addCommand("livery.delete", tr("Delete Livery"), "remove", true, [this] { liveries_.remove(); })));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(list_, 2);
    layout->addLayout(buttons);
    layout->addWidget(hint_, 5, Qt::AlignTop);
    layout->addWidget(paintList_, 3);
    layout->addWidget(editor_, 2);
    connectLists();

    recount_.setSingleShot(true);
    recount_.setInterval(300);
    connect(&recount_, &QTimer::timeout, this, &LiveriesPanel::findPaints);
    connect(&workbench.document(), &Document::committed, this, [this](const ShipChange& change) {
        if (!change.blocks.empty())
            recount_.start();
        showLiveries();
    });
    connect(&workbench.document(), &Document::wasReset, this, &LiveriesPanel::findPaints);
    connect(&workbench.jobs(), &Jobs::activityChanged, this,
            [this] { setEnabled(!workbench_.jobs().isEditingBlocked()); });
}

QAction* LiveriesPanel::addCommand(const QString& id, const QString& text, const QString& icon,
                                   bool needsLivery, std::function<void()> run) {
    return workbench_.actions().add(
        {.id = id,
         .text = text,
         .icon = icon,
         .enabledWhen = [this, needsLivery] { return !needsLivery || !liveries_.look().livery.empty(); }},
        [this, run = std::move(run)] {
            revealPanel(*parentWidget());
            run();
        });
}

void LiveriesPanel::connectLists() {
    connect(list_, &QListWidget::itemEntered, this,
            [this](const QListWidgetItem* item) { liveries_.preview(nameAt(list_->row(item))); });
    connect(list_, &QListWidget::viewportEntered, this, [this] { liveries_.endPreview(); });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) { liveries_.wear(nameAt(row)); });
    connect(list_, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { attempt([&] { liveries_.rename(item->text()); }); });
    connect(paintList_, &QListWidget::currentRowChanged, this, &LiveriesPanel::showPaints);
    connect(editor_, &PaintEditor::edited, this, [this](Paint paint) {
        if (paintList_->currentRow() >= 0)
            attempt([&] { liveries_.setPaint(paints_[paintList_->currentRow()], paint); });
    });
}

void LiveriesPanel::attempt(const std::function<void()>& change) {
    try {
        change();
    } catch (const FileError& error) {
        workbench_.messages().status(error.cause());
    }
    showLiveries();
}

std::string LiveriesPanel::nameAt(int row) const {
    return row > 0 ? list_->item(row)->text().toStdString() : "";
}

void LiveriesPanel::showEvent(QShowEvent* /*event*/) {
    findPaints();
}

bool LiveriesPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide)
        liveries_.endPreview();
    return false;
}

void LiveriesPanel::findPaints() {
    if (!isVisible())
        return;
    showLiveries();
    workbench_.jobs().cancel(counting_);
    counting_ = workbench_.jobs().start(
        Jobs::Kind::Quiet, {}, this,
        [ship = workbench_.document().committedShip()](Progress) { return paintsOf(tallyBlocks(ship)); },
        [this](std::vector<Paint> paints) {
            paints_ = std::move(paints);
            paints_.resize(std::min(paints_.size(), Look::maxLiveryPaints));
            showLiveries();
        });
}

void LiveriesPanel::showLiveries() {
    if (!isVisible())
        return;
    const Look look = liveries_.look();
    const QSignalBlocker quiet(list_);
    setRowCount(*list_, look.liveries.size() + 1);
    for (int row = 0; row < list_->count(); ++row) {
        const Livery livery = row == 0 ? Livery() : look.liveries[row - 1];
        std::vector<Paint> commonest(std::min<std::size_t>(paints_.size(), 5));
        std::ranges::transform(std::span(paints_).first(commonest.size()), commonest.begin(),
                               std::cref(livery));
        QListWidgetItem& item = *list_->item(row);
        item.setText(row == 0 ? tr("Own paint") : QString::fromStdString(livery.name));
        item.setIcon(stripIcon(commonest));
        item.setFlags(item.flags().setFlag(Qt::ItemIsEditable, row > 0));
        if (livery.name == look.livery)
            list_->setCurrentRow(row);
    }
    showPaints();
}

void LiveriesPanel::showPaints() {
    const Livery worn = liveries_.look().wornLivery();
    hint_->setVisible(worn.name.empty());
    paintList_->setVisible(!worn.name.empty());
    editor_->setVisible(!worn.name.empty() && !paints_.empty());
    const QSignalBlocker quiet(paintList_);
    setRowCount(*paintList_, worn.name.empty() ? 0 : paints_.size());
    for (int row = 0; row < paintList_->count(); ++row) {
        const Paint own = paints_[row];
        const QString text = paintText(own) + (worn(own) == own ? "" : " → " + paintText(worn(own)));
        if (QListWidgetItem& item = *paintList_->item(row); item.text() != text) {
            item.setText(text);
            item.setIcon(stripIcon({own, worn(own)}));
        }
    }
    if (paintList_->count() == 0)
        return;
    paintList_->setCurrentRow(std::max(paintList_->currentRow(), 0));
    editor_->display(worn(paints_[paintList_->currentRow()]));
}

} // namespace hw
