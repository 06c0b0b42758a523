#include "editor/shell/messages.h"

#include <QMessageBox>
#include <QPushButton>

namespace hw {

void Messages::error(const QString& title, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Critical, title, message, QMessageBox::Ok, &window_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(true);
    box->show();
}

void Messages::warn(const QString& title, const QStringList& warnings, About about) {
    if (!warnings.isEmpty())
        emit warningPosted(title, warnings, about);
}

bool Messages::confirm(const QString& title, const QString& question, const QString& proceed) {
    QMessageBox box(QMessageBox::Warning, title, question, QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* const yes = box.addButton(proceed, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

} // namespace hw
