#include "editor/features/bodies/ui/outliner_tree.h"

#include "editor/features/bodies/body_editor.h"
#include "editor/shell/icons.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QTimer>

namespace hw {
namespace {

BodyId bodyOf(const QTreeWidgetItem& item) {
    return item.data(OutlinerTree::Name, Qt::UserRole).toUInt();
}

/// All that a row shows.
auto rowFactsOf(const BodyTree& bodies, const Body& body) {
    const BodyTree::Node& node = bodies.node(body.id);
    return std::tuple(std::string_view(body.name), body.hidden, body.locked, node.visible, node.locked,
                      body.joint.has_value(), bodies.isLayer(body.id), bodies.isShared(body.id));
}

} // namespace

OutlinerTree::OutlinerTree(BodyEditor& editor) : editor_(editor) {
    setObjectName("bodyTree");
    setAccessibleName(tr("Bodies"));
    setColumnCount(3);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setIndentation(14);
    setIconSize({16, 16});
    setDragDropMode(InternalMove);
    setExpandsOnDoubleClick(false);
    setEditTriggers(DoubleClicked);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(22);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (const Column column : {Shown, Locked})
        header()->resizeSection(column, 24);

    // Later, since the rows must not be replaced while Qt still works with one.
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        QTimer::singleShot(0, this, [this, id = bodyOf(*item), name = item->text(Name)] {
            if (!editor_.document().committedShip().bodies().contains(id))
                return;
            editor_.rename(id, name);
            const QSignalBlocker quiet(this);
            showRow(*listed_, (*listed_)[id]);
        });
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            editor_.activate(bodyOf(*item));
    });
}

void OutlinerTree::refresh() {
    const QSignalBlocker quiet(this);
    const BodyTreePtr before = std::exchange(listed_, editor_.document().committedShip().sharedBodies());
    const auto place = [](const Body& body) { return std::pair(body.id, body.parent); };
    if (!before ||
        (before != listed_ && !std::ranges::equal(before->all(), listed_->all(), {}, place, place))) {
        rebuild(*listed_);
    } else if (before != listed_) {
        for (const Body& body : listed_->all())
            if (rowFactsOf(*listed_, body) != rowFactsOf(*before, (*before)[body.id]))
                showRow(*listed_, body);
    }
    if (QTreeWidgetItem* const active = itemOf(editor_.document().activeBody()); active != currentItem())
        setCurrentItem(active);
}

void OutlinerTree::rebuild(const BodyTree& bodies) {
    std::vector<BodyId> folded;
    for (const auto& [id, item] : std::exchange(items_, {}))
        if (item->childCount() > 0 && !item->isExpanded() && bodies.contains(id))
            folded.push_back(id);
    clear();
    for (const Body& body : bodies.all()) {
        auto* const item =
            body.id == mainBody ? new QTreeWidgetItem : new QTreeWidgetItem(itemOf(body.parent));
        item->setData(Name, Qt::UserRole, body.id);
        item->setFlags(
            (item->flags() | Qt::ItemIsEditable).setFlag(Qt::ItemIsDragEnabled, body.id != mainBody));
        items_[body.id] = item;
        showRow(bodies, body);
    }
    addTopLevelItem(itemOf(mainBody));
    expandAll();
    for (const BodyId id : folded)
        itemOf(id)->setExpanded(false);
}

void OutlinerTree::showRow(const BodyTree& bodies, const Body& body) {
    const BodyTree::Node& node = bodies.node(body.id);
    QTreeWidgetItem& item = *itemOf(body.id);
    item.setText(Name, QString::fromStdString(body.name));
    item.setIcon(Name, icon(body.joint ? "body-joint" : bodies.isLayer(body.id) ? "body-layer" : "body"));
    QFont font = this->font();
    font.setItalic(bodies.isShared(body.id));
    item.setFont(Name, font);
    item.setData(Name, Qt::ForegroundRole, node.visible ? QVariant() : QColor(Qt::gray));
    item.setIcon(Shown, icon(body.hidden ? "body-hidden" : "body-shown"));
    item.setToolTip(Shown, body.hidden ? tr("Hidden. Click to show it.") : tr("Click to hide it."));
    item.setIcon(Locked, icon(node.locked ? "body-locked" : "body-unlocked"));
    item.setToolTip(Locked, node.locked ? tr("Locked. Click to unlock it.") : tr("Click to lock it."));
    for (const Column column : {Shown, Locked})
        item.setData(column, Qt::AccessibleTextRole, item.toolTip(column));
}

void OutlinerTree::renameActive() {
    refresh();
    setFocus();
    editItem(currentItem(), Name);
}

bool OutlinerTree::toggleAt(const QPoint& point) {
    const QTreeWidgetItem* const item = itemAt(point);
    const int column = columnAt(point.x());
    if (!item || column == Name)
        return false;
    const Body body = (*listed_)[bodyOf(*item)];
    column == Shown ? editor_.setHidden(body.id, !body.hidden) : editor_.setLocked(body.id, !body.locked);
    return true;
}

void OutlinerTree::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete) && editor_.document().activeBody() != mainBody)
        editor_.remove();
    else
        QTreeWidget::keyPressEvent(event);
}

void OutlinerTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    scrollToItem(currentItem());
}

void OutlinerTree::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleAt(event->position().toPoint()))
        QTreeWidget::mousePressEvent(event);
}

void OutlinerTree::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleAt(event->position().toPoint()))
        QTreeWidget::mouseDoubleClickEvent(event);
}

void OutlinerTree::dropActiveAt(const QPoint& point) {
    const BodyId moved = editor_.document().activeBody();
    const QTreeWidgetItem* const row = itemAt(point);
    if (!row || !row->parent()) {
        editor_.reparent(moved, mainBody, {});
        return;
    }
    // As Qt draws its mark for the drop.
    const QRect rect = visualItemRect(row);
    const int margin = std::clamp(qRound(rect.height() / 5.5), 2, 12);
    const QTreeWidgetItem& parent = *row->parent();
    if (point.y() - rect.top() < margin) {
        editor_.reparent(moved, bodyOf(parent), bodyOf(*row));
    } else if (rect.bottom() - point.y() < margin) {
        const QTreeWidgetItem* const next = parent.child(parent.indexOfChild(itemOf(bodyOf(*row))) + 1);
        editor_.reparent(moved, bodyOf(parent), next ? std::optional(bodyOf(*next)) : std::nullopt);
    } else {
        editor_.reparent(moved, bodyOf(*row), {});
    }
}

void OutlinerTree::dropEvent(QDropEvent* event) {
    // The document moves the body, and the rows follow it. Qt must not move or remove any.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    QTimer::singleShot(0, this, [this, point = event->position().toPoint()] { dropActiveAt(point); });
}

} // namespace hw
