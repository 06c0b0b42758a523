#pragma once

#include <QAction>

#include <functional>
#include <vector>

namespace hw {

enum class Menu { None, File, Edit, Select, Tools, Ship, View, Window, Help };

struct ActionSpec {
    /// Users' shortcuts are stored under it, so it never changes.
    QString id = {};
    QString text = {};
    Menu menu = Menu::None;
    /// A menu shows its groups in rising order, with a line between them.
    int group = 0;
    /// In Qt's portable form; several are separated by "; ".
    QString shortcut = {};
    /// A name in resources/icons.
    QString icon = {};
    /// One sentence, for the tooltip and the status bar.
    QString description = {};
    /// Asked again when the ship, the selection or the tool changes, and on `updateEnabled`.
    std::function<bool()> enabledWhen = {};
    /// Whether it stays usable while a job is working on the ship, as the camera's actions do.
    bool whileBusy = false;
};

/// Every command of the editor, by a stable id. Menus, toolbars, shortcuts and the search are fed from here.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;

        /// False for a submenu.
        bool isCommand() const;
    };

    /// Shortcuts work while `window` is active.
    explicit ActionRegistry(QWidget& window);

    /// An exception out of `run` is reported by `failed`.
    QAction* add(ActionSpec spec, std::function<void()> run);
    /// `set` is called when the user toggles it, not on `setChecked`.
    QAction* addToggle(ActionSpec spec, bool checked, std::function<void(bool)> set);
    /// An action that is made elsewhere, such as a submenu's or a panel's.
    QAction* adopt(ActionSpec spec, QAction* action);

    /// Null where there is none.
    QAction* find(const QString& id) const;
    const std::vector<Entry>& entries() const { return entries_; }

    static QList<QKeySequence> defaultShortcuts(const ActionSpec& spec);
    /// Remembered from now on. Actions that share a shortcut both stop answering to it: see `usersOf`.
    void setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts);
    /// Takes those that another window has stored.
    void reloadShortcuts();
    std::vector<const Entry*> usersOf(const QKeySequence& shortcut) const;

    void setBusy(bool busy);
    void updateEnabled();

signals:
    void shortcutsChanged();
    void failed(const QString& title, const QString& message);

private:
    void showStoredShortcuts(const Entry& entry) const;
    void runGuarded(const QAction& action, const std::function<void()>& run);

    QWidget& window_;
    QList<QKeySequence> chosenAtStart_;
    std::vector<Entry> entries_;
    bool busy_ = false;
};

/// An action's text without its menu accelerator and its ellipsis.
QString plainTextOf(const QAction& action);
/// For lists of actions, whose texts should line up.
QIcon iconOrBlank(const QAction& action);

} // namespace hw
