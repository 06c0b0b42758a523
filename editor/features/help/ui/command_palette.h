#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace hw {

class ActionRegistry;

/// Finds any action by some of its words, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(ActionRegistry& actions, QWidget* parent);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listMatches();
    void runCurrent();

    ActionRegistry& actions_;
    QLineEdit* search_;
    QTreeWidget* matches_;
};

} // namespace hw
