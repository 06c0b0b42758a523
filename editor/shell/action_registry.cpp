#include "editor/shell/action_registry.h"

#include "core/base/progress.h"
#include "core/storage/failure.h"
#include "editor/shell/icons.h"

#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

namespace hw {
namespace {

QString shortcutKey(const QString& id) {
    return "shortcuts/" + id;
}

QList<QKeySequence> parseShortcuts(const QString& text) {
    QList<QKeySequence> shortcuts = QKeySequence::listFromString(text);
    shortcuts.removeAll(QKeySequence());
    return shortcuts;
}

void showShortcuts(const ActionRegistry::Entry& entry, const QList<QKeySequence>& shortcuts) {
    entry.action->setShortcuts(shortcuts);
    QString tip = "<b>" + plainTextOf(*entry.action).toHtmlEscaped() + "</b>";
    if (!shortcuts.isEmpty())
        tip += " (" + shortcuts.first().toString(QKeySequence::NativeText).toHtmlEscaped() + ")";
    tip = "<nobr>" + tip + "</nobr>";
    if (!entry.spec.description.isEmpty())
        tip += "<br>" + entry.spec.description.toHtmlEscaped();
    entry.action->setToolTip(tip);
}

} // namespace

QString plainTextOf(const QAction& action) {
    // Chinese puts the accelerator in brackets after the text.
    static const QRegularExpression decoration(R"(\(&\w\)|&(?!&)|…$)");
    return action.text().remove(decoration);
}

QIcon iconOrBlank(const QAction& action) {
    if (!action.icon().isNull())
        return action.icon();
    QPixmap blank(64, 64);
    blank.fill(Qt::transparent);
    return blank;
}

bool ActionRegistry::Entry::isCommand() const {
    return QMenu::menuInAction(action) == nullptr;
}

ActionRegistry::ActionRegistry(QWidget& window) : window_(window) {
    const QSettings settings;
    for (const QString& key : settings.allKeys())
        if (key.startsWith(shortcutKey({})))
            chosenAtStart_ << parseShortcuts(settings.value(key).toString());
}

QAction* ActionRegistry::add(ActionSpec spec, std::function<void()> run) {
    auto* action = new QAction(this);
    connect(action, &QAction::triggered, this,
            [this, action, run = std::move(run)] { runGuarded(*action, run); });
    return adopt(std::move(spec), action);
}

QAction* ActionRegistry::addToggle(ActionSpec spec, bool checked, std::function<void(bool)> set) {
    auto* action = new QAction(this);
    action->setCheckable(true);
    action->setChecked(checked);
    connect(action, &QAction::triggered, this,
            [this, action, set = std::move(set)](bool on) { runGuarded(*action, [&] { set(on); }); });
    return adopt(std::move(spec), action);
}

QAction* ActionRegistry::adopt(ActionSpec spec, QAction* action) {
    action->setObjectName(spec.id);
    action->setText(spec.text);
    action->setIcon(icon(spec.icon));
    action->setStatusTip(spec.description);
    window_.addAction(action);
    showStoredShortcuts(entries_.emplace_back(Entry{std::move(spec), action}));
    return action;
}

void ActionRegistry::showStoredShortcuts(const Entry& entry) const {
    const QVariant stored = QSettings().value(shortcutKey(entry.spec.id));
    QList<QKeySequence> shortcuts =
        parseShortcuts(stored.isValid() ? stored.toString() : entry.spec.shortcut);
    // The default of a new command must not take a key that the user has given to another.
    if (!stored.isValid())
        shortcuts.removeIf([this](const QKeySequence& key) { return chosenAtStart_.contains(key); });
    showShortcuts(entry, shortcuts);
}

void ActionRegistry::reloadShortcuts() {
    for (const Entry& entry : entries_)
        showStoredShortcuts(entry);
}

void ActionRegistry::runGuarded(const QAction& action, const std::function<void()>& run) {
    try {
        run();
    } catch (const Cancelled&) {
        // The user asked for it, and needs no message.
    } catch (const std::exception&) {
        emit failed(plainTextOf(action), describeFailure(std::current_exception()));
    }
}

QAction* ActionRegistry::find(const QString& id) const {
    for (const Entry& entry : entries_)
        if (entry.spec.id == id)
            return entry.action;
    return nullptr;
}

QList<QKeySequence> ActionRegistry::defaultShortcuts(const ActionSpec& spec) {
    return parseShortcuts(spec.shortcut);
}

void ActionRegistry::setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts) {
    for (const Entry& entry : entries_) {
        if (entry.spec.id != id)
            continue;
        showShortcuts(entry, shortcuts);
        if (shortcuts == defaultShortcuts(entry.spec))
            QSettings().remove(shortcutKey(id));
        else
            QSettings().setValue(shortcutKey(id), QKeySequence::listToString(shortcuts));
    }
    emit shortcutsChanged();
}

std::vector<const ActionRegistry::Entry*> ActionRegistry::usersOf(const QKeySequence& shortcut) const {
    std::vector<const Entry*> users;
    for (const Entry& entry : entries_)
        if (entry.action->shortcuts().contains(shortcut))
            users.push_back(&entry);
    return users;
}

void ActionRegistry::setBusy(bool busy) {
    busy_ = busy;
    updateEnabled();
}

void ActionRegistry::updateEnabled() {
    for (const auto& [spec, action] : entries_)
        action->setEnabled((spec.whileBusy || !busy_) && (!spec.enabledWhen || spec.enabledWhen()));
}

} // namespace hw
