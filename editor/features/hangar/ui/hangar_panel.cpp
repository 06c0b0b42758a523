#include "editor/features/hangar/ui/hangar_panel.h"

#include "editor/features/hangar/hangar.h"
#include "editor/features/hangar/hangar_tool.h"
#include "editor/features/hangar/ui/object_form.h"
#include "editor/shell/action_button.h"
#include "editor/shell/icons.h"
#include "editor/shell/plain_label.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QScopedValueRollback>

namespace hw {

HangarPanel::HangarPanel(Workbench& workbench, Hangar& hangar)
    : workbench_(workbench), hangar_(hangar), list_(new QListWidget), note_(plainLabel("hangarNote")) {
    const auto actionNamed = [&](const char* name) {
        return workbench.actions().find(QString("hangar.") + name);
    };
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(1);
    for (const char* name : {"addShip", "addMesh", "addImage", "addFigure", "addFleet"})
        buttons->addWidget(actionButton(actionNamed(name)));
    buttons->addStretch();
    for (const char* name : {"arrange", "source", "remove"})
        buttons->addWidget(actionButton(actionNamed(name)));

    list_->setObjectName("hangarObjects");
    list_->setAccessibleName(tr("Objects in the hangar"));
    list_->setEditTriggers(QAbstractItemView::EditKeyPressed);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_->setMinimumHeight(48);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const char* name : {"frame", "source", "reload", "remove", "removeAll"})
        list_->addAction(actionNamed(name));
    list_->installEventFilter(this);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(buttons);
    layout->addWidget(list_, 1);
    layout->addWidget(note_);
    layout->addWidget(new ObjectForm(hangar));

    const auto choose = [this](const QListWidgetItem* item) {
        if (showing_ || !item)
            return;
        hangar_.select(item->data(Qt::UserRole).toInt());
        workbench_.tools().activate(hangarToolId);
    };
    connect(list_, &QListWidget::itemSelectionChanged, this,
            [this, choose] { choose(list_->selectedItems().value(0)); });
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(list_, &QListWidget::itemActivated, actionNamed("frame"), &QAction::trigger);
    connect(list_, &QListWidget::itemChanged, this, &HangarPanel::applyItem);
    connect(&hangar, &Hangar::changed, this, &HangarPanel::showObjects);
    showObjects();
}

bool HangarPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        // In the list these keys mean its objects, whatever they mean for the ship.
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Delete || key == Qt::Key_Space || key == Qt::Key_F2)
            event->accept();
        if (key == Qt::Key_Escape && event->type() == QEvent::KeyPress)
            workbench_.tools().activatePrevious();
        if (key == Qt::Key_Delete && event->type() == QEvent::KeyPress) {
            const int row = list_->currentRow();
            workbench_.actions().find("hangar.remove")->trigger();
            list_->setCurrentRow(std::min(row, list_->count() - 1));
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void HangarPanel::applyItem(const QListWidgetItem* item) {
    if (showing_)
        return;
    HangarObject object = hangar_.objects().at(list_->row(item));
    if (const bool visible = item->checkState() == Qt::Checked; visible != object.visible) {
        object.visible = visible;
        hangar_.change(visible ? tr("Show object") : tr("Hide object"), object);
    } else if (item->text() != Hangar::nameOf(object)) {
        object.name = item->text().trimmed();
        hangar_.change(tr("Rename object"), object);
        showObjects();
    }
}

void HangarPanel::showObjects() {
    // In the order of HangarObject::Kind.
    constexpr std::array icons{"hangar-ship",   "hangar-mesh",  "hangar-image",
                               "hangar-figure", "hangar-fleet", "hangar-missing"};
    const QScopedValueRollback guard(showing_, true);
    const std::vector<HangarObject>& objects = hangar_.objects();
    const HangarObject* const selected = hangar_.selected();
    const int count = static_cast<int>(objects.size());
    // Items are kept and not made anew: this also runs within their own signals.
    while (list_->count() > count)
        delete list_->takeItem(list_->count() - 1);
    for (int row = 0; row < count; ++row) {
        const HangarObject& object = objects[row];
        QListWidgetItem* const item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const QString problem = hangar_.problemOf(object);
        const QString iconName =
            problem.isEmpty() ? icons.at(static_cast<std::size_t>(object.kind)) : icons.back();
        if (item->data(Qt::UserRole + 1) != iconName)
            item->setIcon(icon(iconName));
        item->setFlags(item->flags() | Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
        item->setData(Qt::UserRole, object.id);
        item->setData(Qt::UserRole + 1, iconName);
        item->setData(Qt::AccessibleDescriptionRole, problem);
        item->setText(Hangar::nameOf(object));
        item->setToolTip(object.path.isEmpty() ? QString() : "<p>" + object.path.toHtmlEscaped() + "</p>");
        item->setCheckState(object.visible ? Qt::Checked : Qt::Unchecked);
    }
    list_->setCurrentRow(selected ? static_cast<int>(selected - objects.data()) : -1,
                         QItemSelectionModel::ClearAndSelect);

    if (!hangar_.problem().isEmpty())
        note_->setText(hangar_.problem() + "\n" +
                       tr("It is saved as it is, unless you choose Empty the Hangar."));
    else if (objects.empty())
        note_->setText(tr("Add other ships, references to build over, or a figure for scale."));
    else if (selected && !hangar_.problemOf(*selected).isEmpty())
        note_->setText(hangar_.problemOf(*selected));
    else if (std::ranges::any_of(objects, std::bind_front(&Hangar::isReduced, &hangar_)))
        note_->setText(tr("Images are shown with less detail, to fit the hangar's memory."));
    else
        note_->clear();
    note_->setVisible(!note_->text().isEmpty());
}

} // namespace hw
