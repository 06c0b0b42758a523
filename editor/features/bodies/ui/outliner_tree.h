#pragma once

#include "core/model/bodies/body_tree.h"

#include <QCoreApplication>
#include <QTreeWidget>

namespace hw {

class BodyEditor;

/// The tree of bodies. Its current row is the active body.
class OutlinerTree : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(hw::OutlinerTree)

public:
    enum Column { Name, Shown, Locked };

    explicit OutlinerTree(BodyEditor& editor);

    /// Catches up with the document.
    void refresh();
    void renameActive();
    QTreeWidgetItem* itemOf(BodyId id) const { return items_.at(id); }
    /// Puts the active body before, into or after the row at that point, as dropping it there does.
    void dropActiveAt(const QPoint& point);

protected:
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool toggleAt(const QPoint& point);
    void rebuild(const BodyTree& bodies);
    void showRow(const BodyTree& bodies, const Body& body);

    BodyEditor& editor_;
    /// What the rows show.
    BodyTreePtr listed_;
    std::unordered_map<BodyId, QTreeWidgetItem*> items_;
};

} // namespace hw
