#pragma once

#include "core/model/direction.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace hw {

/// A few labelled fields under one sentence, with a named button and Cancel. It deletes itself.
class FormPrompt : public QDialog {
public:
    FormPrompt(QWidget& parent, const QString& title, const QString& note, const QString& proceed);

    /// `name` is the field's object name.
    template <class Field>
    Field* addField(const QString& label, const char* name) {
        auto* field = new Field;
        field->setObjectName(name);
        addRow(label, field);
        return field;
    }

    /// Up to 999.
    QSpinBox* addNumber(const QString& label, const char* name, int lowest, int value);
    /// In the order of `allDirections`.
    QComboBox* addDirection(const QString& label, Direction chosen);
    void setNote(const QString& note);
    void setMayProceed(bool mayProceed);
    /// Shows it, and returns at once.
    void ask(std::function<void()> onProceed);

private:
    void addRow(const QString& label, QWidget* field);

    QLabel* note_;
    QFormLayout* form_;
    QPushButton* proceed_;
};

} // namespace hw
