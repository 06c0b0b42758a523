#pragma once

#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace hw {

class ActionRegistry;

/// Lists every action with its shortcut, changes them at once, and marks those that clash.
class ShortcutEditor : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutEditor(ActionRegistry& actions);

private:
    QString currentId() const;
    void assign(const QList<QKeySequence>& shortcuts);
    void restoreDefaults();
    void showShortcuts();

    ActionRegistry& actions_;
    QTreeWidget* list_;
    QKeySequenceEdit* keys_;
    QLabel* conflicts_;
};

} // namespace hw
