#pragma once

#include <QDialog>
#include <QDialogButtonBox>

namespace hw {

/// Buttons that accept or reject the dialog, as their roles say. The caller lays them out.
inline QDialogButtonBox* dialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons standard) {
    auto* buttons = new QDialogButtonBox(standard);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace hw
