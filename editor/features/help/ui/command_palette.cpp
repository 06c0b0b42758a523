#include "editor/features/help/ui/command_palette.h"

#include "editor/shell/action_registry.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace hw {
namespace {

/// Lower is better; nothing where a word is missing.
std::optional<int> matchRank(const ActionRegistry::Entry& entry, const QString& query) {
    const QString name = plainTextOf(*entry.action);
    const auto hasAllWords = [&](const QString& text) {
        return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        });
    };
    if (name.startsWith(query, Qt::CaseInsensitive))
        return name.size() == query.size() ? 0 : 1;
    if (hasAllWords(name))
        return 2;
    if (hasAllWords(name + " " + entry.spec.description + " " + entry.spec.id))
        return 3;
    return std::nullopt;
}

} // namespace

CommandPalette::CommandPalette(ActionRegistry& actions, QWidget* parent)
    : QDialog(parent), actions_(actions), search_(new QLineEdit), matches_(new QTreeWidget) {
    setWindowTitle(tr("Find a Command"));
    search_->setPlaceholderText(tr("Type what you want to do"));
    search_->setAccessibleName(windowTitle());
    search_->installEventFilter(this);
    matches_->setAccessibleName(tr("Commands"));
    matches_->setColumnCount(3);
    matches_->setHeaderHidden(true);
    matches_->setRootIsDecorated(false);
    matches_->setUniformRowHeights(true);
    matches_->setFocusPolicy(Qt::NoFocus);
    matches_->header()->setStretchLastSection(false);
    matches_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    matches_->header()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(matches_);
    resize(780, 420);

    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::listMatches);
    connect(search_, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(matches_, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    listMatches();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool steps =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    return steps && QCoreApplication::sendEvent(matches_, event);
}

void CommandPalette::listMatches() {
    std::multimap<int, const ActionRegistry::Entry*> ranked;
    for (const ActionRegistry::Entry& entry : actions_.entries())
        if (const std::optional<int> rank = matchRank(entry, search_->text().trimmed());
            rank && entry.isCommand())
            ranked.emplace(*rank + (entry.action->isEnabled() ? 0 : 10), &entry);

    matches_->clear();
    for (const auto& [rank, entry] : ranked) {
        const QAction& action = *entry->action;
        auto* item = new QTreeWidgetItem(matches_, {plainTextOf(action), entry->spec.description,
                                                    action.shortcut().toString(QKeySequence::NativeText)});
        item->setIcon(0, iconOrBlank(action));
        item->setForeground(1, palette().placeholderText());
        item->setToolTip(0, action.toolTip());
        item->setData(0, Qt::UserRole, entry->spec.id);
        item->setDisabled(!action.isEnabled());
    }
    if (ranked.empty()) {
        auto* none =
            new QTreeWidgetItem(matches_, {tr("No command matches. Try fewer words, or other ones.")});
        none->setDisabled(true);
        none->setFirstColumnSpanned(true);
    }
    matches_->setCurrentItem(matches_->topLevelItem(0));
}

void CommandPalette::runCurrent() {
    const QTreeWidgetItem* const item = matches_->currentItem();
    if (!item || item->isDisabled())
        return;
    QMetaObject::invokeMethod(actions_.find(item->data(0, Qt::UserRole).toString()), &QAction::trigger,
                              Qt::QueuedConnection);
    accept();
}

} // namespace hw
