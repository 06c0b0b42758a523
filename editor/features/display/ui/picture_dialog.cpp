#include "editor/features/display/ui/picture_dialog.h"

#include "core/storage/image_file.h"
#include "editor/shell/dialog_buttons.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

namespace hw {

PictureDialog::PictureDialog(QWidget* parent)
    : QDialog(parent), width_(new QSpinBox), height_(new QSpinBox),
      transparent_(new QCheckBox(tr("&Transparent background"))) {
    setWindowTitle(tr("Save Picture"));
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(16, maxPictureSide);
        side->setSuffix(tr(" pixels"));
    }
    const QSettings settings;
    const QSize last = settings.value("picture/size", QSize(1920, 1080)).toSize();
    width_->setValue(last.width());
    height_->setValue(last.height());
    transparent_->setChecked(settings.value("picture/transparent").toBool());

    auto* buttons = dialogButtons(*this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Width:"), width_);
    form->addRow(tr("&Height:"), height_);
    form->addRow({}, transparent_);
    form->addRow(buttons);
}

QSize PictureDialog::pictureSize() const {
    return {width_->value(), height_->value()};
}

bool PictureDialog::isTransparent() const {
    return transparent_->isChecked();
}

void PictureDialog::accept() {
    QSettings settings;
    settings.setValue("picture/size", pictureSize());
    settings.setValue("picture/transparent", isTransparent());
    QDialog::accept();
}

} // namespace hw
