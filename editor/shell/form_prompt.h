#pragma once

#include <QDialog>

#include <functional>

class QFormLayout;
class QLabel;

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
