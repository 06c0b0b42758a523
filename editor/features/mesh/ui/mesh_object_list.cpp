#include "editor/features/mesh/ui/mesh_object_list.h"

#include <QHeaderView>

namespace hw {
namespace {

/// Its name after those of the nearest groups, which tell the copies of one part apart.
QString labelOfObject(const std::vector<MeshObject>& objects, int place) {
    constexpr int mostNames = 2;
    constexpr int mostSteps = 16;
    QStringList names;
    for (int step = 0; place >= 0 && names.size() < mostNames && step < mostSteps;
         ++step, place = objects[place].parent)
        if (const QString name = nameOf(objects[place]).simplified(); !name.isEmpty())
            names.prepend(name);
    return names.join(" › ");
}

} // namespace

MeshObjectList::MeshObjectList() {
    setObjectName("objects");
    setAccessibleName(tr("Objects"));
    setToolTip(
        tr("Checked objects become blocks. A click on one of several selected objects checks them all."));
    setHeaderLabels({tr("Object"), tr("Triangles")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideLeft);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setMinimumHeight(96);
    hide();
    connect(this, &QTreeWidget::itemChanged, this, &MeshObjectList::takeCheck);
}

void MeshObjectList::setObjects(const std::vector<MeshObject>& objects) {
    skipped_ = helperObjects(objects);
    QList<QTreeWidgetItem*> rows;
    for (int place = 0; place < std::ssize(objects); ++place) {
        if (objects[place].triangleCount == 0)
            continue;
        const QString label = labelOfObject(objects, place);
        auto* const row = new QTreeWidgetItem({label.isEmpty() ? tr("Object %1").arg(rows.size() + 1) : label,
                                               QLocale().toString(qulonglong{objects[place].triangleCount})});
        row->setData(0, Qt::UserRole, place);
        row->setCheckState(0, skipped_[place] ? Qt::Unchecked : Qt::Checked);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        rows << row;
    }
    addTopLevelItems(rows);
    setVisible(rows.size() > 1);
}

void MeshObjectList::takeCheck(QTreeWidgetItem* item) {
    {
        const QSignalBlocker blocker(this);
        for (QTreeWidgetItem* row : item->isSelected() ? selectedItems() : QList{item}) {
            row->setCheckState(0, item->checkState(0));
            skipped_[row->data(0, Qt::UserRole).toInt()] = row->checkState(0) == Qt::Unchecked;
        }
    }
    emit changed();
}

} // namespace hw
