#include "editor/features/blueprint/ui/blueprint_dialog.h"

#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/blueprint/blueprint_writer.h"
#include "editor/features/blueprint/game_folder.h"
#include "editor/shell/dialog_buttons.h"
#include "editor/shell/messages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace hw {
namespace {

QString startingFolder() {
    if (QString last = QSettings().value("folders/blueprints").toString(); QFileInfo(last).isDir())
        return last;
    const QString game = gameBlueprintFolder();
    return game.isEmpty() ? QDir::currentPath() : game;
}

} // namespace

BlueprintDialog::BlueprintDialog(QWidget* parent, Jobs& jobs, Ship ship, const QString& name)
    : QDialog(parent), jobs_(jobs), ship_(std::move(ship)), name_(new QLineEdit(name)),
      parentFolder_(new QLineEdit), grid_(new QComboBox),
      stripOwners_(new QCheckBox(tr("&Strip owner ids and the player’s name"))),
      removeCache_(new QCheckBox(tr("&Remove the stale bp.sbcB5, which the game would load instead"))),
      target_(new QLabel), summary_(new QPlainTextEdit) {
    setWindowTitle(tr("Export Blueprint"));
    name_->setObjectName("blueprintName");
    parentFolder_->setObjectName("blueprintFolder");
    grid_->setObjectName("blueprintGrid");
    stripOwners_->setObjectName("stripOwners");
    removeCache_->setObjectName("removeCache");
    summary_->setObjectName("blueprintSummary");

    const QSettings settings;
    parentFolder_->setText(QDir::toNativeSeparators(startingFolder()));
    parentFolder_->setToolTip(tr("The game lists the blueprints in SpaceEngineers/Blueprints/local."));
    grid_->addItems({tr("Large (2.5 m blocks)"), tr("Small (0.5 m blocks)")});
    grid_->setCurrentIndex(static_cast<int>(gridSizeFor(ship_.blockSizeM)));
    stripOwners_->setChecked(settings.value("blueprint/stripOwners").toBool());
    removeCache_->setChecked(true);
    target_->setTextFormat(Qt::PlainText);
    target_->setWordWrap(true);
    summary_->setReadOnly(true);
    summary_->setTabChangesFocus(true);
    layOut();
    stripOwners_->setVisible(mayNameOwners(ship_));

    connect(name_, &QLineEdit::textChanged, this, &BlueprintDialog::showTarget);
    connect(parentFolder_, &QLineEdit::textChanged, this, &BlueprintDialog::showTarget);
    connect(grid_, &QComboBox::currentIndexChanged, this, &BlueprintDialog::summarize);
    showTarget();
    summarize();
}

BlueprintDialog::~BlueprintDialog() {
    jobs_.cancel(summaryJob_);
}

void BlueprintDialog::layOut() {
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &BlueprintDialog::browse);
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(parentFolder_, 1);
    folderRow->addWidget(browseButton);
    auto* folderLabel = new QLabel(tr("In &folder:"));
    folderLabel->setBuddy(parentFolder_);

    auto* buttons = dialogButtons(*this, QDialogButtonBox::Cancel);
    export_ = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name:"), name_);
    form->addRow(folderLabel, folderRow);
    form->addRow({}, target_);
    form->addRow({}, removeCache_);
    form->addRow(tr("&Grid:"), grid_);
    form->addRow({}, stripOwners_);
    form->addRow(tr("Su&mmary:"), summary_);
    form->addRow(buttons);
    // A button can become the default only once it is in the dialog.
    export_->setDefault(true);
    resize(620, 420);
}

BlueprintFolder BlueprintDialog::folder() const {
    return BlueprintFolder::within(QDir::fromNativeSeparators(parentFolder_->text()), name_->text());
}

BlueprintOptions BlueprintDialog::options() const {
    return {static_cast<GridSize>(grid_->currentIndex()), stripOwners_->isChecked(), name_->text()};
}

bool BlueprintDialog::removesCache() const {
    return !removeCache_->isHidden() && removeCache_->isChecked();
}

void BlueprintDialog::accept() {
    if (!export_->isEnabled())
        return;
    const QString question = tr("The blueprint “%1” already exists in this folder. Replace it?");
    if (QFileInfo::exists(folder().documentPath()) &&
        !Messages(*this).confirm(windowTitle(), question.arg(QFileInfo(folder().path).fileName()),
                                 tr("Replace")))
        return;
    QSettings settings;
    settings.setValue("folders/blueprints", parentFolder_->text());
    settings.setValue("blueprint/stripOwners", stripOwners_->isChecked());
    QDialog::accept();
}

void BlueprintDialog::browse() {
    const QString chosen =
        QFileDialog::getExistingDirectory(this, tr("Folder of Blueprints"), parentFolder_->text());
    if (!chosen.isEmpty())
        parentFolder_->setText(QDir::toNativeSeparators(chosen));
}

void BlueprintDialog::showTarget() {
    QString problem;
    if (name_->text().trimmed().isEmpty())
        problem = tr("The blueprint needs a name.");
    else if (!QFileInfo(parentFolder_->text()).isDir())
        problem = tr("This folder does not exist.");
    export_->setEnabled(problem.isEmpty() && (summarized_ || !blueprintSourceOf(ship_)));
    target_->setText(
        problem.isEmpty()
            ? tr("Writes bp.sbc and thumb.png into its folder “%1”.").arg(QFileInfo(folder().path).fileName())
            : problem);
    removeCache_->setVisible(problem.isEmpty() && QFileInfo::exists(folder().cachePath()));
}

void BlueprintDialog::summarize() {
    jobs_.cancel(summaryJob_);
    summary_->setPlainText(tr("Working out the summary…"));
    const BlueprintOptions gridOnly{options().grid, false, {}};
    summaryJob_ = jobs_.start(
        Jobs::Kind::Quiet, {}, this,
        [ship = ship_, gridOnly](Progress progress) {
            return encodeBlueprint(ship, gridOnly, {}, {}, progress);
        },
        [this](const BlueprintSummary& summary) { showSummary(summary); },
        [this](const QString& message) {
            if (!message.isEmpty())
                summary_->setPlainText(message);
        });
}

void BlueprintDialog::showSummary(const BlueprintSummary& summary) {
    // The source's name comes with the first summary: most such files are called "bp".
    if (!summary.name.isEmpty() && !name_->isModified())
        name_->setText(summary.name);
    summarized_ = true;
    showTarget();
    QStringList lines;
    if (blueprintSourceOf(ship_))
        lines << tr("Blocks that keep their own settings: %L1.").arg(summary.keptBlocks);
    lines << tr("New blocks: %L1.").arg(summary.newBlocks);
    lines << (summary.notes.isEmpty() ? QStringList(tr("Nothing is substituted or lost.")) : summary.notes);
    summary_->setPlainText("• " + lines.join("\n• "));
}

} // namespace hw
