#include "editor/shell/form_prompt.h"

#include "core/report/display_names.h"
#include "editor/shell/dialog_buttons.h"
#include "editor/shell/plain_label.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace hw {

FormPrompt::FormPrompt(QWidget& parent, const QString& title, const QString& note, const QString& proceed)
    : QDialog(&parent), note_(plainLabel({}, note)), form_(new QFormLayout),
      proceed_(new QPushButton(proceed)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    note_->setMinimumWidth(fontMetrics().averageCharWidth() * 50);
    auto* buttons = dialogButtons(*this, QDialogButtonBox::Cancel);
    buttons->addButton(proceed_, QDialogButtonBox::AcceptRole);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(note_);
    layout->addLayout(form_);
    layout->addWidget(buttons);
    proceed_->setDefault(true);
}

void FormPrompt::addRow(const QString& label, QWidget* field) {
    form_->addRow(label, field);
}

QSpinBox* FormPrompt::addNumber(const QString& label, const char* name, int lowest, int value) {
    auto* number = addField<QSpinBox>(label, name);
    number->setRange(lowest, 999);
    number->setValue(value);
    return number;
}

QComboBox* FormPrompt::addDirection(const QString& label, Direction chosen) {
    auto* choice = addField<QComboBox>(label, "direction");
    for (const Direction direction : allDirections)
        choice->addItem(displayName(direction));
    choice->setCurrentIndex(indexOf(chosen));
    return choice;
}

void FormPrompt::setNote(const QString& note) {
    note_->setText(note);
}

void FormPrompt::setMayProceed(bool mayProceed) {
    proceed_->setEnabled(mayProceed);
}

void FormPrompt::ask(std::function<void()> onProceed) {
    connect(this, &QDialog::accepted, this, std::move(onProceed));
    // The fields were made after the buttons, and would come after them in the tab order.
    QWidget* next = proceed_;
    for (int row = form_->rowCount(); row-- > 0;) {
        QWidget* const field = form_->itemAt(row, QFormLayout::FieldRole)->widget();
        setTabOrder(field, next);
        next = field;
    }
    next->setFocus(Qt::TabFocusReason);
    open();
}

} // namespace hw
