#include "editor/features/hangar/ui/fleet_dialog.h"

#include "editor/shell/dialog_buttons.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace hw {

FleetDialog::FleetDialog(QWidget* parent, HangarObject fleet, const QStringList& shipPaths,
                         std::function<QString()> browse)
    : QDialog(parent), fleet_(std::move(fleet)), ship_(new QComboBox), copies_(new QSpinBox),
      pattern_(new QComboBox), spacing_(new QDoubleSpinBox) {
    setWindowTitle(tr("Fleet"));
    for (const QString& path : shipPaths)
        offer(path);
    offer(fleet_.path);
    auto* other = new QPushButton(tr("&Another Ship…"));
    other->setAutoDefault(false);
    connect(other, &QPushButton::clicked, this, [this, browse = std::move(browse)] {
        if (const QString path = browse(); !path.isEmpty())
            offer(path);
    });

    copies_->setObjectName("fleetCopies");
    copies_->setRange(1, Formation::maxCopies);
    copies_->setValue(fleet_.formation.copies);
    pattern_->setObjectName("fleetFormation");
    // In the order of Formation::Pattern.
    pattern_->addItems({tr("Wedge"), tr("Line abreast"), tr("Column"), tr("Flat grid"), tr("Stacked grid")});
    pattern_->setCurrentIndex(static_cast<int>(fleet_.formation.pattern));
    spacing_->setRange(Formation::minSpacing, Formation::maxSpacing);
    spacing_->setSingleStep(0.25);
    spacing_->setValue(fleet_.formation.spacing);
    spacing_->setSuffix(tr(" × the ship's size"));

    auto* buttons = dialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Ship:"), ship_);
    form->addRow({}, other);
    form->addRow(tr("&Copies:"), copies_);
    form->addRow(tr("&Formation:"), pattern_);
    form->addRow(tr("S&pacing:"), spacing_);
    form->addRow(buttons);
}

void FleetDialog::offer(const QString& path) {
    if (ship_->findData(path) < 0)
        ship_->addItem(path.isEmpty() ? tr("This ship") : QFileInfo(path).fileName(), path);
    ship_->setCurrentIndex(ship_->findData(path));
}

HangarObject FleetDialog::fleet() const {
    HangarObject chosen = fleet_;
    chosen.path = ship_->currentData().toString();
    chosen.formation = {static_cast<Formation::Pattern>(pattern_->currentIndex()), copies_->value(),
                        spacing_->value()};
    return chosen;
}

} // namespace hw
