#include "editor/features/recovery/ui/recovery_dialog.h"

#include "editor/features/recovery/lost_ships.h"
#include "editor/shell/dialog_buttons.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace hw {
namespace {

constexpr int isRecoverableRole = Qt::UserRole;

} // namespace

RecoveryDialog::RecoveryDialog(std::function<bool(int row)> discard, QWidget* parent)
    : QDialog(parent), list_(new QListWidget), recover_(new QPushButton(tr("&Recover"))) {
    setWindowTitle(tr("Recover Unsaved Work"));
    auto* explanation =
        new QLabel(tr("Hullwright ended before this work was saved. What you leave for later is "
                      "offered again at the next start, and in the File menu."));
    explanation->setWordWrap(true);
    list_->setIconSize(pictureSize);
    list_->setSpacing(4);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

    auto* buttons = dialogButtons(*this, QDialogButtonBox::NoButton);
    buttons->addButton(recover_, QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("&Later"), QDialogButtonBox::RejectRole);
    const QPushButton* const discardButton =
        buttons->addButton(tr("&Discard…"), QDialogButtonBox::DestructiveRole);
    connect(discardButton, &QPushButton::clicked, this, [this, discard = std::move(discard)] {
        if (chosenRow() >= 0 && discard(chosenRow()))
            delete list_->currentItem();
        if (list_->count() == 0)
            reject();
    });
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        recover_->setEnabled(item && item->data(isRecoverableRole).toBool());
    });
    connect(list_, &QListWidget::itemDoubleClicked, recover_, &QPushButton::click);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(explanation);
    layout->addWidget(list_, 1);
    layout->addWidget(buttons);
    recover_->setDefault(true);
}

void RecoveryDialog::add(const LostShip& lost, const QImage& picture) {
    const QLocale locale;
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(lost.entry.timeMs);
    const QString when =
        tr("Last changed on %1 at %2")
            .arg(locale.toString(time.date()), locale.toString(time.time(), QLocale::ShortFormat));
    const QString path = lost.origin().sourcePath;
    QStringList lines{tr("This work cannot be recovered."), when, lost.failure};
    if (lost.failure.isEmpty())
        lines = {path.isEmpty() ? tr("Untitled") : QFileInfo(path).completeBaseName(), when,
                 tr("Blocks: %L1").arg(lost.entry.ship.totals().blocks), path};

    QIcon icon(QPixmap::fromImage(picture));
    // Or the style would tint the chosen ship.
    icon.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
    auto* item = new QListWidgetItem(icon, lines.join('\n').trimmed(), list_);
    item->setData(isRecoverableRole, lost.failure.isEmpty());
    list_->setCurrentRow(0);
    resize(620, 120 + std::min(list_->count(), 3) * (pictureSize.height() + 12));
}

int RecoveryDialog::chosenRow() const {
    return list_->currentRow();
}

} // namespace hw
