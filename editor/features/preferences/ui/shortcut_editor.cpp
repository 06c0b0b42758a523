#include "editor/features/preferences/ui/shortcut_editor.h"

#include "editor/shell/action_registry.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace hw {

ShortcutEditor::ShortcutEditor(ActionRegistry& actions)
    : actions_(actions), list_(new QTreeWidget), keys_(new QKeySequenceEdit), conflicts_(new QLabel) {
    auto* search = new QLineEdit;
    search->setObjectName("shortcutSearch");
    search->setPlaceholderText(tr("Search commands and keys"));
    search->setAccessibleName(search->placeholderText());
    list_->setAccessibleName(tr("Shortcuts"));
    list_->setHeaderLabels({tr("Command"), tr("Shortcut"), tr("Clashes with")});
    list_->setRootIsDecorated(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const ActionRegistry::Entry& entry : actions.entries()) {
        if (!entry.isCommand())
            continue;
        auto* item = new QTreeWidgetItem(list_, {plainTextOf(*entry.action)});
        item->setIcon(0, iconOrBlank(*entry.action));
        item->setToolTip(0, entry.spec.description);
        item->setData(0, Qt::UserRole, entry.spec.id);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    keys_->setAccessibleName(tr("New shortcut"));
    conflicts_->setObjectName("shortcutConflicts");
    conflicts_->setStyleSheet("color: #e0604a");

    auto* remove = new QPushButton(tr("Remove"));
    remove->setToolTip(tr("Leave this command without a shortcut"));
    auto* restore = new QPushButton(tr("Restore All"));
    restore->setToolTip(tr("Give every command its default shortcut again"));
    // Return in the search field must not press one of them.
    remove->setAutoDefault(false);
    restore->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(keys_, 1);
    row->addWidget(remove);
    row->addWidget(restore);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(list_, 1);
    layout->addLayout(row);
    layout->addWidget(conflicts_);

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (QTreeWidgetItemIterator item(list_); *item; ++item)
            (*item)->setHidden(
                !((*item)->text(0) + " " + (*item)->text(1)).contains(text, Qt::CaseInsensitive));
        list_->setCurrentItem(*QTreeWidgetItemIterator(list_, QTreeWidgetItemIterator::NotHidden));
    });
    connect(keys_, &QKeySequenceEdit::editingFinished, this, [this] {
        if (!keys_->keySequence().isEmpty())
            assign({QKeySequence(keys_->keySequence()[0])});
        keys_->clear();
    });
    connect(remove, &QPushButton::clicked, this, [this] { assign({}); });
    connect(restore, &QPushButton::clicked, this, &ShortcutEditor::restoreDefaults);
    showShortcuts();
}

QString ShortcutEditor::currentId() const {
    return list_->currentItem() ? list_->currentItem()->data(0, Qt::UserRole).toString() : QString();
}

void ShortcutEditor::assign(const QList<QKeySequence>& shortcuts) {
    actions_.setShortcuts(currentId(), shortcuts);
    showShortcuts();
}

void ShortcutEditor::restoreDefaults() {
    for (const ActionRegistry::Entry& entry : actions_.entries())
        actions_.setShortcuts(entry.spec.id, ActionRegistry::defaultShortcuts(entry.spec));
    showShortcuts();
}

void ShortcutEditor::showShortcuts() {
    int clashing = 0;
    for (QTreeWidgetItemIterator row(list_); *row; ++row) {
        QTreeWidgetItem& item = **row;
        const QAction* const action = actions_.find(item.data(0, Qt::UserRole).toString());
        QStringList rivals;
        for (const QKeySequence& shortcut : action->shortcuts())
            for (const ActionRegistry::Entry* user : actions_.usersOf(shortcut))
                if (user->action != action)
                    rivals << plainTextOf(*user->action);
        item.setText(1, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
        item.setText(2, rivals.join(", "));
        for (const int column : {1, 2})
            item.setForeground(column, rivals.isEmpty() ? QBrush() : QBrush(QColor(0xE0604A)));
        clashing += rivals.isEmpty() ? 0 : 1;
    }
    conflicts_->setText(clashing == 0
                            ? QString()
                            : tr("%n command(s) will not answer to a shared shortcut.", nullptr, clashing));
}

} // namespace hw
